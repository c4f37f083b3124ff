//! What a file says about the game that its boards are for.

use std::str::FromStr;

use itertools::Itertools;

use crate::Error;
use crate::cli::quote;

/// The event's name, place and date, any of which may be unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    /// What it is called.
    pub name: Option<String>,
    /// Where it is played.
    pub site: Option<String>,
    /// When it is played.
    pub date: Option<Date>,
}

/// A date as PBN writes it: `YYYY.MM.DD`, with `?` for an unknown digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Date(pub(super) String);

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Date, Error> {
        let date = text.replace(['-', '/'], ".");
        let is_field = |field: &str, digits| {
            field.len() == digits && field.chars().all(|c| c == '?' || c.is_ascii_digit())
        };
        let fields = date.split('.').collect_tuple();
        let fields = fields.filter(|&(year, month, day)| {
            is_field(year, 4) && is_field(month, 2) && is_field(day, 2)
        });
        let why = match fields {
            Some((year, month, day)) if exists(year, month, day) => return Ok(Date(date)),
            Some(_) => "the calendar has no such day",
            None => "expected YYYY.MM.DD or YYYY-MM-DD, with ? for unknown digits",
        };
        Err(Error::invalid(format!("{} is not a date: {why}", quote(text))))
    }
}

/// Whether some day of the calendar has the digits that are known.
fn exists(year: &str, month: &str, day: &str) -> bool {
    let could_be = |field: &str, number: u32| {
        format!("{number:02}").chars().zip(field.chars()).all(|(a, b)| b == '?' || a == b)
    };
    let may_leap = year.parse().map_or(true, |year: u32| {
        year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 })
    });
    let lengths = [31, 28 + u32::from(may_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    (1..).zip(lengths).any(|(number, days)| {
        could_be(month, number) && (1..=days).any(|number| could_be(day, number))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_days_of_the_calendar_are_dates() {
        assert_eq!("2028-02-29".parse(), Ok(Date("2028.02.29".into())));
        assert_eq!("2026.1?.??".parse(), Ok(Date("2026.1?.??".into())));
        for text in [
            "2026.02.29",
            "2100.02.29",
            "2026.13.01",
            "2026.2?.01",
            "2026.04.31",
            "25.12.2026",
            "Monday",
        ] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
