//! Reads what a script does with each deal.

use std::ops::RangeInclusive;

use deck_core::Error;
use deck_core::bridge::{Expr, Seat};

use super::expression::Names;
use super::functions::read_seat;
use super::keywords::{ACTIONS, is_keyword};
use super::tokens::Tokens;

/// The most values that the frequencies of a script may tell apart between them.
const MOST_VALUES: u128 = 100_000;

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

/// One thing that is done with each deal.
#[derive(Clone, Debug)]
pub(super) enum Action {
    Print(Print),
    /// A string in `printes`.
    Text(String),
    /// An expression in `printes`.
    Value(Expr),
    /// A label, and what to average.
    Average(String, Expr),
    /// A label, and one expression or two to count together, each with its bounds.
    Frequency(String, Vec<(Expr, RangeInclusive<i64>)>),
}

impl Action {
    /// What it works out on each deal.
    pub fn expressions(&self) -> Vec<Expr> {
        match self {
            Action::Value(expr) | Action::Average(_, expr) => vec![expr.clone()],
            Action::Frequency(_, axes) => axes.iter().map(|(expr, _)| expr.clone()).collect(),
            Action::Print(_) | Action::Text(_) => Vec::new(),
        }
    }

    /// How it prints the deal, if it does.
    pub fn print(&self) -> Option<&Print> {
        if let Action::Print(print) = self { Some(print) } else { None }
    }
}

impl Names {
    /// Reads the list after `action`, which may be empty or end with a comma.
    pub(super) fn read_actions(&self, tokens: &mut Tokens) -> Result<Vec<Action>, Error> {
        let mut actions = Vec::new();
        let mut values = 0;
        // `Average = 1` on the next line defines a variable.
        while tokens.ahead(1) != "="
            && let Some(name) = self.action_name(tokens.peek())
        {
            tokens.at += 1;
            match name {
                "average" => {
                    let label = tokens.string().unwrap_or_default();
                    actions.push(Action::Average(label, self.read_expression(tokens)?));
                }
                "frequency" => actions.push(self.read_frequency(tokens, &mut values)?),
                "printes" => self.read_pieces(tokens, &mut actions)?,
                _ => self.read_print(name, tokens, &mut actions)?,
            }
            if !tokens.take(",") && self.action_name(tokens.peek()).is_some() {
                return Err(tokens.expected("a comma between two actions"));
            }
        }
        Ok(actions)
    }

    /// The action that a word names, unless it is a variable's name.
    fn action_name(&self, word: &str) -> Option<&'static str> {
        ACTIONS
            .into_iter()
            .find(|name| name.eq_ignore_ascii_case(word) && self.variable(word).is_none())
    }

    /// Reads what follows the name of an action that prints the deal.
    fn read_print(
        &self,
        name: &str,
        tokens: &mut Tokens,
        actions: &mut Vec<Action>,
    ) -> Result<(), Error> {
        let print = match name {
            "printall" => Print::Hands(Seat::ALL.into()),
            "printew" => Print::Hands(vec![Seat::East, Seat::West]),
            "printpbn" => Print::Pbn,
            "print" => {
                tokens.expect("(")?;
                let mut seats = vec![read_seat(tokens)?];
                while tokens.take(",") {
                    seats.push(read_seat(tokens)?);
                }
                tokens.expect(")")?;
                Print::Hands(seats)
            }
            _ => Print::Compact,
        };
        // `printoneline` and `printcompact` may be given a value to print too.
        let has_value = tokens.peek() == "(" || self.counts.is_function(tokens.peek());
        if print == Print::Compact && has_value {
            actions.push(Action::Value(self.read_expression(tokens)?));
            actions.push(Action::Text("\n".into()));
        }
        actions.push(Action::Print(print));
        Ok(())
    }

    /// The list of `printes`, which the manual gives with no brackets and the program with them.
    fn read_pieces(&self, tokens: &mut Tokens, actions: &mut Vec<Action>) -> Result<(), Error> {
        let has_bracket = tokens.take("(");
        loop {
            if let Some(text) = tokens.string() {
                actions.push(Action::Text(text));
            } else if tokens.take("\\n") {
                actions.push(Action::Text("\n".into()));
            } else {
                actions.push(Action::Value(self.read_expression(tokens)?));
            }
            // With no bracket, a comma may also lead to the next action, or end the statement.
            let after_comma = tokens.ahead(1);
            let is_list_over =
                after_comma.is_empty() || is_keyword(after_comma) && after_comma != "not";
            if !has_bracket && is_list_over || !tokens.take(",") {
                break;
            }
        }
        if has_bracket {
            tokens.expect(")")?;
        }
        Ok(())
    }

    /// Reads `"label" (hcp(north), 0, 20)`, which may have a second expression with its bounds.
    fn read_frequency(
        &self,
        tokens: &mut Tokens,
        values_so_far: &mut u128,
    ) -> Result<Action, Error> {
        let label = tokens.string().unwrap_or_default();
        let mut axes = Vec::new();
        let mut values = 1;
        tokens.expect("(")?;
        while axes.is_empty() || axes.len() == 1 && tokens.take(",") {
            let expr = self.read_expression(tokens)?;
            tokens.expect(",")?;
            let low: i64 = tokens.number("a lower bound")?;
            tokens.expect(",")?;
            let high: i64 = tokens.number("an upper bound")?;
            if high < low {
                return Err(tokens.mistake(tokens.at - 1, "expected the lower bound first"));
            }
            values *= u128::from(high.abs_diff(low)) + 1;
            if *values_so_far + values > MOST_VALUES {
                let message = "the limit is 100,000 values in all frequencies";
                return Err(tokens.mistake(tokens.at - 1, message));
            }
            axes.push((expr, low..=high));
        }
        tokens.expect(")")?;
        *values_so_far += values;
        Ok(Action::Frequency(label, axes))
    }
}
