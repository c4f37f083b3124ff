//! Joining the parts of a link that a mail program or an editor has broken over several lines.

use super::marked::is_of_cards;

/// What is in the address of every link to Bridge Base Online's viewer.
pub(super) const VIEWER: &str = "handviewer";
/// What ends an attribute, a string or a run of text in a page.
pub(super) const ENDS: [char; 3] = ['"', '<', '>'];

/// Whether a line has a link's parameters, which may have lost their address.
pub(super) fn has_query(line: &str) -> bool {
    let before_lin = line.split('|').next().unwrap_or(line);
    before_lin.split('?').any(|query| first_key(query).is_some())
}

/// The name that some parameters begin with: the `n` of `n=SAK72…`.
fn first_key(query: &str) -> Option<&str> {
    let length = query.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (key, rest) = query.split_at(length);
    if !key.is_empty() && rest.starts_with('=') { Some(key) } else { None }
}

/// The link that a line ends in, if it ends in one that the next line might go on with.
pub(super) fn open_link(line: &str) -> Option<&str> {
    let run = line.trim_end().rsplit(ENDS).next()?;
    // Only LIN may have spaces in it.
    let link = if is_lin(run) { run } else { run.rsplit(char::is_whitespace).next()? };
    let is_link = link.contains(VIEWER) || link.contains("handViewer") || has_query(link);
    if is_link { Some(link) } else { None }
}

/// Whether a `line` goes on with the `link` that the line before ended in.
pub(super) fn continues(link: &str, line: &str) -> bool {
    let run = line.split(ENDS).next().unwrap_or(line);
    let word = run.split(char::is_whitespace).next().unwrap_or(run);
    if word.is_empty() || begins_another(link, word) {
        return false;
    }
    // The end of a link may be only the rest of a hand, or the last letter or number.
    let last_value = run.trim_end_matches(['\'', ')', ';', '.']);
    let is_last_value =
        !last_value.contains(' ') && (last_value.len() == 1 || last_value.chars().all(is_of_cards));
    word.contains(['&', '=', '%', '?']) || is_last_value || is_lin(run) && !has_hands(link)
}

/// Whether a line's first `word` begins a link or a board of its own, after this `link`.
fn begins_another(link: &str, word: &str) -> bool {
    let has_second_query = word.contains('?') && has_query(link);
    let repeats_key = first_key(word).is_some_and(|key| has_key(link, key));
    let is_other_kind = has_hands(link) && is_lin(word);
    word.contains("://") || has_second_query || repeats_key || is_other_kind
}

/// Whether some text has LIN's bars, plain or encoded.
fn is_lin(text: &str) -> bool {
    text.contains('|') || text.contains("%7C") || text.contains("%7c")
}

/// Whether a link is of the kind that has a parameter for each hand.
fn has_hands(link: &str) -> bool {
    ["n", "e", "s", "w"].iter().any(|key| has_key(link, key))
}

fn has_key(link: &str, key: &str) -> bool {
    // In a page, `&` is written `&amp;`.
    let mut keys = link.split(['?', '&', ';']).filter_map(first_key);
    keys.any(|own| own.eq_ignore_ascii_case(key))
}
