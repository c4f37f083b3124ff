//! Reads a script, statement by statement.

use std::str::FromStr;

use deck_core::bridge::{Expr, Hand, Operator, Scale, Seat};
use deck_core::text::quote;
use deck_core::{Card, CardSet, Error, Seed, Suit};
use itertools::Itertools;

use super::expression::{Names, operator};
use super::functions::{self, Counts, read_seat};
use super::keywords::is_keyword;
use super::parsed::Script;
use super::tokens::Tokens;

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Script, Error> {
        Script::from_bytes(text.as_bytes())
    }
}

impl Script {
    /// Reads a file's bytes: UTF-8, or UTF-16 with a byte-order mark. Comments may hold any bytes.
    ///
    /// # Errors
    /// At the first mistake, with its line and a caret under it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Script, Error> {
        let (script, counts) = Script::read_with(Counts::default(), bytes)?;
        if counts == Counts::default() {
            return Ok(script);
        }
        // A point count holds for the whole script, the lines above it included, so read it again.
        let (script, _) = Script::read_with(counts, bytes)?;
        Ok(script)
    }

    /// Reads a script that counts points in this way, and gives also the counts that it sets.
    fn read_with(counts: Counts, bytes: &[u8]) -> Result<(Script, Counts), Error> {
        let script = Script { names: Names { counts, ..Names::default() }, ..Script::default() };
        script.read_statements(&mut Tokens::new(bytes, true)?)
    }

    /// Reads to the end. Of several conditions, only the last counts.
    fn read_statements(mut self, tokens: &mut Tokens) -> Result<(Script, Counts), Error> {
        let mut condition = None;
        let mut counts = Counts::default();
        let mut predealt = CardSet::EMPTY;
        while !tokens.is_at_end() {
            if tokens.ahead(1) == "=" {
                self.read_variable(tokens)?;
            } else if self.variable(tokens.peek()).is_some() {
                condition = Some(self.names.read_expression(tokens)?);
            } else if tokens.take("generate") {
                tokens.number::<u128>("a number of deals")?;
            } else if tokens.take("produce") {
                let deals = tokens.number("a number of deals")?;
                if self.produce.is_none() && deals > 0 {
                    self.produce = Some(deals);
                }
            } else if tokens.take("title") {
                self.title = Some(read_title(tokens)?).filter(|title| !title.is_empty());
            } else if tokens.take("seed") {
                let seed = tokens.expect_as("a seed, such as 42", |word| word.parse().ok())?;
                // To DealerV2, 0 asks for a fresh seed.
                self.seed = Some(seed).filter(|&seed| seed != Seed::from(0));
            } else if tokens.take("vulnerable") {
                self.vulnerability =
                    Some(tokens.expect_as("none, ns, ew or all", |word| word.parse().ok())?);
            } else if tokens.take("dealer") {
                self.dealer = Some(read_seat(tokens)?);
            } else if tokens.take("predeal") {
                self.read_predeal(tokens, &mut predealt)?;
            } else if tokens.take("pointcount") {
                counts.hcp = read_scale(tokens)?;
            } else if tokens.take("altcount") {
                let number = tokens.expect_as("a count's number, from 0 to 9", |word| {
                    word.parse().ok().filter(|number: &usize| *number < counts.alternates.len())
                })?;
                counts.alternates[number] = read_scale(tokens)?;
            } else if tokens.take("action") {
                self.actions = Some(self.names.read_actions(tokens)?);
            } else {
                tokens.take("condition");
                condition = Some(self.names.read_expression(tokens)?);
            }
        }
        self.conditions.extend(condition);
        Ok((self, counts))
    }

    /// Reads `name = expression`.
    fn read_variable(&mut self, tokens: &mut Tokens) -> Result<(), Error> {
        let name = tokens.peek().to_string();
        // Only the lower-case spelling is reserved.
        let is_reserved = is_keyword(&name)
            || name == name.to_lowercase() && self.names.counts.is_function(&name);
        if !name.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_') {
            return Err(tokens.expected("a variable's name"));
        } else if is_reserved || self.names.variables.contains_key(&name) {
            let why = if is_reserved { "a reserved word" } else { "defined already" };
            let message =
                format!("{} is {why}: expected a new name, or '==' to compare", quote(&name));
            return Err(tokens.mistake(tokens.at, message));
        }
        // Past the name and the `=`.
        tokens.at += 2;
        let value = self.names.read_expression(tokens)?;
        self.names.variables.insert(name, value);
        Ok(())
    }

    /// Seats with their holdings, and lengths such as `spades(north) == 1`.
    fn read_predeal(&mut self, tokens: &mut Tokens, predealt: &mut CardSet) -> Result<(), Error> {
        let first = tokens.at;
        loop {
            if let Some(seat) = tokens.take_as(functions::seat) {
                tokens.take(",");
                self.read_holdings(seat, tokens, predealt)?;
            } else if is_length(tokens) {
                let length = self.names.read_function(tokens)?;
                tokens.expect("==")?;
                let cards = Expr::number(tokens.number("a length")?);
                self.conditions.push(length.join(Operator::Equal, cards)?);
                tokens.take(",");
            } else if tokens.at == first {
                return Err(
                    tokens.expected("a seat and its cards, or a length such as spades(north) == 1")
                );
            } else {
                return Ok(());
            }
        }
    }

    /// Reads one seat's holdings, such as `SAQ5, HK2`.
    fn read_holdings(
        &mut self,
        seat: Seat,
        tokens: &mut Tokens,
        predealt: &mut CardSet,
    ) -> Result<(), Error> {
        loop {
            let place = tokens.at;
            for card in tokens.expect_as("a holding such as SAQ5", holding)? {
                if !predealt.insert(card) {
                    return Err(tokens.mistake(place, format!("the card {card} is predealt twice")));
                }
                self.conditions.push(Expr::has_card(seat, card));
            }
            let has_comma = tokens.take(",");
            if !has_comma || functions::seat(tokens.peek()).is_some() || is_length(tokens) {
                return Ok(());
            }
        }
    }
}

