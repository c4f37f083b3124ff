//! An expression as it is built, part by part.

use std::fmt;
use std::sync::Arc;

use super::operator::{Conversion, Operator};
use super::scale::Scale;
use crate::bridge::hand::{Shape, all_shapes, pattern};
use crate::bridge::{Contract, Seat, Strain, Vulnerability};
use crate::{Card, Error, Suit};

/// The deepest that an expression may nest, which bounds the recursion.
const DEEPEST: usize = 1000;

/// A whole number that depends on a deal. As a condition, it holds unless it is 0.
///
/// A copy is cheap, and a part that is used twice is worked out once, unless it holds
/// [`Expr::random`].
///
/// ```
/// use deck_core::bridge::{Dealer, Expr, Operator, Scale, Seat};
///
/// let north = Expr::tally(Seat::North, Scale::HCP, None);
/// let south = Expr::tally(Seat::South, Scale::HCP, None);
/// let together = north.join(Operator::Add, south)?;
/// let has_slam = together.join(Operator::GreaterOrEqual, Expr::number(37))?;
/// let dealer = Dealer::with_conditions([None; 4], &[has_slam])?;
/// assert!(dealer.count().is_some());
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Expr {
    pub(super) node: Arc<Node>,
    /// How many levels of operators it has.
    depth: usize,
    /// Whether any part of it needs a double-dummy solver.
    pub(super) counts_tricks: bool,
}

/// The top of an expression. Each kind is made by the method of [`Expr`] that has its name.
pub(super) enum Node {
    Number(i64),
    Tally(Seat, Scale, Option<Suit>),
    Shape(Seat, Box<ShapeSet>),
    Join(Operator, Expr, Expr),
    /// A test, the value where it holds, and the value where it does not.
    Choose(Expr, Expr, Expr),
    /// Made by [`Expr::score`] and [`Expr::imps`].
    Convert(Conversion, Expr),
    Random(Expr),
    Tricks(Seat, Strain),
}

/// A set of shapes. The lengths of the spades and the hearts choose a number, and that of the
/// diamonds one of its bits. The clubs are whatever is left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::bridge) struct ShapeSet([[u16; 14]; 14]);

impl ShapeSet {
    fn insert(&mut self, [spades, hearts, diamonds, _]: Shape) {
        self.0[usize::from(spades)][usize::from(hearts)] |= 1 << diamonds;
    }

    #[inline]
    pub fn contains(&self, [spades, hearts, diamonds, _]: Shape) -> bool {
        self.0[usize::from(spades)][usize::from(hearts)] & (1 << diamonds) != 0
    }
}

impl Expr {
    /// A number that is the same for every deal.
    pub fn number(number: i64) -> Expr {
        Expr::leaf(Node::Number(number))
    }

    /// What a seat's cards come to on a scale, in one suit or in all four.
    pub fn tally(seat: Seat, scale: Scale, suit: Option<Suit>) -> Expr {
        Expr::leaf(Node::Tally(seat, scale, suit))
    }

    /// 1 if a seat holds a card, and otherwise 0.
    pub fn has_card(seat: Seat, card: Card) -> Expr {
        match card.suit().zip(card.rank()) {
            Some((suit, rank)) => Expr::tally(seat, Scale::cards([rank]), Some(suit)),
            None => Expr::number(0),
        }
    }

    /// 1 if a seat's lengths in spades, hearts, diamonds and clubs pass a test, and otherwise 0.
    pub fn shape(seat: Seat, is_wanted: impl Fn([u8; 4]) -> bool) -> Expr {
        let mut set = ShapeSet([[0; 14]; 14]);
        for shape in all_shapes() {
            if is_wanted(shape) {
                set.insert(shape);
            }
        }
        Expr::leaf(Node::Shape(seat, Box::new(set)))
    }

    /// A seat's worth by Kaplan and Rubens's "four Cs" count, times 100.
    pub fn cccc(seat: Seat) -> Expr {
        // The scale gives 100 for every doubleton, but the hand's first earns nothing, so 100
        // comes off. A hand with no short suit at all loses 50.
        let is_flat = Expr::shape(seat, |shape| pattern(shape) == [4, 3, 3, 3]);
        let deduction = is_flat.choose(Expr::number(50), Expr::number(100));
        let by_suits = Expr::tally(seat, Scale::CCCC, None);
        deduction
            .and_then(|deduction| by_suits.join(Operator::Subtract, deduction))
            .expect("two levels are within the limit")
    }

    /// How many tricks a declarer takes with perfect play. See [`Answers`](crate::bridge::Answers).
    pub fn tricks(declarer: Seat, strain: Strain) -> Expr {
        Expr::leaf(Node::Tricks(declarer, strain))
    }

    /// Declarer's score for taking this many tricks. More than 13 count as 13, and fewer than
    /// none as none.
    ///
    /// # Errors
    /// As for [`Expr::join`].
    pub fn score(self, contract: Contract, vulnerability: Vulnerability) -> Result<Expr, Error> {
        Expr::nest(Node::Convert(Conversion::Score(contract, vulnerability), self))
    }

    /// The IMPs for this difference in score.
    ///
    /// # Errors
    /// As for [`Expr::join`].
    pub fn imps(self) -> Result<Expr, Error> {
        Expr::nest(Node::Convert(Conversion::Imps, self))
    }

    /// A random number from 0 towards this one, and short of it, or 0 if this is 0. Each use of
    /// the result, or of a copy, is drawn afresh.
    ///
    /// # Errors
    /// As for [`Expr::join`].
    pub fn random(self) -> Result<Expr, Error> {
        Expr::nest(Node::Random(self))
    }

    /// This, an operator, and another.
    ///
    /// # Errors
    /// Past 1,000 levels of nesting, where each operator in a row is a level.
    pub fn join(self, operator: Operator, other: Expr) -> Result<Expr, Error> {
        Expr::nest(Node::Join(operator, self, other))
    }

    /// 1 where this is 0, and otherwise 0.
    ///
    /// # Errors
    /// As for [`Expr::join`].
    pub fn negated(self) -> Result<Expr, Error> {
        self.join(Operator::Equal, Expr::number(0))
    }

    /// The value of `then` where this holds, and of `otherwise` where it does not.
    ///
    /// # Errors
    /// As for [`Expr::join`].
    pub fn choose(self, then: Expr, otherwise: Expr) -> Result<Expr, Error> {
        Expr::nest(Node::Choose(self, then, otherwise))
    }

    /// An expression that has no operands.
    fn leaf(node: Node) -> Expr {
        Expr { counts_tricks: matches!(node, Node::Tricks(..)), node: Arc::new(node), depth: 0 }
    }

    /// An expression that has operands, unless it would be too deep.
    fn nest(node: Node) -> Result<Expr, Error> {
        let operands: &[&Expr] = match &node {
            Node::Join(_, left, right) => &[left, right],
            Node::Choose(test, then, otherwise) => &[test, then, otherwise],
            Node::Convert(_, operand) | Node::Random(operand) => &[operand],
            _ => &[],
        };
        let depth = 1 + operands.iter().map(|operand| operand.depth).max().unwrap_or(0);
        let counts_tricks = operands.iter().any(|operand| operand.counts_tricks);
        if depth > DEEPEST {
            return Err(Error::limit("the limit is 1,000 operators, one inside or after another"));
        }
        Ok(Expr { node: Arc::new(node), depth, counts_tricks })
    }
}

/// It shows no parts, since shared ones can make an expression far too long to write out.
impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Expr").field("depth", &self.depth).finish_non_exhaustive()
    }
}
