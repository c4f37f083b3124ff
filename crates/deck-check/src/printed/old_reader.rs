//! Turns the deals of the reader in `deck-formats` into ours.

use std::sync::{Arc, OnceLock};

use deck_core::{Card, CardSet};
use deck_formats::printed::{self, Reader};
use itertools::Itertools;

use super::dealt::{Dealt, Form, Name};

pub(crate) fn converted(reader: Reader<printed::Dealt>) -> Reader<Dealt> {
    let form = OnceLock::new();
    reader.map(move |old| {
        let (form, names) = form.get_or_init(|| form_of(&old));
        let name = |card: &Card| names[card.index()];
        let piles = old.hands.iter().flatten().chain(&old.kitty).map(name).collect();
        let order = old.order.iter().flatten().map(name).collect();
        Dealt { form: Arc::clone(form), piles, order }
    })
}

fn form_of(old: &printed::Dealt) -> (Arc<Form>, [u8; 54]) {
    let pack = if old.kitty.is_empty() { CardSet::STANDARD } else { CardSet::WITH_JOKERS };
    let decks = if old.hands[0].len() == 25 { 2 } else { 1 };
    let is_known = old.names.unknown.is_empty() && !old.names.lack_suits;
    let text = |card: Card| match (old.names.unknown.get(card.index()), card.rank()) {
        (Some(name), _) => name.clone(),
        (None, Some(rank)) if old.names.lack_suits => rank.to_string(),
        (None, _) => format!("{card:#}"),
    };
    let mut names = Vec::<Name>::new();
    let mut places = [0; 54];
    for card in pack.iter().sorted_by_key(|&card| {
        text(card).parse().ok().filter(|_: &u64| !is_known && !old.names.lack_suits)
    }) {
        let place = names.iter().position(|name| name.text == text(card)).unwrap_or_else(|| {
            names.push(Name { text: text(card), card: is_known.then_some(card), copies: 0 });
            names.len() - 1
        });
        names[place].copies += decks;
        places[card.index()] = place as u8;
    }
    let sizes = old.hands.iter().chain([&old.kitty]).map(Vec::len).filter(|&size| size > 0);
    (Arc::new(Form { names, sizes: sizes.collect(), is_games_own: true }), places)
}
