//! Which boards were promised, and whether the files hold just those.

use std::collections::BTreeSet;

/// The boards that were promised. Leaving boards out is a way to pick them, so every planned
/// number must be there.
pub struct Plan {
    first: u64,
    /// If it is not known, the plan ends with the highest number in the files.
    last: Option<u64>,
    /// The numbers in the file that is being read.
    numbers: BTreeSet<u64>,
    /// The first and last number of each earlier file.
    runs: Vec<(u64, u64)>,
}

impl Plan {
    /// A plan of `count` boards from number `first`, or of any number of them.
    pub fn new(first: u64, count: Option<u64>) -> Plan {
        let last = count.map(|count| first + count - 1);
        Plan { first, last, numbers: BTreeSet::new(), runs: Vec::new() }
    }

    /// The number of the first board.
    pub fn first(&self) -> u64 {
        self.first
    }

    /// The number after the latest, for a board whose format has none.
    pub fn next_number(&self) -> u64 {
        if let Some(latest) = self.numbers.last() {
            latest + 1
        } else if let Some((_, last_of_file)) = self.runs.last() {
            last_of_file + 1
        } else {
            self.first
        }
    }

    /// Records that the file has a board, unless it should not.
    pub fn add(&mut self, number: u64) -> Result<(), String> {
        if number < self.first || self.last.is_some_and(|last| number > last) {
            return Err(format!("board {number} is not in the plan: {}", self.describe()));
        }
        let is_new = self.numbers.insert(number);
        if !is_new {
            return Err(format!("board {number} comes twice"));
        }
        Ok(())
    }

    /// Ends a file, whose numbers must have no gap. So a whole file cannot hide the gap in another.
    pub fn end_file(&mut self) -> Result<(), String> {
        let numbers = std::mem::take(&mut self.numbers);
        let Some(&first) = numbers.first() else { return Ok(()) };
        let mut due = first;
        for number in numbers {
            if number != due {
                return Err(self.missing(due));
            }
            due += 1;
        }
        self.runs.push((first, due - 1));
        Ok(())
    }

    /// The number of the last board, if the files hold all of the plan between them.
    pub fn end(mut self) -> Result<u64, String> {
        self.runs.sort_unstable();
        let mut due = self.first;
        for &(first, last) in &self.runs {
            if first > due {
                return Err(self.missing(due));
            }
            due = due.max(last + 1);
        }
        if self.last.is_some_and(|last| due <= last) {
            return Err(self.missing(due));
        }
        Ok(due - 1)
    }

    fn missing(&self, number: u64) -> String {
        format!("board {number} is missing: {}", self.describe())
    }

    fn describe(&self) -> String {
        let first = self.first;
        match self.last {
            Some(last) => format!("the plan is boards {first} to {last}"),
            None if first == 1 => {
                "the plan is every board from 1, unless --start says otherwise".into()
            }
            None => format!("the plan is every board from {first}"),
        }
    }
}