/// A string, as one line.
fn read_title(tokens: &mut Tokens) -> Result<String, Error> {
    if tokens.peek().contains(char::REPLACEMENT_CHARACTER) {
        return Err(tokens.mistake(tokens.at, "the title is not UTF-8: save the script as UTF-8"));
    }
    let title = tokens.string().ok_or_else(|| tokens.expected("a title in quotes"))?;
    Ok(title.lines().map(str::trim).filter(|line| !line.is_empty()).join(" "))
}

/// Whether `spades(north) == 1` comes next, and is not the start of a longer condition.
fn is_length(tokens: &Tokens) -> bool {
    let [suit, bracket, _seat, _bracket, sign, length, after] =
        std::array::from_fn(|places| tokens.ahead(places));
    let goes_on = operator(after).is_some() || after == "?";
    functions::suit(suit).is_some()
        && bracket == "("
        && sign == "=="
        && length.parse::<u8>().is_ok()
        && !goes_on
}

/// The cards of a word such as `SAQ5`, or of one card in any spelling.
fn holding(word: &str) -> Option<Vec<Card>> {
    if let Ok(card) = word.parse::<Card>() {
        let is_joker = card.suit().is_none();
        return if is_joker { None } else { Some(vec![card]) };
    }
    // It must begin with its suit.
    Suit::read(word)?;
    Some(word.parse::<Hand>().ok()?.cards().collect())
}

/// What each card is worth, from the ace down.
fn read_scale(tokens: &mut Tokens) -> Result<Scale, Error> {
    let mut values = Vec::new();
    while tokens.peek().starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') {
        if values.len() == 13 {
            return Err(tokens
                .mistake(tokens.at, "expected no more than 13 values, from the ace to the two"));
        }
        values.push(tokens.number("a value from -32768 to 32767")?);
    }
    Ok(Scale::from_the_ace(&values))
}
