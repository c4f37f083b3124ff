//! Finds the numbers in a list of ships, and tells those that place a ship from those that only
//! count or name one.

use std::collections::BTreeMap;

use itertools::Itertools;

/// No list of ships goes round with a longer period than this, unless it is checked by its counts.
const LONGEST_ROUND: usize = 12;

/// The runs of ASCII letters and digits in a line, each with the text that comes before it.
pub(super) fn words(mut line: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (gap, rest) = line.split_at(line.find(|letter: char| letter.is_ascii_alphanumeric())?);
        let end = rest.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(rest.len());
        let (word, rest) = rest.split_at(end);
        line = rest;
        Some((gap, word))
    })
}

pub(super) fn numbers(line: &str) -> Vec<u64> {
    words(line).filter_map(|(_, word)| word.parse().ok()).collect()
}

/// Each run of numbers that has only commas, spaces and quotes between them.
pub(super) fn runs(line: &str) -> Vec<Vec<u64>> {
    let mut runs: Vec<Vec<u64>> = Vec::new();
    let mut is_open = false;
    for (gap, word) in words(line) {
        let Ok(number) = word.parse() else {
            is_open = false;
            continue;
        };
        match runs.last_mut() {
            Some(run) if is_open && gap.chars().all(|sign| " \t,，、\"'".contains(sign)) => {
                run.push(number)
            }
            _ => runs.push(vec![number]),
        }
        is_open = true;
    }
    runs
}

/// A line's letters, by which lines of one kind are known.
pub(super) fn letters(line: &str) -> String {
    line.matches(char::is_alphabetic).collect()
}

/// What the number at one place of one kind of line does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It changes by chance, so it says where a ship is.
    Place,
    /// A few values each come equally often, so it says which ship.
    Name,
    /// It counts the turns, or never changes.
    Other,
}

/// The role of each number in each kind of line.
#[derive(Clone)]
pub(super) struct Roles(BTreeMap<(String, usize), Role>);

impl Roles {
    pub fn learn<'a>(lines: impl Iterator<Item = &'a str>) -> Roles {
        let mut values: BTreeMap<(String, usize), Vec<u64>> = BTreeMap::new();
        for line in lines {
            for (place, number) in numbers(line).into_iter().enumerate() {
                values.entry((letters(line), place)).or_default().push(number);
            }
        }
        Roles(values.into_iter().map(|(key, values)| (key, role(&values))).collect())
    }

    /// The numbers of a line that have this role.
    pub fn numbers(&self, line: &str, role: Role) -> Vec<u64> {
        let mut key = (letters(line), 0);
        let mut found = numbers(line);
        found.retain(|_| {
            let has_role = self.0.get(&key) == Some(&role);
            key.1 += 1;
            has_role
        });
        found
    }
}

fn role(values: &[u64]) -> Role {
    let counts = values.iter().counts();
    let (least, most) = counts.values().minmax().into_option().unwrap_or((&0, &0));
    let rises = values.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
    let goes_round = |period: usize| {
        values.len() > 2 * period
            && values.iter().zip(&values[period..]).all(|(old, new)| old == new)
    };
    if counts.len() > 1 && *least > 2 && most - least <= 1 {
        Role::Name
    } else if counts.len() == 1 || rises * 2 > values.len() || (1..=LONGEST_ROUND).any(goes_round) {
        Role::Other
    } else {
        Role::Place
    }
}
