//! A board for programs: one line, JSON, PBN and LIN.

use super::Event;
use crate::bridge::{Board, Deal, Seat};
use crate::cli::{Buffer, quote};
use crate::{CardSet, Error, Rank, Suit};

/// For each of the 8,192 holdings in a suit, its ranks from the top and, last, how many.
static RANKS: [[u8; 16]; 8192] = {
    let mut table = [[0; 16]; 8192];
    let mut holding = 1;
    while holding < table.len() {
        // A holding is a smaller one, already in the table, and then its lowest card.
        let mut text = table[holding & (holding - 1)];
        text[text[15] as usize] = Rank::ALL[holding.trailing_zeros() as usize].letter() as u8;
        text[15] += 1;
        table[holding] = text;
        holding += 1;
    }
    table
};

/// Appends a hand's suits, each after its own mark.
pub(super) fn marked(hand: CardSet, marks: [u8; 4], out: &mut Vec<u8>) {
    for (suit, mark) in Suit::ALL.into_iter().zip(marks) {
        let ranks = &RANKS[hand.holding(suit)];
        out.push(mark);
        out.piece(ranks, ranks[15].into());
    }
}

/// Appends hands as `AK72.Q543.T863.8`, with a space after each but the last, which has `end`.
#[inline]
fn dotted<const N: usize>(hands: [CardSet; N], end: u8, out: &mut Vec<u8>) {
    // A hand is always 17 bytes. A whole table entry is copied, and the next writes over
    // its padding, so the last needs spare room.
    let start = out.len();
    out.resize(start + 17 * N + 16, 0);
    let text = &mut out[start..];
    for (index, hand) in hands.into_iter().enumerate() {
        let mut at = 17 * index;
        for (suit, after) in Suit::ALL.into_iter().zip(*b"... ") {
            let ranks = &RANKS[hand.holding(suit)];
            text[at..at + 16].copy_from_slice(ranks);
            at += usize::from(ranks[15]) + 1;
            text[at - 1] = after;
        }
    }
    text[17 * N - 1] = end;
    out.truncate(start + 17 * N);
}

/// Appends the four hands clockwise from a seat, with `end` after the last.
#[inline]
pub(super) fn line(deal: &Deal, first: Seat, end: u8, out: &mut Vec<u8>) {
    dotted(first.clockwise().map(|seat| deal.hand(seat)), end, out);
}

pub(super) fn json(board: Board, deal: &Deal, out: &mut Vec<u8>) {
    let (Board(number), dealer, vulnerable) =
        (board, board.dealer().letter(), board.vulnerability());
    out.text(&format!(r#"{{"board":{number},"dealer":"{dealer}","vulnerable":"{vulnerable}""#));
    for (seat, key) in Seat::ALL.into_iter().zip(["north", "east", "south", "west"]) {
        [",\"", key, "\":\""].into_iter().for_each(|part| out.text(part));
        dotted([deal.hand(seat)], b'"', out);
    }
    out.text("}\n");
}

pub(super) fn lin(board: Board, deal: &Deal, out: &mut Vec<u8>) {
    let (Board(number), dealer) = (board, [3, 4, 1, 2][board.dealer() as usize]);
    out.text(&format!("qx|o{number}|pn|South,West,North,East|st||md|{dealer}"));
    for (seat, after) in Seat::South.clockwise().into_iter().zip(*b",,,|") {
        marked(deal.hand(seat), *b"SHDC", out);
        out.push(after);
    }
    let vulnerable = ['o', 'n', 'e', 'b'][board.vulnerability() as usize];
    out.line(format_args!("rh||ah|Board {number}|sv|{vulnerable}|pg||"));
}

pub(super) const PBN_HEADER: &str = "% PBN 2.1\r\n% EXPORT\r\n";

/// The three tags that open every game of a PBN file, in ISO 8859-1.
pub(super) fn pbn_opening(event: &Event) -> Result<Vec<u8>, Error> {
    let date = event.date.as_ref().map_or("????.??.??", |date| &date.0);
    let [name, site] = [&event.name, &event.site].map(|text| text.as_deref().unwrap_or("?"));
    Ok([pbn_tag("Event", name)?, pbn_tag("Site", site)?, pbn_tag("Date", date)?].concat())
}

fn pbn_tag(name: &str, value: &str) -> Result<Vec<u8>, Error> {
    const LONGEST_LINE: usize = 255;
    let refuse = |why: &str| {
        Error::invalid(format!("PBN cannot hold --{} {}: {why}", name.to_lowercase(), quote(value)))
    };
    if value == "#" || value.starts_with("##") {
        return Err(refuse("a reader would take the # as an order to copy a value"));
    }
    let mut tag = format!("[{name} \"").into_bytes();
    for letter in value.chars() {
        let byte = u8::try_from(letter).ok().filter(|_| !letter.is_control());
        let why =
            || format!("{} is not a printable character of ISO 8859-1", quote(&letter.to_string()));
        tag.extend("\"\\".contains(letter).then_some(b'\\'));
        tag.push(byte.ok_or_else(|| refuse(&why()))?);
    }
    tag.text("\"]\r\n");
    if tag.len() > LONGEST_LINE {
        return Err(refuse(&format!(
            "its line would have {} characters, and the limit is {LONGEST_LINE}",
            tag.len()
        )));
    }
    Ok(tag)
}

pub(super) fn pbn(opening: &[u8], board: Board, deal: &Deal, out: &mut Vec<u8>) {
    let (Board(number), dealer, vulnerable) =
        (board, board.dealer().letter(), board.vulnerability());
    out.extend(opening);
    out.text(&format!("[Board \"{number}\"]\r\n"));
    out.text("[West \"?\"]\r\n[North \"?\"]\r\n[East \"?\"]\r\n[South \"?\"]\r\n");
    out.text(&format!(
        "[Dealer \"{dealer}\"]\r\n[Vulnerable \"{vulnerable}\"]\r\n[Deal \"{dealer}:"
    ));
    line(deal, board.dealer(), b'"', out);
    out.text("]\r\n[Scoring \"?\"]\r\n[Declarer \"?\"]\r\n[Contract \"?\"]\r\n[Result \"?\"]\r\n");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_writes_what_the_plain_display_does() {
        for step in 0..5000 {
            let deal = Deal::from_number(Deal::total() / 5000 * step).unwrap();
            let mut out = Vec::new();
            line(&deal, Seat::North, b'\n', &mut out);
            assert_eq!(out, format!("{deal}\n").as_bytes());
        }
    }

    #[test]
    fn a_tag_is_escaped_or_refused_and_never_mangled() {
        assert_eq!(
            pbn_tag("Event", r#"Café "A\B""#).unwrap(),
            b"[Event \"Caf\xe9 \\\"A\\\\B\\\"\"]\r\n"
        );
        assert_eq!(pbn_tag("Event", &"x".repeat(243)).unwrap().len(), 255);
        for value in
            ["a\nb", "a\tb", "\u{85}", "桥牌", "#", "##x", &"x".repeat(244), &"\"".repeat(122)]
        {
            assert!(pbn_tag("Event", value).is_err(), "{value}");
        }
    }
}
