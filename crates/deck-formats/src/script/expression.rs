//! Reads an expression, with C's order of operators.

use std::collections::HashMap;

use deck_core::Error;
use deck_core::bridge::{Expr, Operator};
use deck_core::text::quote;

use super::functions::Counts;
use super::keywords::{is_keyword, of_dealer_v2};
use super::tokens::Tokens;

/// The deepest that brackets and signs may nest, which bounds the recursion.
const DEEPEST: usize = 200;

/// An operator and how tightly it binds.
pub(super) fn operator(token: &str) -> Option<(Operator, u8)> {
    Some(match token.to_ascii_lowercase().as_str() {
        "||" | "or" => (Operator::Or, 1),
        "&&" | "and" => (Operator::And, 2),
        "==" => (Operator::Equal, 3),
        "!=" => (Operator::NotEqual, 3),
        "<" => (Operator::Less, 4),
        "<=" => (Operator::LessOrEqual, 4),
        ">" => (Operator::Greater, 4),
        ">=" => (Operator::GreaterOrEqual, 4),
        "+" => (Operator::Add, 5),
        "-" => (Operator::Subtract, 5),
        "*" => (Operator::Multiply, 6),
        "/" => (Operator::Divide, 6),
        "%" => (Operator::Remainder, 6),
        _ => return None,
    })
}

/// What a script has defined so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    pub variables: HashMap<String, Expr>,
    pub counts: Counts,
}

impl Names {
    /// The value of the variable that has this name.
    pub fn variable(&self, name: &str) -> Option<&Expr> {
        self.variables.get(name)
    }

    /// A choice such as `a ? b : c`, or anything that binds tighter.
    pub fn read_expression(&self, tokens: &mut Tokens) -> Result<Expr, Error> {
        let condition = self.joined(tokens, 1)?;
        let at = tokens.at;
        if tokens.peek() == "=" {
            return Err(tokens.expected("'==' to compare"));
        } else if !tokens.take("?") {
            return Ok(condition);
        }
        let then = nested(tokens, |tokens| self.read_expression(tokens))?;
        tokens.expect(":")?;
        let otherwise = nested(tokens, |tokens| self.read_expression(tokens))?;
        condition.choose(then, otherwise).map_err(|why| tokens.mistake(at, why))
    }

    /// Operands joined by operators that bind at least so tightly.
    fn joined(&self, tokens: &mut Tokens, loosest: u8) -> Result<Expr, Error> {
        let mut left = self.operand(tokens)?;
        // `Or = 1` on the next line defines a variable.
        while tokens.ahead(1) != "="
            && let Some((operator, binding)) =
                tokens.take_as(|token| operator(token).filter(|&(_, binding)| binding >= loosest))
        {
            let at = tokens.at - 1;
            let right = self.joined(tokens, binding + 1)?;
            left = left.join(operator, right).map_err(|why| tokens.mistake(at, why))?;
        }
        Ok(left)
    }

    /// A function with its arguments.
    pub fn read_function(&self, tokens: &mut Tokens) -> Result<Expr, Error> {
        self.counts.read_function(tokens, |argument| {
            nested(argument, |tokens| self.read_expression(tokens))
        })
    }

    /// What an operator applies to: a variable, a number, a function, or an expression in brackets
    /// or after a sign.
    fn operand(&self, tokens: &mut Tokens) -> Result<Expr, Error> {
        let at = tokens.at;
        if let Some(variable) = tokens.take_as(|name| self.variable(name)) {
            Ok(variable.clone())
        } else if tokens.take("(") {
            let inner = nested(tokens, |tokens| self.read_expression(tokens))?;
            tokens.expect(")")?;
            Ok(inner)
        } else if tokens.take("!") || tokens.take("not") {
            let operand = nested(tokens, |tokens| self.operand(tokens))?;
            operand.negated().map_err(|why| tokens.mistake(at, why))
        } else if tokens.take("-") {
            let operand = nested(tokens, |tokens| self.operand(tokens))?;
            Expr::number(0).join(Operator::Subtract, operand).map_err(|why| tokens.mistake(at, why))
        } else if tokens.peek().starts_with(|letter: char| letter.is_ascii_digit()) {
            tokens.number("a whole number below 2^63").map(Expr::number)
        } else if self.counts.is_function(tokens.peek()) {
            self.read_function(tokens)
        } else if tokens.peek().starts_with(char::is_alphabetic)
            && !is_keyword(tokens.peek())
            && of_dealer_v2(tokens.peek()).is_none()
        {
            let name = quote(tokens.peek());
            Err(tokens.mistake(
                at,
                format_args!("{name} is neither a function nor a variable defined before it"),
            ))
        } else {
            Err(tokens.expected("a number, a variable, or a function such as hcp(north)"))
        }
    }
}

/// Calls `read` one level deeper, unless that is too deep.
fn nested(
    tokens: &mut Tokens,
    read: impl FnOnce(&mut Tokens) -> Result<Expr, Error>,
) -> Result<Expr, Error> {
    if tokens.depth == DEEPEST {
        return Err(
            tokens.mistake(tokens.at, format_args!("the limit is {DEEPEST} levels of nesting"))
        );
    }
    tokens.depth += 1;
    let expr = read(tokens)?;
    tokens.depth -= 1;
    Ok(expr)
}
