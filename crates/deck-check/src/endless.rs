//! Recognises output that has begun to say the same thing for ever.
//!
//! A game that deals and then asks for a card may never notice that its input has ended. It prints
//! "Your card?" without end, and what it dealt is all that came before that.

/// The longest text that is looked for, in tokens. A prompt may come with a whole table of cards.
const LONGEST_PERIOD: usize = 2000;
/// A repetition has at least so many copies and so many tokens, which a ruled line has not.
const FEWEST_COPIES: usize = 4;
const FEWEST_TOKENS: usize = 1000;
/// Two copies are kept. If the text is itself a deal, the reader must see that it repeats.
const COPIES_KEPT: usize = 2;

/// A text that comes again and again, up to the end of the output so far.
pub(crate) struct Repetition {
    /// How many bytes of the output are worth reading.
    pub keep: usize,
    /// How many more bytes the repetition has filled.
    pub excess: usize,
}

/// The repetition with which `output` ends, if there is one.
pub(crate) fn repetition(output: &[u8]) -> Option<Repetition> {
    // A token is a whole number, or any other byte. The last may be only the start of a number.
    let mut tokens: Vec<&[u8]> = output
        .chunk_by(|first, second| first.is_ascii_digit() && second.is_ascii_digit())
        .collect();
    tokens.pop();
    for period in 1..=LONGEST_PERIOD.min(tokens.len() / FEWEST_COPIES) {
        let start = start_of_copies(&tokens, period);
        if tokens.len() - start >= FEWEST_TOKENS.max(FEWEST_COPIES * period) {
            let mut end = start + COPIES_KEPT * period;
            // The copies may begin anywhere in a line, and no line should be cut in two.
            if let Some(more) =
                tokens[end - 1..end + period].iter().position(|token| token == b"\n")
            {
                end += more;
            }
            let keep = tokens[..end].iter().map(|token| token.len()).sum();
            return Some(Repetition { keep, excess: output.len() - keep });
        }
    }
    None
}

/// The first token of the stretch at the end in which each token is echoed `period` tokens later.
fn start_of_copies(tokens: &[&[u8]], period: usize) -> usize {
    let mut start = tokens.len() - period;
    while start > 0 && is_echoed_by(tokens[start - 1], tokens[start - 1 + period]) {
        start -= 1;
    }
    start
}

/// Whether two tokens are the same, or are a count that has gone up, as in "Attempt 9, Attempt 10".
fn is_echoed_by(earlier: &[u8], later: &[u8]) -> bool {
    if earlier[0].is_ascii_digit() && later[0].is_ascii_digit() {
        // The longer number is the greater, and numbers of one length compare as their digits do.
        (earlier.len(), earlier) <= (later.len(), later)
    } else {
        earlier == later
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(output: &str) -> Option<&str> {
        repetition(output.as_bytes()).map(|found| &output[..found.keep])
    }

    #[test]
    fn an_endless_prompt_is_cut_after_two_copies() {
        let output = format!("SA H10\n{}Your", "Your card? ".repeat(200));
        assert_eq!(kept(&output), Some("SA H10\nYour card? Your card? "));
        let mut counted = String::from("SA H10\n");
        for attempt in 1..400 {
            counted += &format!("Try {attempt}:\n");
        }
        assert_eq!(kept(&counted), Some("SA H10\nTry 1:\nTry 2:\n"));
    }

    #[test]
    fn results_that_differ_and_ruled_lines_are_no_repetition() {
        let mut numbers = String::new();
        for step in 0..3000 {
            numbers += &format!("{} ", step * step % 10_007 % 52);
        }
        assert_eq!(kept(&numbers), None);
        assert_eq!(kept(&(numbers + &"-".repeat(200))), None);
    }
}
