//! Expressions laid out as a list of parts, each after those that it is made of.
//!
//! One pass down the list works everything out, with no recursion and nothing done twice.

use std::collections::HashMap;
use std::sync::Arc;

use super::operator::{Conversion, Operator, Range};
use super::scale::{HOLDINGS, Scale};
use super::tree::{Expr, Node, ShapeSet};
use crate::bridge::hand::shape;
use crate::bridge::{Seat, Strain};
use crate::text::grouped;
use crate::{CardSet, Error, Rng, Suit};

/// The most different parts, which bounds the time that planning and each try take.
const MOST_PARTS: usize = 10_000;

/// A scale, and its number for every holding.
#[derive(Clone, Debug)]
pub(in crate::bridge) struct ScaleTable {
    pub scale: Scale,
    pub numbers: Box<[i32; HOLDINGS]>,
}

impl ScaleTable {
    /// What a hand comes to, in one suit or in all four.
    #[inline]
    fn tally(&self, hand: CardSet, only_suit: Option<Suit>) -> i64 {
        let total: i32 = match only_suit {
            Some(suit) => self.numbers[hand.holding(suit)],
            None => Suit::ALL.into_iter().map(|suit| self.numbers[hand.holding(suit)]).sum(),
        };
        total.into()
    }
}

/// One step of the work. It is a [`Node`] whose operands, scale or shapes are given by their
/// places in the lists of a [`Program`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::bridge) enum Part {
    Number(i64),
    Tally(Seat, usize, Option<Suit>),
    Shape(Seat, usize),
    Join(Operator, usize, usize),
    Choose(usize, usize, usize),
    Convert(Conversion, usize),
    /// Its bound, and its own place. That makes it unequal to every other part, so that two
    /// draws are never merged into one.
    Random(usize, usize),
    Tricks(Seat, Strain),
}

/// What a part needs besides the cards, from the cheapest to the dearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::bridge) enum Cost {
    /// Nothing else.
    Cards,
    /// A random number.
    Drawing,
    /// A double-dummy solver.
    Solving,
}

impl Part {
    /// The places of the parts that it is directly made of.
    pub fn operands(self) -> impl Iterator<Item = usize> {
        let operands = match self {
            Part::Join(_, left, right) => [Some(left), Some(right), None],
            Part::Choose(test, then, otherwise) => [Some(test), Some(then), Some(otherwise)],
            Part::Convert(_, operand) | Part::Random(operand, _) => [Some(operand), None, None],
            _ => [None; 3],
        };
        operands.into_iter().flatten()
    }
}

/// The parts of some expressions, with no part twice.
#[derive(Clone, Debug, Default)]
pub(in crate::bridge) struct Program {
    pub parts: Vec<Part>,
    /// For each part, what it needs.
    pub costs: Vec<Cost>,
    /// The places of the random parts.
    pub draws: Vec<usize>,
    /// The scales that the tallies use.
    pub tables: Vec<ScaleTable>,
    /// The sets that the tests of shape use.
    pub shapes: Vec<ShapeSet>,
    /// Where each part is in `parts`.
    places: HashMap<Part, usize>,
}

impl Program {
    /// Adds expressions, and gives their places.
    pub fn add_all(&mut self, expressions: &[Expr]) -> Result<Vec<usize>, Error> {
        let mut added = HashMap::new();
        expressions.iter().map(|expr| self.add(expr, &mut added)).collect()
    }

    /// Adds one expression. `added` has the place of each node that is done, by its address. A
    /// script's variable is one node that may be used very many times, and is visited only once.
    fn add(
        &mut self,
        expr: &Expr,
        added: &mut HashMap<*const Node, usize>,
    ) -> Result<usize, Error> {
        if let Some(&place) = added.get(&Arc::as_ptr(&expr.node)) {
            return Ok(place);
        }
        let earlier_draws = self.draws.len();
        let part = match &*expr.node {
            Node::Number(number) => Part::Number(*number),
            Node::Tally(seat, scale, suit) => Part::Tally(*seat, self.table_of(*scale), *suit),
            Node::Shape(seat, set) => Part::Shape(*seat, self.place_of_shapes(set)),
            Node::Join(operator, left, right) => {
                Part::Join(*operator, self.add(left, added)?, self.add(right, added)?)
            }
            Node::Choose(test, then, otherwise) => Part::Choose(
                self.add(test, added)?,
                self.add(then, added)?,
                self.add(otherwise, added)?,
            ),
            Node::Convert(conversion, operand) => {
                Part::Convert(*conversion, self.add(operand, added)?)
            }
            Node::Random(bound) => Part::Random(self.add(bound, added)?, self.parts.len()),
            Node::Tricks(declarer, strain) => Part::Tricks(*declarer, *strain),
        };
        let place = self.push(part)?;
        // An expression that holds a random number is not remembered, so each use draws afresh.
        if self.draws.len() == earlier_draws {
            added.insert(Arc::as_ptr(&expr.node), place);
        }
        Ok(place)
    }

