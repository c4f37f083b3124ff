//! What a file says about the game that its boards are for.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use deck_core::Error;
use deck_core::text::quote;

use crate::invalid;

/// The event's name, place and date, any of which may be unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What it is called.
    pub name: Option<String>,
    /// Where it is played.
    pub site: Option<String>,
    /// When it is played. Files hold all sorts of text here; [`Date`] checks it.
    pub date: Option<String>,
}

impl Event {
    /// An event of which this much is known.
    pub fn new(name: Option<String>, site: Option<String>, date: Option<String>) -> Event {
        Event { name, site, date }
    }

    /// This event, with whatever it leaves unknown taken from `other`.
    pub fn or(&self, other: &Event) -> Event {
        Event {
            name: self.name.clone().or_else(|| other.name.clone()),
            site: self.site.clone().or_else(|| other.site.clone()),
            date: self.date.clone().or_else(|| other.date.clone()),
        }
    }

    /// The name, the site and the date.
    pub(super) fn parts(&self) -> [Option<&str>; 3] {
        [self.name.as_deref(), self.site.as_deref(), self.date.as_deref()]
    }
}

/// A date as PBN writes it: `YYYY.MM.DD`, with `?` for an unknown digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Date(String);

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Date, Error> {
        let date = text.replace(['-', '/'], ".");
        let fields = date.split('.').collect_tuple().filter(|&(year, month, day)| {
            is_digits(year, 4) && is_digits(month, 2) && is_digits(day, 2)
        });
        let why = match fields {
            Some((year, month, day)) if exists(year, month, day) => return Ok(Date(date)),
            Some(_) => "the calendar has no such day",
            None => "expected YYYY.MM.DD or YYYY-MM-DD, with ? for unknown digits",
        };
        Err(invalid(format!("{} is not a date: {why}", quote(text))))
    }
}

/// Whether a field has just so many digits, any of which may be `?`.
fn is_digits(field: &str, digits: usize) -> bool {
    field.len() == digits && field.chars().all(|digit| digit == '?' || digit.is_ascii_digit())
}

/// Whether some day of the calendar has the digits that are known.
fn exists(year: &str, month: &str, day: &str) -> bool {
    // A year with an unknown digit may be a leap year.
    let february = match year.parse() {
        Ok(year) if !is_leap_year(year) => 28,
        _ => 29,
    };
    let lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    for (month_number, days) in (1..).zip(lengths) {
        if could_be(month, month_number) && (1..=days).any(|number| could_be(day, number)) {
            return true;
        }
    }
    false
}

fn is_leap_year(year: u32) -> bool {
    if year.is_multiple_of(100) { year.is_multiple_of(400) } else { year.is_multiple_of(4) }
}

/// Whether a field of two digits, either of which may be `?`, fits a number.
fn could_be(field: &str, number: u32) -> bool {
    let digits = format!("{number:02}");
    field.chars().zip(digits.chars()).all(|(given, digit)| given == '?' || given == digit)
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
