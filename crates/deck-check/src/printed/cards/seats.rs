//! Whose hand is whose. A labelled hand belongs to its label, wherever it is printed.

use std::ops::Range;

use itertools::Itertools;

use super::scan::Scan;

/// What labels call North, East, South and West.
const COMPASS: [[&str; 4]; 4] = [
    ["north", "n", "北", "北"],
    ["east", "e", "东", "東"],
    ["south", "s", "南", "南"],
    ["west", "w", "西", "西"],
];

pub(super) enum Seats {
    /// The hands always come in one order. This has the place of each seat's hand in it.
    Fixed(Vec<usize>),
    /// The hands go round, as when they are listed from the leader. Each seat has a word that only
    /// its own label has.
    Named { words: Vec<String>, reach: Reach },
}

/// How much of the text before a hand is its label.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    LastLine,
    AllLines,
}

impl Reach {
    fn label(self, before: &str) -> &str {
        match self {
            Reach::LastLine => {
                before.lines().rfind(|line| words(line).next().is_some()).unwrap_or("")
            }
            Reach::AllLines => before,
        }
    }
}

impl Seats {
    /// Learns from the text before each hand of each result. There are no seats unless every hand
    /// has a word of its own, in every result.
    pub fn learn(results: &[Vec<&str>]) -> Option<Seats> {
        [Reach::LastLine, Reach::AllLines]
            .into_iter()
            .find_map(|reach| Seats::within(reach, results))
    }

    fn within(reach: Reach, results: &[Vec<&str>]) -> Option<Seats> {
        let first = results.first()?;
        // Each word that always marks one hand, with the place of that hand in each result.
        let mut marks: Vec<(&str, Vec<usize>)> = Vec::new();
        for word in first.iter().flat_map(|before| words(reach.label(before))) {
            let places = results.iter().map(|befores| place_of(word, befores, reach)).collect();
            if let Some(places) = places {
                marks.push((word, places));
            }
        }
        // In `1. Bo`, the name moves with the hand and the number does not. A seat's name or number
        // says more than any other word.
        marks
            .sort_by_key(|(word, places)| (places.iter().all_equal(), seat_number(word).is_none()));
        let mut seats: Vec<(&str, Vec<usize>)> = Vec::new();
        for (word, places) in marks {
            let is_another_seat = |(_, taken): &(&str, Vec<usize>)| {
                taken.iter().zip(&places).all(|(theirs, ours)| theirs != ours)
            };
            if seats.iter().all(is_another_seat) {
                seats.push((word, places));
            }
        }
        if seats.len() != first.len() {
            return None;
        }
        seats.sort_by_key(|(_, places)| places[0]);
        if seats.iter().all(|(word, _)| seat_number(word).is_some()) {
            seats.sort_by_key(|(word, _)| seat_number(word));
        }
        if seats.iter().all(|(_, places)| places.iter().all_equal()) {
            return Some(Seats::Fixed(seats.iter().map(|(_, places)| places[0]).collect()));
        }
        Some(Seats::Named {
            words: seats.iter().map(|(word, _)| word.to_string()).collect(),
            reach,
        })
    }

    /// The place of each seat's hand among some `hands`, unless their labels do not say.
    pub fn places(&self, scan: &Scan, hands: &[Range<usize>]) -> Option<Vec<usize>> {
        match self {
            Seats::Fixed(places) => Some(places.clone()),
            Seats::Named { words, reach } => {
                let befores = hands.iter().map(|hand| scan.before(hand.start)).collect_vec();
                let places = words.iter().map(|word| place_of(word, &befores, *reach));
                places.collect::<Option<Vec<_>>>().filter(|places| places.iter().all_unique())
            }
        }
    }
}

/// The only label that has this word.
fn place_of(word: &str, befores: &[&str], reach: Reach) -> Option<usize> {
    let has_word = |before: &&str| words(reach.label(before)).any(|other| other == word);
    befores.iter().positions(has_word).exactly_one().ok()
}

/// Where a seat comes, with the points of the compass before any number.
fn seat_number(word: &str) -> Option<usize> {
    let is_point = |names: &[&str; 4]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let number = word.parse().ok().map(|number: u16| usize::from(number) + COMPASS.len());
    COMPASS.iter().position(is_point).or(number)
}

/// The numbers and words of a label. Chinese has no spaces, so each character is a word.
pub(super) fn words(mut label: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        label = label.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let first = label.chars().next()?;
        let goes_on = |letter: char| {
            first.is_ascii_digit() && letter.is_ascii_digit()
                || first.is_ascii_alphabetic() && letter.is_ascii_alphabetic()
        };
        let end = label.find(|letter| !goes_on(letter)).unwrap_or(label.len());
        let (word, rest) = label.split_at(end.max(first.len_utf8()));
        label = rest;
        Some(word)
    })
}
