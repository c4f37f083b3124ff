//! A script that has been read.

use deck_core::bridge::{Expr, Seat, Vulnerability};
use deck_core::{Error, Seed};

use super::actions::{Action, Print};
use super::expression::Names;
use super::tokens::Tokens;

/// What a script asks for. The default is the empty script.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Script {
    /// What each deal must meet: the cards that are predealt, and the last condition.
    pub conditions: Vec<Expr>,
    /// How many deals its first `produce` asks for.
    pub produce: Option<u64>,
    /// Who deals every board.
    pub dealer: Option<Seat>,
    /// Who is vulnerable on every board.
    pub vulnerability: Option<Vulnerability>,
    /// The name of the event, from DealerV2's `title`.
    pub title: Option<String>,
    /// The seed to deal from unless another is given, from DealerV2's `seed`.
    pub seed: Option<Seed>,
    /// There are none without an `action` statement.
    pub(super) actions: Option<Vec<Action>>,
    pub(super) names: Names,
}

impl Script {
    /// Reads one more expression, which may use the script's variables and point counts.
    ///
    /// # Errors
    /// At the first mistake, with a caret under it.
    pub fn expression(&self, text: &str) -> Result<Expr, Error> {
        let tokens = &mut Tokens::new(text.as_bytes(), false)?;
        let expr = self.names.read_expression(tokens)?;
        if tokens.is_at_end() { Ok(expr) } else { Err(tokens.expected("an operator, or the end")) }
    }

    /// The variable that has this name.
    pub fn variable(&self, name: &str) -> Option<&Expr> {
        self.names.variable(name)
    }

    /// What its actions work out on each deal, in order.
    pub fn observed(&self) -> Vec<Expr> {
        self.actions.iter().flatten().flat_map(Action::expressions).collect()
    }

    /// Its first way of printing deals. There is none if its actions print no deal.
    pub fn print(&self) -> Option<Print> {
        let Some(actions) = &self.actions else { return Some(Print::Hands(Seat::ALL.into())) };
        Some(match actions.iter().find_map(Action::print)? {
            Print::Hands(_) => Print::Hands(self.seats_shown()),
            print => print.clone(),
        })
    }

    /// The hands that its actions print for people, or all four if they print none in that way.
    pub fn seats_shown(&self) -> Vec<Seat> {
        let mut named: Vec<Seat> = Vec::new();
        for action in self.actions.iter().flatten() {
            if let Some(Print::Hands(seats)) = action.print() {
                named.extend(seats);
            }
        }
        Seat::ALL.into_iter().filter(|seat| named.is_empty() || named.contains(seat)).collect()
    }
}
