//! The words of the command line, alike on every system.

use std::ffi::{OsStr, OsString};

use deck_core::text::quote;

/// The words, with wildcards such as `*.pbn` expanded where the shell leaves that to us.
///
/// # Errors
/// A message, if Windows has passed on single quotes as part of a value.
pub(crate) fn words() -> Result<Vec<OsString>, String> {
    let words = wild::args_os().collect();
    if cfg!(windows) { without_single_quotes(words) } else { Ok(words) }
}

/// Refuses a value in single quotes. Windows' `cmd` keeps them, so `--salt 'a'` would deal other
/// boards than it does elsewhere. A value that is meant to have them has each twice, as `''a''`.
fn without_single_quotes(mut words: Vec<OsString>) -> Result<Vec<OsString>, String> {
    // The words after `--` belong to another program.
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    for index in 1..end {
        let Some((flag, value)) = split_at_opening_quote(&words[index]) else {
            continue;
        };
        if let Some(meant) = value.strip_prefix('\'').and_then(|rest| rest.strip_suffix("''")) {
            words[index] = format!("{flag}'{meant}'").into();
        } else if let Some(bare) = up_to_closing_quote(value, &words[index + 1..end]) {
            let shown = quote(&bare);
            let inner = &shown[1..shown.len() - 1];
            return Err(format!(
                "{shown} came in single quotes, which cmd keeps as part of the value: write \
                 \"{inner}\", or \"''{inner}''\" if the single quotes are meant"
            ));
        }
    }
    Ok(words)
}

/// What stands before and after the first quote of `'a'`, `-S'a'` or `--salt='a'`.
/// An apostrophe, as in `it's`, opens nothing.
fn split_at_opening_quote(word: &OsStr) -> Option<(&str, &str)> {
    let (before, after) = word.to_str()?.split_once('\'')?;
    let is_flag = before.starts_with('-') && (before.len() == 2 || before.ends_with('='));
    if before.is_empty() || is_flag { Some((before, after)) } else { None }
}

/// The whole of a value that begins with `start`, if a quote closes it.
/// `cmd` also cuts such a value at each space, so the quote may be in one of the `later` words.
fn up_to_closing_quote(start: &str, later: &[OsString]) -> Option<String> {
    let mut value = start.to_string();
    // A word that holds a space was in double quotes, and was not cut.
    if !start.contains(' ') {
        for word in later {
            if value.ends_with('\'') {
                break;
            }
            value.push(' ');
            value += &word.to_string_lossy();
        }
    }
    value.strip_suffix('\'').map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<String, String> {
        let words = without_single_quotes(line.split('|').map(OsString::from).collect())?;
        Ok(words.join("|".as_ref()).into_string().unwrap())
    }

    #[test]
    fn single_quotes_are_refused_unless_doubled() {
        for (line, advice) in [
            ("deal|--salt|'a'", r#"write "a", or "''a''" if"#),
            ("deal|--salt='a b'", r#"write "a b","#),
            ("deal|-S'15-17|balanced'|-c|2", r#"write "15-17 balanced","#),
        ] {
            assert!(read(line).unwrap_err().contains(advice), "{line}");
        }
        assert_eq!(read("deal|--salt|''a b''").unwrap(), "deal|--salt|'a b'");
        for line in ["deal|--event|'tis here|--site|St James'", "deal|it's|x'", "deal|--|sh|'a'"] {
            assert_eq!(read(line).unwrap(), line);
        }
    }
}
