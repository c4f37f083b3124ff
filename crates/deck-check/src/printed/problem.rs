//! Why some text gives no result.

/// A rule that a result breaks, or the reason why text was not understood.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Problem {
    /// A card is dealt so many times, and these others not at all.
    Repeated { card: String, times: usize, missing: Vec<String> },
    /// These cards are not dealt.
    Missing(Vec<String>),
    /// The hands and any kitty have the wrong sizes.
    Sizes { found: Vec<usize>, expected: Vec<usize> },
    /// The ships cover too few cells or slots, or too many.
    Covered { found: usize, expected: usize },
    /// Another rule is broken, as this says.
    Rule(String),
    /// The text cannot be used, for this reason.
    Unparsed(String),
    /// Nothing looks like a result.
    NoResult,
    /// Something looks like a result, but cannot be made out.
    Unclear,
    /// The cards are not laid out for this game. These flags may describe them, if there are any.
    OtherShape(String),
    /// A rule seems to be broken, but the names were learnt from too few deals to be sure of them.
    SmallSample,
    /// Two views of one deal do not hold the same cards.
    Disagreement,
    /// A card decides who takes the kitty, and the kitty is not printed.
    NoKitty,
    /// Bridge hands are sorted and have no suits, which hides too much.
    NoSuits,
    /// A line is past the limit.
    LongLine,
    /// The file is a pickle, which only Python reads.
    Pickle,
    /// The text has bytes of another encoding.
    NotUtf8,
    /// The suits were printed as `?`.
    LostSuits,
}

impl Problem {
    /// Whether the text was understood, and breaks a rule.
    pub fn is_illegal(&self) -> bool {
        matches!(
            self,
            Problem::Repeated { .. }
                | Problem::Missing(_)
                | Problem::Sizes { .. }
                | Problem::Covered { .. }
                | Problem::Rule(_)
        )
    }
}

impl From<deck_core::Error> for Problem {
    fn from(error: deck_core::Error) -> Problem {
        Problem::Rule(error.to_string())
    }
}
