//! Reads how many: `5`, `5+`, `15-17`, `at least 5`, `<= 7`.

use std::ops::RangeInclusive;

use super::cursor::Cursor;
use crate::Error;

/// The least and the most that a term allows. With no upper bound, it ends at `u32::MAX`.
pub(super) type Amount = RangeInclusive<u32>;

/// How a number bounds an amount.
#[derive(Clone, Copy)]
pub(super) enum Bound {
    Exactly,
    AtLeast,
    AtMost,
    Above,
    Below,
}

/// The signs that may come before a number.
pub(super) const SIGNS: [(&str, Bound); 8] = [
    ("> =", Bound::AtLeast),
    ("< =", Bound::AtMost),
    ("≥", Bound::AtLeast),
    ("≤", Bound::AtMost),
    (">", Bound::Above),
    ("<", Bound::Below),
    ("= =", Bound::Exactly),
    ("=", Bound::Exactly),
];

/// The words that may come before a number.
const BEFORE: [(&str, Bound); 16] = [
    ("exactly", Bound::Exactly),
    ("at least", Bound::AtLeast),
    ("min", Bound::AtLeast),
    ("minimum", Bound::AtLeast),
    ("at most", Bound::AtMost),
    ("up to", Bound::AtMost),
    ("max", Bound::AtMost),
    ("maximum", Bound::AtMost),
    ("no more than", Bound::AtMost),
    ("no fewer than", Bound::AtLeast),
    ("no less than", Bound::AtLeast),
    ("more than", Bound::Above),
    ("over", Bound::Above),
    ("less than", Bound::Below),
    ("fewer than", Bound::Below),
    ("under", Bound::Below),
];

/// The words that may come after a number.
const AFTER: [(&str, Bound); 6] = [
    ("or more", Bound::AtLeast),
    ("or longer", Bound::AtLeast),
    ("plus", Bound::AtLeast),
    ("or less", Bound::AtMost),
    ("or fewer", Bound::AtMost),
    ("or shorter", Bound::AtMost),
];

impl Bound {
    /// The amount that is bounded so by a number. There is none for "below 0".
    pub fn amount(self, number: u32) -> Option<Amount> {
        Some(match self {
            Bound::Exactly => number..=number,
            Bound::AtLeast => number..=u32::MAX,
            Bound::AtMost => 0..=number,
            Bound::Above => number + 1..=u32::MAX,
            Bound::Below => 0..=number.checked_sub(1)?,
        })
    }
}

/// Whether an amount comes next.
pub(super) fn is_next(cursor: &mut Cursor) -> bool {
    if cursor.sees_digit() {
        return true;
    }
    cursor.sees(|ahead| {
        ahead.take_word(&["a", "an"]);
        bound_before(ahead).is_some() || ahead.take_word(&["between"]) || ahead.number().is_ok()
    })
}

/// Reads the likes of `>=` and `at least`.
fn bound_before(cursor: &mut Cursor) -> Option<Bound> {
    cursor.take_phrase(&SIGNS).or_else(|| cursor.take_phrase(&BEFORE))
}

/// Reads an amount in any of its forms.
pub(super) fn amount(cursor: &mut Cursor) -> Result<Amount, Error> {
    cursor.take_word(&["a", "an"]);
    let from = cursor.skip_spaces();
    let bound = bound_before(cursor).unwrap_or(Bound::Exactly);
    let says_between = cursor.take_word(&["between"]);
    let low = cursor.number()?;
    if !matches!(bound, Bound::Exactly) {
        return bound.amount(low).ok_or_else(|| cursor.mistake(from, "nothing is less than 0"));
    }
    let high = if take_range_sign(cursor, says_between) {
        cursor.number()?
    } else if cursor.take_any(&["+"]) {
        u32::MAX
    } else {
        low
    };
    if low > high {
        return Err(cursor.mistake(
            from,
            "expected a range from low to high, two suits as in '5-4 majors', or four lengths as in 5-4-3-1",
        ));
    }
    Ok(widened(cursor, low..=high))
}

/// Moves past what parts the two ends of `15-17`, `15 to 17` or `between 15 and 17`.
fn take_range_sign(cursor: &mut Cursor, says_between: bool) -> bool {
    let before = cursor.at;
    // The dash of `5-card` starts no range.
    let has_dash = cursor.take('-') && !cursor.sees_word(&["card", "cards"]);
    if has_dash || cursor.take_word(&["to"]) || (says_between && cursor.take_word(&["and"])) {
        return true;
    }
    cursor.at = before;
    false
}

/// If the amount is one number, and words such as `or more` come next, reads them and gives the
/// wider amount. Otherwise it gives the amount back.
pub(super) fn widened(cursor: &mut Cursor, amount: Amount) -> Amount {
    if amount.start() != amount.end() {
        return amount;
    }
    let wider = cursor.attempt(|cursor| {
        let bound = cursor.take_phrase(&AFTER)?;
        // `or more than 15 hcp` starts a term of its own.
        if cursor.sees_word(&["than"]) { None } else { bound.amount(*amount.start()) }
    });
    wider.unwrap_or(amount)
}
