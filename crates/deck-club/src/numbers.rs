//! A set of boards' numbers, written as `1-8,12`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use deck_core::text::plain;

/// A message lists no more runs of numbers than this.
const MOST_RUNS_SHOWN: usize = 20;

/// A set of numbers. It is kept as runs, so a million boards in a row take no more room than one.
#[derive(Clone, Default)]
pub struct Numbers {
    /// The last number of each run, by its first. No two runs overlap.
    runs: BTreeMap<u64, u64>,
}

impl Numbers {
    pub(crate) fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub(crate) fn contains(&self, number: u64) -> bool {
        self.run_of(number).is_some()
    }

    /// Adds a number, and says whether it was new.
    pub(crate) fn insert(&mut self, number: u64) -> bool {
        match self.runs.range_mut(..=number).next_back() {
            Some((_, last)) if *last >= number => return false,
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => {
                self.runs.insert(number, number);
            }
        }
        true
    }

    pub(crate) fn remove(&mut self, number: u64) {
        let Some((first, last)) = self.run_of(number) else { return };
        self.runs.remove(&first);
        if first < number {
            self.runs.insert(first, number - 1);
        }
        if number < last {
            self.runs.insert(number + 1, last);
        }
    }

    /// The first and last numbers of the run that holds this one.
    fn run_of(&self, number: u64) -> Option<(u64, u64)> {
        let (&first, &last) = self.runs.range(..=number).next_back()?;
        if number <= last { Some((first, last)) } else { None }
    }
}

impl FromStr for Numbers {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Numbers, &'static str> {
        let text: String = text.chars().map(plain).collect();
        let mut given = Vec::new();
        for part in text.split(',') {
            given.push(read_run(part).ok_or("expected numbers and rising ranges, such as 1-8,12")?);
        }
        given.sort_unstable();

        let mut runs = BTreeMap::new();
        for (first, last) in given {
            match runs.values_mut().next_back() {
                Some(end) if first <= *end => *end = last.max(*end),
                _ => {
                    runs.insert(first, last);
                }
            }
        }
        Ok(Numbers { runs })
    }
}

/// The first and last numbers of `1-8`, or of `12`.
fn read_run(text: &str) -> Option<(u64, u64)> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let first = first.trim().parse().ok()?;
    let last = last.trim().parse().ok()?;
    if first <= last { Some((first, last)) } else { None }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        for (first, last) in self.runs.iter().take(MOST_RUNS_SHOWN) {
            if first == last {
                parts.push(first.to_string());
            } else {
                parts.push(format!("{first}-{last}"));
            }
        }
        if self.runs.len() > MOST_RUNS_SHOWN {
            parts.push("…".into());
        }
        f.write_str(&parts.join(", "))
    }
}
