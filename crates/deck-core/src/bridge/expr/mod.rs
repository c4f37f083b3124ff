//! Expressions over a whole deal: the one form that scripts and descriptions both take.
//!
//! An [`Expr`] is a tree. To be worked out quickly, it is laid out as a [`Program`]: a list of
//! parts, in which a part's *place* is its index. A *tally* is a part that adds something up over
//! a seat's cards, such as points or spades, by a [`Scale`].

mod answers;
mod evaluator;
mod operator;
mod program;
mod scale;
mod tree;

pub use answers::Answers;
pub use evaluator::Evaluator;
pub use operator::Operator;
pub(super) use operator::Range;
pub(super) use program::{Cost, Part, Program, ScaleTable};
pub(super) use scale::HOLDINGS;
pub use scale::Scale;
pub use tree::Expr;
