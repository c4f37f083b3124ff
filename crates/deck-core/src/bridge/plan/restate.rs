//! Restating a sum over two seats as what the other two leave.
//!
//! "Either side holds 26 points" names four seats, but East and West hold what North and
//! South do not. Restated, it is about two seats, and can be counted.

use itertools::Itertools;

use super::clauses::Condition;
use crate::Error;
use crate::bridge::expr::{Part, Program};
use crate::bridge::{Operator, Seat};

/// The condition without each pair of seats in turn, where that changes anything.
pub(super) fn restated(condition: &Condition) -> impl Iterator<Item = Condition> {
    Seat::ALL.into_iter().array_combinations().filter_map(|pair| without(pair, condition))
}

/// The condition with every sum over this pair restated, if it has any and stays within the limits.
fn without(pair: [Seat; 2], condition: &Condition) -> Option<Condition> {
    let mut program = condition.program.clone();
    // For each old part, its place once restated.
    let mut moved = Vec::new();
    for &part in &condition.program.parts {
        moved.push(restate(&mut program, part, pair, &moved).ok()?);
    }
    let roots = condition.roots.iter().map(|&root| moved[root]).collect_vec();
    if roots == condition.roots {
        return None;
    }
    Condition::of_parts(program, roots).ok()
}

/// Adds the restated form of one part, whose operands have already `moved`, and gives its place.
fn restate(
    program: &mut Program,
    part: Part,
    pair: [Seat; 2],
    moved: &[usize],
) -> Result<usize, Error> {
    // Look for the same tally of both seats added together, on a scale with a fixed total.
    if let Part::Join(Operator::Add, left, right) = part
        && let Part::Tally(first, table, suit) = program.parts[left]
        && let Part::Tally(second, ..) = program.parts[right]
        && program.parts[right] == Part::Tally(second, table, suit)
        && (pair == [first, second] || pair == [second, first])
        && let Some(values) = program.tables[table].scale.per_card()
    {
        let in_a_suit: i64 = values.into_iter().map(i64::from).sum();
        let total = if suit.is_some() { in_a_suit } else { 4 * in_a_suit };
        let mut remainder = program.push(Part::Number(total))?;
        for other in Seat::ALL.into_iter().filter(|seat| !pair.contains(seat)) {
            let held = program.push(Part::Tally(other, table, suit))?;
            remainder = program.push(Part::Join(Operator::Subtract, remainder, held))?;
        }
        return Ok(remainder);
    }
    program.push(match part {
        Part::Join(operator, left, right) => Part::Join(operator, moved[left], moved[right]),
        Part::Choose(test, then, otherwise) => {
            Part::Choose(moved[test], moved[then], moved[otherwise])
        }
        Part::Convert(conversion, operand) => Part::Convert(conversion, moved[operand]),
        // A random part keeps its old bound, which has the same value.
        other => other,
    })
}
