//! A condition as the smallest clauses that must each be met, and what each looks at.

use std::collections::HashSet;

use crate::bridge::expr::{Part, Program, Range};
use crate::bridge::{Expr, Operator, Seat};
use crate::{CardSet, Error, Suit};

/// The set of all four suits, with a bit for each.
const EVERY_SUIT: u8 = 0b1111;

/// What a part looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Scope {
    /// A bit for each seat.
    seats: u8,
    /// A bit for each suit. Only a constant has none. What one holding cannot decide has all four.
    suits: u8,
    /// Whether it has a tally of a whole hand, whose range depends on the hand's points.
    pub follows_points: bool,
}

impl Scope {
    /// What a part looks at itself, apart from its operands.
    fn of(part: Part) -> Scope {
        let mut scope = Scope::default();
        if let Part::Tally(seat, ..) | Part::Shape(seat, _) = part {
            scope.seats = 1 << seat as u8;
        }
        scope.suits = match part {
            Part::Tally(_, _, Some(suit)) => 1 << suit as u8,
            Part::Tally(..) | Part::Shape(..) | Part::Random(..) | Part::Tricks(..) => EVERY_SUIT,
            Part::Number(_) | Part::Join(..) | Part::Choose(..) | Part::Convert(..) => 0,
        };
        scope.follows_points = matches!(part, Part::Tally(_, _, None));
        scope
    }

    /// Adds what another part looks at.
    fn include(&mut self, other: Scope) {
        self.seats |= other.seats;
        self.suits |= other.suits;
        self.follows_points |= other.follows_points;
    }

    fn is_constant(self) -> bool {
        self.suits == 0
    }

    /// How many seats it looks at.
    pub fn seat_count(self) -> u32 {
        self.seats.count_ones()
    }

    /// The seat that it looks at, if there is just one.
    pub fn seat(self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.seats == 1 << seat as u8)
    }

    /// The suit that it looks at, if there is just one.
    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.into_iter().find(|&suit| self.suits == 1 << suit as u8)
    }
}

/// A part that must hold, or must not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clause {
    pub place: usize,
    pub must_hold: bool,
    pub scope: Scope,
}

impl Clause {
    /// Whether it is met when its part has this value.
    pub fn is_met_by(self, value: i64) -> bool {
        (value != 0) == self.must_hold
    }

    /// Whether some value in its part's range meets it.
    pub fn may_be_met(self, ranges: &[Range]) -> bool {
        let range = ranges[self.place];
        if self.must_hold { range.may_hold() } else { !range.must_hold() }
    }

    /// Whether every value in its part's range meets it.
    pub fn is_surely_met(self, ranges: &[Range]) -> bool {
        let range = ranges[self.place];
        if self.must_hold { range.must_hold() } else { !range.may_hold() }
    }

    pub fn looks_at(self, seat: Seat) -> bool {
        self.scope.seats & (1 << seat as u8) != 0
    }
}

/// All that is asked of a deal, cut into clauses.
#[derive(Clone, Debug)]
pub(super) struct Condition {
    pub program: Program,
    /// The places of the whole expressions, which must all hold.
    pub roots: Vec<usize>,
    /// For each part, what it looks at.
    pub scopes: Vec<Scope>,
    /// From left to right, each once, and none that is a constant.
    pub clauses: Vec<Clause>,
}

impl Condition {
    /// The condition that all of some expressions hold.
    pub fn new(conditions: &[Expr]) -> Result<Condition, Error> {
        let mut program = Program::default();
        let roots = program.add_all(conditions)?;
        Condition::of_parts(program, roots)
    }

    /// The same, for expressions that are already laid out.
    pub fn of_parts(program: Program, roots: Vec<usize>) -> Result<Condition, Error> {
        let scopes = scopes(&program);
        let mut clauses = cut_into_clauses(&program, &roots, &scopes);

        // A constant clause is met by every deal or by none, so it can be settled now.
        let constants: Vec<_> =
            (0..scopes.len()).filter(|&place| scopes[place].is_constant()).collect();
        let mut values = vec![0; scopes.len()];
        program.run(&constants, &[CardSet::EMPTY; 4], &mut values);
        for clause in &clauses {
            if clause.scope.is_constant() && !clause.is_met_by(values[clause.place]) {
                return Err(Error::impossible("no deal fits: the condition is always false"));
            }
        }
        clauses.retain(|clause| !clause.scope.is_constant());
        Ok(Condition { program, roots, scopes, clauses })
    }

    /// The clauses that look at this seat and at no other.
    pub fn clauses_of(&self, seat: Seat) -> impl Iterator<Item = Clause> {
        self.clauses.iter().copied().filter(move |clause| clause.scope.seat() == Some(seat))
    }

    /// The parts that some clauses are made of, in order.
    pub fn parts_of(&self, clauses: &[Clause]) -> Vec<usize> {
        let places: Vec<_> = clauses.iter().map(|clause| clause.place).collect();
        self.program.needed_for(&places, |_| false)
    }
}

/// The smallest clauses that are all met just when all the roots hold.
fn cut_into_clauses(program: &Program, roots: &[usize], scopes: &[Scope]) -> Vec<Clause> {
    let mut clauses = Vec::new();
    let mut seen = HashSet::new();
    // A stack, so what is leftmost goes on last.
    let mut waiting: Vec<_> = roots.iter().rev().map(|&root| (root, true)).collect();
    while let Some((place, must_hold)) = waiting.pop() {
        let is_new = seen.insert((place, must_hold));
        if !is_new {
            continue;
        }
        // An `and` holds only if both sides do, and an `or` fails only if both sides do.
        let splitting_operator = if must_hold { Operator::And } else { Operator::Or };
        match program.parts[place] {
            Part::Join(operator, left, right) if operator == splitting_operator => {
                waiting.push((right, must_hold));
                waiting.push((left, must_hold));
            }
            // This is how `not` is written.
            Part::Join(Operator::Equal, left, right) if program.parts[right] == Part::Number(0) => {
                waiting.push((left, !must_hold));
            }
            _ => clauses.push(Clause { place, must_hold, scope: scopes[place] }),
        }
    }
    clauses
}

/// What each part of a program looks at.
fn scopes(program: &Program) -> Vec<Scope> {
    let mut scopes = Vec::new();
    for &part in &program.parts {
        let mut scope = Scope::of(part);
        for operand in part.operands() {
            scope.include(scopes[operand]);
        }
        scopes.push(scope);
    }
    scopes
}