    /// The place of a part, which is added unless it is there.
    pub fn push(&mut self, part: Part) -> Result<usize, Error> {
        if let Some(&place) = self.places.get(&part) {
            return Ok(place);
        }
        let place = self.parts.len();
        if place == MOST_PARTS {
            let limit = grouped(MOST_PARTS);
            return Err(Error::limit(format!("the expressions pass the limit of {limit} parts")));
        }
        let operands_cost = part.operands().map(|at| self.costs[at]).max().unwrap_or(Cost::Cards);
        let cost = match part {
            Part::Random(..) if operands_cost == Cost::Solving => {
                return Err(Error::invalid("the bound of rnd cannot depend on tricks"));
            }
            Part::Random(..) => {
                self.draws.push(place);
                Cost::Drawing
            }
            Part::Tricks(..) => Cost::Solving,
            _ => operands_cost,
        };
        self.parts.push(part);
        self.costs.push(cost);
        self.places.insert(part, place);
        Ok(place)
    }

    /// The place of a scale's table, which is made unless it is there.
    fn table_of(&mut self, scale: Scale) -> usize {
        if let Some(place) = self.tables.iter().position(|table| table.scale == scale) {
            return place;
        }
        self.tables.push(ScaleTable { scale, numbers: scale.table() });
        self.tables.len() - 1
    }

    /// The place of a set of shapes, which is added unless it is there.
    fn place_of_shapes(&mut self, set: &ShapeSet) -> usize {
        if let Some(place) = self.shapes.iter().position(|known| known == set) {
            return place;
        }
        self.shapes.push(set.clone());
        self.shapes.len() - 1
    }

    /// The places of some parts and of all that they are made of, in order. It neither lists
    /// nor looks inside a part that `is_known`.
    pub fn needed_for(&self, roots: &[usize], is_known: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut is_needed = vec![false; roots.iter().max().map_or(0, |last| last + 1)];
        for &root in roots {
            is_needed[root] = true;
        }
        // Operands come before what uses them, so one pass backwards finds them all.
        let mut places = Vec::new();
        for place in (0..is_needed.len()).rev() {
            if is_needed[place] && !is_known(place) {
                places.push(place);
                for operand in self.parts[place].operands() {
                    is_needed[operand] = true;
                }
            }
        }
        places.reverse();
        places
    }

    /// Works out the parts at some places as [`run`](Self::run) does, and draws the random ones.
    pub fn run_drawing(
        &self,
        places: &[usize],
        hands: &[CardSet; 4],
        values: &mut [i64],
        rng: &mut Rng,
    ) {
        // Work up to each random part in turn, since later parts may use it.
        for stretch in
            places.split_inclusive(|&place| matches!(self.parts[place], Part::Random(..)))
        {
            self.run(stretch, hands, values);
            if let Part::Random(bound, place) = self.parts[stretch[stretch.len() - 1]] {
                values[place] = match values[bound] {
                    0 => 0,
                    bound => bound.signum() * rng.below(bound.unsigned_abs()) as i64,
                };
            }
        }
    }

    /// Works out the parts at some places, for four hands. Those that need more than the cards
    /// get no true value.
    #[inline]
    pub fn run(&self, places: &[usize], hands: &[CardSet; 4], values: &mut [i64]) {
        for &place in places {
            values[place] = match self.parts[place] {
                Part::Number(number) => number,
                Part::Tally(seat, table, suit) => {
                    self.tables[table].tally(hands[seat as usize], suit)
                }
                Part::Shape(seat, set) => {
                    self.shapes[set].contains(shape(hands[seat as usize])).into()
                }
                Part::Join(operator, left, right) => operator.apply(values[left], values[right]),
                Part::Choose(test, then, otherwise) => {
                    if values[test] != 0 {
                        values[then]
                    } else {
                        values[otherwise]
                    }
                }
                Part::Convert(conversion, operand) => conversion.apply(values[operand]),
                Part::Random(..) | Part::Tricks(..) => continue,
            };
        }
    }

    /// Works out the ranges of the parts at some places. The caller sets those of the tallies
    /// and the shapes.
    #[inline]
    pub fn run_ranges(&self, places: &[usize], ranges: &mut [Range]) {
        for &place in places {
            ranges[place] = match self.parts[place] {
                Part::Number(number) => Range::exactly(number),
                Part::Tally(..) | Part::Shape(..) => continue,
                Part::Join(operator, left, right) => {
                    operator.apply_to_ranges(ranges[left], ranges[right])
                }
                Part::Choose(test, then, otherwise) => {
                    if ranges[test].must_hold() {
                        ranges[then]
                    } else if ranges[test].may_hold() {
                        ranges[then].span(ranges[otherwise])
                    } else {
                        ranges[otherwise]
                    }
                }
                Part::Convert(conversion, operand) => Range {
                    low: conversion.apply(ranges[operand].low),
                    high: conversion.apply(ranges[operand].high),
                },
                // It lies from 0 towards its bound, and stops one short.
                Part::Random(bound, _) => Range {
                    low: ranges[bound].low.min(-1) + 1,
                    high: ranges[bound].high.max(1) - 1,
                },
                Part::Tricks(..) => Range::TRICKS,
            };
        }
    }
}
