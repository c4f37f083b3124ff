//! What operators do to numbers, and to ranges of numbers.

use crate::bridge::{Contract, Vulnerability, imps};

/// An operator on two whole numbers. A comparison or a logical operator gives 1 or 0.
///
/// None can fail. A result past 64 bits stops at the largest or the smallest number, division
/// rounds towards 0, and dividing by 0 gives 0 with a remainder of 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
#[non_exhaustive]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// A function of one number, which never falls as the number rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::bridge) enum Conversion {
    /// From tricks to a score.
    Score(Contract, Vulnerability),
    /// From a difference in score to IMPs.
    Imps,
}

impl Conversion {
    pub fn apply(self, number: i64) -> i64 {
        match self {
            Conversion::Score(contract, vulnerability) => {
                contract.score(number.clamp(0, 13) as u8, vulnerability).into()
            }
            Conversion::Imps => imps(number),
        }
    }
}

/// The least and the most that something can be. As a condition, a number *holds* unless it is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::bridge) struct Range {
    pub low: i64,
    pub high: i64,
}

impl Range {
    pub const ANY: Range = Range { low: i64::MIN, high: i64::MAX };
    pub const TRICKS: Range = Range { low: 0, high: 13 };

    pub fn exactly(number: i64) -> Range {
        Range { low: number, high: number }
    }

    /// The smallest range that holds both.
    pub fn span(self, other: Range) -> Range {
        Range { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }

    /// Whether it may yet hold, and may yet not.
    pub fn is_in_doubt(self) -> bool {
        self.may_hold() && !self.must_hold()
    }

    pub fn may_hold(self) -> bool {
        self != Range::exactly(0)
    }

    pub fn must_hold(self) -> bool {
        self.low > 0 || self.high < 0
    }

    /// The range of a condition, where 1 is true and 0 is false.
    fn truth(must: bool, may: bool) -> Range {
        Range { low: must.into(), high: may.into() }
    }
}

impl Operator {
    /// The result for two numbers.
    #[inline]
    pub(in crate::bridge) fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Operator::Or => (left != 0 || right != 0).into(),
            Operator::And => (left != 0 && right != 0).into(),
            Operator::Equal => (left == right).into(),
            Operator::NotEqual => (left != right).into(),
            Operator::Less => (left < right).into(),
            Operator::LessOrEqual => (left <= right).into(),
            Operator::Greater => (left > right).into(),
            Operator::GreaterOrEqual => (left >= right).into(),
            Operator::Add => left.saturating_add(right),
            Operator::Subtract => left.saturating_sub(right),
            Operator::Multiply => left.saturating_mul(right),
            Operator::Divide if right == 0 => 0,
            Operator::Divide => left.saturating_div(right),
            Operator::Remainder => left.checked_rem(right).unwrap_or(0),
        }
    }

    /// A range that holds every result, for operands anywhere in theirs.
    #[inline]
    pub(in crate::bridge) fn apply_to_ranges(self, left: Range, right: Range) -> Range {
        let must_be_equal = left.is_exact() && left == right;
        let must_differ = left.high < right.low || right.high < left.low;
        match self {
            Operator::Or => Range::truth(
                left.must_hold() | right.must_hold(),
                left.may_hold() | right.may_hold(),
            ),
            Operator::And => Range::truth(
                left.must_hold() & right.must_hold(),
                left.may_hold() & right.may_hold(),
            ),
            Operator::Equal => Range::truth(must_be_equal, !must_differ),
            Operator::NotEqual => Range::truth(must_differ, !must_be_equal),
            // These fall as the left operand rises, and rise with the right one.
            Operator::Less | Operator::LessOrEqual => Range {
                low: self.apply(left.high, right.low),
                high: self.apply(left.low, right.high),
            },
            // These do the opposite.
            Operator::Greater | Operator::GreaterOrEqual | Operator::Subtract => Range {
                low: self.apply(left.low, right.high),
                high: self.apply(left.high, right.low),
            },
            Operator::Add => Range {
                low: self.apply(left.low, right.low),
                high: self.apply(left.high, right.high),
            },
            Operator::Multiply => self.span_of_ends(left, right),
            // The divisor cannot be 0.
            Operator::Divide if right.must_hold() => self.span_of_ends(left, right),
            Operator::Divide | Operator::Remainder => {
                if left.is_exact() && right.is_exact() {
                    Range::exactly(self.apply(left.low, right.low))
                } else {
                    Range::ANY
                }
            }
        }
    }

    /// The range of the results for each end of one operand with each end of the other. With
    /// negative numbers, any of the four may be the least or the most.
    fn span_of_ends(self, left: Range, right: Range) -> Range {
        let mut range = Range::exactly(self.apply(left.low, right.low));
        for left_end in [left.low, left.high] {
            for right_end in [right.low, right.high] {
                range = range.span(Range::exactly(self.apply(left_end, right_end)));
            }
        }
        range
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::Operator::*;
    use super::*;

    fn range_of(sorted: &[i64]) -> Range {
        Range { low: sorted[0], high: sorted[sorted.len() - 1] }
    }

    #[test]
    fn a_range_holds_every_result_and_is_exact_for_exact_operands() {
        let numbers = [i64::MIN, i64::MIN + 1, -7, -2, -1, 0, 1, 2, 3, 8, i64::MAX];
        let mut lists = Vec::new();
        for length in 1..=numbers.len() {
            lists.extend(numbers.windows(length));
        }
        let logical = [Or, And, Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual];
        let operators = logical.into_iter().chain([Add, Subtract, Multiply, Divide, Remainder]);
        for (operator, &lefts, &rights) in iproduct!(operators, &lists, &lists) {
            let range = operator.apply_to_ranges(range_of(lefts), range_of(rights));
            for (&left, &right) in iproduct!(lefts, rights) {
                let result = operator.apply(left, right);
                assert!((range.low..=range.high).contains(&result), "{left} {operator:?} {right}");
            }
            if lefts.len() == 1 && rights.len() == 1 {
                assert!(range.is_exact(), "{lefts:?} {operator:?} {rights:?}");
            }
        }
    }
}
