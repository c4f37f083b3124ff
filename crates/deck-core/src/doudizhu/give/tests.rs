//! Gifts to the landlord, against every way in which the threes can fall.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Gift, Holder};
use crate::doudizhu::table::Table;
use crate::doudizhu::{Deal, Dealer, Landlord};
use crate::testing::{follows, is_uniform};
use crate::{Card, Seed};

fn gifts(text: &str) -> Vec<Gift> {
    text.split(' ').map(|gift| gift.parse().unwrap()).collect()
}

/// Who holds each three, in the pack's order. Twins and the last two suits are not told apart.
fn blurred(mut holders: Vec<usize>) -> Vec<usize> {
    let twins = holders.len() / 4;
    holders[..twins].sort();
    holders[twins..2 * twins].sort();
    holders[2 * twins..].sort();
    holders
}

fn holders_of_threes(deal: &Deal) -> Vec<usize> {
    let mut holders = Vec::new();
    for three in 0..4 * deal.table.decks() {
        holders.push(deal.piles.iter().position(|pile| pile & (1 << three) != 0).unwrap());
    }
    blurred(holders)
}

/// Whether a gift is met when the threes fall to these holders, with the landlord at `seat`.
fn is_met(gift: &Gift, holders: &[usize], table: Table, seat: usize) -> bool {
    let theirs = holders.iter().positions(|&holder| match gift.holder {
        Holder::Player(player) => holder + 1 == player,
        Holder::Kitty => holder == table.players,
        Holder::Landlord => holder == seat || holder == table.players,
    });
    let theirs = theirs.collect_vec();
    theirs.len() >= gift.wishes.len()
        && gift.wishes.iter().all(|wish| {
            let held = theirs.iter().filter(|&&card| wish.is_met_by(table.place(card))).count();
            let asked = gift.wishes.iter().filter(|&other| other == wish).count();
            held >= asked
        })
}

/// The chance of each fall of the threes in which all the gifts hold, up to a common factor.
fn weights(table: Table, seat: usize, gifts: &[Gift]) -> HashMap<Vec<usize>, f64> {
    let falls = (0..4 * table.decks()).map(|_| 0..=table.players).multi_cartesian_product();
    let mut weights = HashMap::new();
    for holders in
        falls.filter(|holders| gifts.iter().all(|gift| is_met(gift, holders, table, seat)))
    {
        let mut room =
            (0..=table.players).map(|holder| table.turns(holder).count() as f64).collect_vec();
        let mut ways = 1.0;
        for &holder in &holders {
            ways *= room[holder];
            room[holder] -= 1.0;
        }
        *weights.entry(blurred(holders)).or_default() += ways;
    }
    weights
}

#[test]
fn every_deal_that_keeps_a_promise_to_the_landlord_is_equally_likely_by_either_plan() {
    for (players, text) in [
        (3, "landlord=3"),
        (3, "landlord=S3,3 1=3"),
        (3, "landlord=S3 kitty=3"),
        (3, "landlord=S3,H3 2=3 3=3"),
        (3, "landlord=333 kitty=H3 2=3"),
        (3, "landlord=S3,33 2=H3"),
        (4, "landlord=S3,S3,H3,33 kitty=S3 4=3"),
        (4, "landlord=S3,H3,333 kitty=3 2=3 1=H3"),
    ] {
        let gifts = gifts(text);
        let weights = weights(Table { players }, 1, &gifts);
        let dealer = Dealer::new(players, Some(Landlord::Player(2)), &gifts).unwrap();
        for plan in &dealer.giver.unwrap().plans {
            let is_fair = follows(&weights, |rng| holders_of_threes(&plan.try_until_kept(rng)));
            assert!(is_fair, "{text}");
        }
    }
}

#[test]
fn giving_to_the_landlords_seat_or_plain_stacking_would_not_pass() {
    let weights = weights(Table { players: 3 }, 0, &gifts("landlord=33"));
    let seat = Dealer::new(3, None, &gifts("1=33")).unwrap();
    let landlord = Dealer::new(3, None, &gifts("landlord=33")).unwrap();
    assert!(!follows(&weights, |rng| holders_of_threes(&seat.deal(rng).unwrap())));
    assert!(follows(&weights, |rng| holders_of_threes(&landlord.deal(rng).unwrap())));
    let plan = &landlord.giver.unwrap().plans[0];
    assert!(!follows(&weights, |rng| holders_of_threes(&plan.stack_and_shuffle(rng))));
}

#[test]
fn a_face_up_card_makes_anyone_the_landlord_and_the_gift_lies_anywhere() {
    let dealer = Dealer::new(3, Some(Landlord::FaceUp), &gifts("landlord=R")).unwrap();
    // The turn that is face up, and which of the landlord's twenty cards is the joker.
    assert!(is_uniform(51 * 20, |rng| {
        let deal = dealer.deal(rng).unwrap();
        let face_up = deal.shuffled().position(|card| Some(card) == deal.face_up()).unwrap();
        let joker = deal.shuffled().position(|card| card == Card::BIG_JOKER).unwrap();
        let landlord = deal.landlord().unwrap();
        assert!(face_up % 3 + 1 == landlord && deal.hand(landlord).contains(&Card::BIG_JOKER));
        (face_up, joker)
    }));
}

#[test]
fn all_twenty_cards_may_be_given_and_any_three_are_the_kitty() {
    let all = "landlord=33334444555566667777";
    let dealer = Dealer::new(3, None, &gifts(all)).unwrap();
    assert!(is_uniform(20 * 19, |rng| dealer.deal(rng).unwrap().kitty().skip(1).collect_vec()));
    let dealer = Dealer::new(3, None, &gifts(&format!("{all} kitty=377"))).unwrap();
    let deal = dealer.deal(&mut Seed::from(1).rng(1)).unwrap();
    assert_eq!((deal.pile(1), deal.landlord()), ((1 << 20) - 1, Some(1)));
}
