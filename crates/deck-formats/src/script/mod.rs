//! Scripts in the language of Hans van Staveren's `dealer`, as Debian's manual describes it.
//!
//! ```
//! use deck_core::Seed;
//! use deck_core::bridge::{Dealer, Seat, points};
//! use deck_formats::script::Script;
//!
//! let script: Script = "slam = hcp(north) + hcp(south) >= 37  condition slam".parse()?;
//! let dealer = Dealer::with_conditions([None; 4], &script.conditions)?;
//! let deal = dealer.deal(&mut Seed::from(1).rng(1))?;
//! assert!(points(deal.hand(Seat::East) | deal.hand(Seat::West)) <= 3);
//! # Ok::<(), deck_core::Error>(())
//! ```

mod actions;
mod expression;
mod functions;
mod statements;
mod summary;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::HashMap;
use std::str::FromStr;

use actions::Action;
use deck_core::Error;
use deck_core::bridge::{Expr, Seat, Vulnerability};
use functions::Counts;
pub use summary::{Bin, Statistic, Summary};
use tokens::Tokens;

/// What a script asks for. The default is the empty script.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Script {
    /// What each deal must meet: the cards that are predealt, and the last condition.
    pub conditions: Vec<Expr>,
    /// How many deals it asks for.
    pub produce: Option<u64>,
    /// Who deals every board.
    pub dealer: Option<Seat>,
    /// Who is vulnerable on every board.
    pub vulnerability: Option<Vulnerability>,
    /// There are none without an `action` statement.
    actions: Option<Vec<Action>>,
    variables: HashMap<String, Expr>,
    counts: Counts,
}

/// How a script has its deals printed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Print {
    /// For people, with only these hands: `printall`, `printew` and `print`.
    Hands(Vec<Seat>),
    /// `printoneline` and `printcompact`.
    Compact,
    /// `printpbn`.
    Pbn,
}

impl Script {
    /// Reads a file's bytes: UTF-8, or UTF-16 with a byte-order mark. Comments may hold any bytes.
    ///
    /// # Errors
    /// At the first mistake, with its line and a caret under it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Script, Error> {
        encoding_rs::UTF_8.decode(bytes).0.parse()
    }

    /// Reads one more expression, which may use the script's variables and point counts.
    ///
    /// # Errors
    /// At the first mistake, with a caret under it.
    pub fn expression(&self, text: &str) -> Result<Expr, Error> {
        let tokens = &mut Tokens::new(text, false)?;
        let expr = self.read_expression(tokens)?;
        if tokens.is_at_end() { Ok(expr) } else { Err(tokens.expected("an operator, or the end")) }
    }

    /// The variable that has this name.
    pub fn variable(&self, name: &str) -> Option<&Expr> {
        self.variables.get(name)
    }

    /// Its first way of printing deals, with every hand that any action shows. There is none if
    /// its actions print no deal.
    pub fn print(&self) -> Option<Print> {
        let Some(actions) = &self.actions else { return Some(Print::Hands(Seat::ALL.into())) };
        let prints = || actions.iter().filter_map(Action::print);
        let is_shown = |seat: &Seat| {
            prints().any(
                |print| if let Print::Hands(seats) = print { seats.contains(seat) } else { true },
            )
        };
        Some(match prints().next()? {
            Print::Hands(_) => Print::Hands(Seat::ALL.into_iter().filter(is_shown).collect()),
            print => print.clone(),
        })
    }
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Script, Error> {
        let read =
            |counts| Script { counts, ..Script::default() }.read_all(&mut Tokens::new(text, true)?);
        let (script, counts) = read(Counts::default())?;
        // A point count holds for the whole script, the lines above it included.
        if counts == script.counts { Ok(script) } else { Ok(read(counts)?.0) }
    }
}
