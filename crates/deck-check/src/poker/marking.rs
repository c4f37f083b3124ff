//! Compares a solution's output with the right scores, as it arrives.

use std::collections::BTreeMap;

use deck_core::poker::{Category, Hand};

/// No score needs a line this long, so one that passes it is output without end.
const LONGEST_LINE: usize = 1000;

/// One kind of mistake: a right score, and what was given in its place.
pub struct Mistake {
    /// How many hands it was made on.
    pub hands: usize,
    /// The first of them.
    pub example: Hand,
    /// What the solution printed for that one.
    pub given: String,
}

/// What tells one kind of mistake from another. They are reported in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// The line was something else, such as a prompt.
    NotAScore,
    WrongScore {
        right: Category,
        given: u8,
    },
}

/// The marks so far. As on a judge, spaces round a score and blank lines do not count.
pub struct Marking<'a> {
    /// The hands that were asked.
    pub hands: &'a [Hand],
    /// The line that is being read.
    line: Vec<u8>,
    /// How many hands have been answered.
    pub answered: usize,
    /// Whether there was more output than any answers could fill.
    pub is_overfull: bool,
    mistakes: BTreeMap<Kind, Mistake>,
    /// Blank lines count towards this, so that an endless stream of them is stopped too.
    bytes_since_answer: usize,
}

impl<'a> Marking<'a> {
    /// No answers yet.
    pub fn new(hands: &'a [Hand]) -> Marking<'a> {
        Marking {
            hands,
            line: Vec::new(),
            answered: 0,
            is_overfull: false,
            mistakes: BTreeMap::new(),
            bytes_since_answer: 0,
        }
    }

    /// Marks the next bytes of output.
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.bytes_since_answer += 1;
            if self.bytes_since_answer > LONGEST_LINE {
                self.is_overfull = true;
            }
            if self.is_overfull {
                return;
            }
            if byte == b'\n' {
                self.mark_line();
            } else {
                self.line.push(byte);
            }
        }
    }

    /// The start of a line that has not been marked.
    pub fn unfinished_line(&self) -> String {
        String::from_utf8_lossy(self.line.trim_ascii()).into()
    }

    /// The first hand that has no answer.
    pub fn unanswered(&self) -> Option<Hand> {
        self.hands.get(self.answered).copied()
    }

    /// Whether the output ran on in a line too long to be a score.
    pub fn has_endless_line(&self) -> bool {
        self.line.len() >= LONGEST_LINE
    }

    /// Each kind of mistake made. Extra lines that are no score, such as a prompt, put all
    /// the scores after them out of step, so then they are the only mistake.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        let is_out_of_step = self.is_overfull && self.mistakes.contains_key(&Kind::NotAScore);
        let kinds = if is_out_of_step { 1 } else { self.mistakes.len() };
        self.mistakes.values().take(kinds)
    }

    /// How many scores were wrong.
    pub fn wrong(&self) -> usize {
        self.mistakes().map(|mistake| mistake.hands).sum()
    }

    /// Whether there was just one answer for each hand.
    pub fn is_complete(&self) -> bool {
        self.answered == self.hands.len() && !self.is_overfull
    }

    /// Marks the line that has just ended.
    fn mark_line(&mut self) {
        let answer = self.line.trim_ascii();
        if answer.is_empty() {
            self.line.clear();
            return;
        }
        let Some(hand) = self.unanswered() else {
            // The line is kept, for the report to quote.
            self.is_overfull = true;
            return;
        };

        let right = hand.category();
        if let [digit @ b'0'..=b'9'] = answer {
            let given = digit - b'0';
            if given != right.score() {
                self.count_mistake(Kind::WrongScore { right, given }, hand);
            }
        } else {
            self.count_mistake(Kind::NotAScore, hand);
        }
        self.answered += 1;
        self.bytes_since_answer = 0;
        self.line.clear();
    }

    fn count_mistake(&mut self, kind: Kind, hand: Hand) {
        let first = Mistake { hands: 0, example: hand, given: self.unfinished_line() };
        self.mistakes.entry(kind).or_insert(first).hands += 1;
    }
}
