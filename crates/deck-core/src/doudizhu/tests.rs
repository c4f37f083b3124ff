use std::collections::HashMap;

use itertools::{Itertools, assert_equal};
use proptest::prelude::*;

use super::*;
use crate::counting::binomial;
use crate::testing::{follows, is_uniform, seeded};
use crate::{Card, Deck, Rank, Seed};

fn dealer(players: usize, gifts: &[&str]) -> Dealer {
    let gifts = gifts.iter().map(|gift| gift.parse().unwrap()).collect_vec();
    Dealer::new(players, None, &gifts).unwrap()
}

/// How many threes player 1 holds.
fn threes(deal: Deal) -> usize {
    deal.hand(1).filter(|card| card.rank() == Some(Rank::Three)).count()
}

fn first_hand(deal: &Deal) -> Vec<Card> {
    deal.hands().next().unwrap().collect()
}

#[test]
fn the_deal_is_a_plain_shuffle_deal_and_sort() {
    for ((players, decks, each), number) in
        [(3, 1, 17), (4, 2, 25)].into_iter().cartesian_product(1..200)
    {
        let mut deck: Deck = ORDER.iter().flat_map(|&card| vec![card; decks]).collect();
        deck.shuffle(&mut Seed::from(5).rng(number));
        let mut hands = deck.deal(players, each).unwrap();
        for hand in &mut hands {
            hand.sort_by_key(|card| ORDER.iter().position(|other| other == card));
        }
        let deal = dealer(players, &[]).deal(&mut Seed::from(5).rng(number)).unwrap();
        assert_equal(deal.hands().map(Vec::from_iter), hands);
        assert_eq!(deal.kitty().collect_vec(), deck.cards());
    }
}

#[test]
fn every_deal_that_holds_a_gift_is_equally_likely_unlike_plain_stacking() {
    for (players, decks, size) in [(3, 1, 17), (4, 2, 25)] {
        // Hands with at least two threes, by how many threes they hold.
        let mut weights = HashMap::new();
        for held in 2..=4 * decks {
            weights.insert(
                held,
                (binomial(4 * decks, held) * binomial(50 * decks, size - held)) as f64,
            );
        }
        let dealer = dealer(players, &["1=33"]);
        assert!(follows(&weights, |rng| threes(dealer.deal(rng).unwrap())));
        let stacking_all = &dealer.giver.as_ref().unwrap().plans[0];
        assert!(!follows(&weights, |rng| threes(stacking_all.stack_and_shuffle(rng))));
        assert!(!follows(&weights, |rng| threes(
            dealer.giver.as_ref().unwrap().plans[0].stack_and_shuffle(rng)
        )));
    }
}

#[test]
fn names_and_ranks_mix_fairly_with_twin_cards() {
    // Hands with a ♠3 and another three, by their numbers of ♠3s and of other threes.
    let mut weights = HashMap::new();
    for (spades, others) in (1..=2).cartesian_product(0..=6) {
        if spades + others >= 2 {
            let ways =
                binomial(2, spades) * binomial(6, others) * binomial(100, 25 - spades - others);
            weights.insert((spades, others), ways as f64);
        }
    }
    let dealer = dealer(4, &["1=3,S3"]);
    for plan in &dealer.giver.as_ref().unwrap().plans {
        assert!(follows(&weights, |rng| {
            let deal = plan.try_until_kept(rng);
            let spades = deal.hand(1).filter(|&card| card == ORDER[0]).count();
            (spades, threes(deal) - spades)
        }));
    }
}

#[test]
fn four_straights_are_dealt_from_two_decks() {
    let dealer =
        dealer(4, &["1=3456789TJQKA", "2=3456789TJQKA", "3=3456789TJQKA", "4=3456789TJQKA"]);
    for hand in dealer.deal(&mut Seed::from(1).rng(1)).unwrap().hands() {
        assert_eq!(
            hand.filter_map(Card::rank).filter(|&rank| rank != Rank::Two).dedup().count(),
            12
        );
    }
}

#[test]
fn suits_fall_by_chance_when_every_card_is_given() {
    let hands = ["1=33444455556666777", "2=337888899TTTTJJJJ", "3=99QQQQKKKKAAAA222", "kitty=2BR"];
    let dealer = dealer(3, &hands);
    // Two of the four threes, and three of the four sevens.
    assert!(is_uniform(6 * 4, |rng| first_hand(&dealer.deal(rng).unwrap())));
}

#[test]
fn the_face_up_card_is_any_card_and_goes_to_the_landlord() {
    let dealer = Dealer::new(3, Some(Landlord::FaceUp), &[]).unwrap();
    assert!(is_uniform(3 * 54, |rng| {
        let deal = dealer.deal(rng).unwrap();
        let landlord = deal.landlord().unwrap();
        let card = deal.face_up().unwrap();
        assert!(deal.hands().nth(landlord - 1).unwrap().contains(&card));
        assert!(!deal.kitty().contains(&card));
        (landlord, card)
    }));
}

/// The ways to pick so many of some things, in order.
fn in_order(things: usize, picked: usize) -> f64 {
    (0..picked).map(|before| things.saturating_sub(before) as f64).product()
}

/// By inclusion and exclusion, the chance that hands of these sizes hold no bomb and, if a seat
/// is given, that it holds the rocket.
fn chance_of_no_bomb(sizes: [usize; 3], with_rocket: Option<usize>) -> f64 {
    let mut chance = 0.0;
    for bombs in (0..3).map(|_| 0..=5).multi_cartesian_product() {
        let all_bombs: usize = bombs.iter().sum();
        // The ways to choose the bombs' ranks, times the chance that those cards fall so.
        let mut term = in_order(13, all_bombs);
        let mut all_cards = 0;
        for seat in 0..3 {
            let jokers = if with_rocket == Some(seat) { 2 } else { 0 };
            let cards = 4 * bombs[seat] + jokers;
            term *= in_order(sizes[seat], cards) / in_order(bombs[seat], bombs[seat]);
            all_cards += cards;
        }
        term /= in_order(54, all_cards).max(1.0);
        chance += if all_bombs.is_multiple_of(2) { term } else { -term };
    }
    chance
}

#[test]
fn the_chance_that_anybody_has_a_bomb_agrees_with_inclusion_and_exclusion() {
    for (has_landlord, sizes) in [(false, [17, 17, 17]), (true, [20, 17, 17])] {
        let no_bomb = chance_of_no_bomb(sizes, None);
        let only_rocket: f64 = (0..3).map(|seat| chance_of_no_bomb(sizes, Some(seat))).sum();
        let neither = no_bomb - only_rocket;
        let exact = Bombs::chances_at_table(3, has_landlord).unwrap();
        assert!((exact.bomb + no_bomb - 1.0).abs() < 1e-12, "{exact:?}");
        assert!((exact.either + neither - 1.0).abs() < 1e-12, "{exact:?}");
    }
}

#[test]
fn a_printed_deal_reads_back_with_its_landlord() {
    for (players, landlord) in [3, 4].into_iter().cartesian_product([None, Some(Landlord::FaceUp)])
    {
        let dealer = Dealer::new(players, landlord, &[]).unwrap();
        for number in 1..100 {
            let deal = dealer.deal(&mut Seed::from(1).rng(number)).unwrap();
            let read: Deal = deal.to_string().parse().unwrap();
            assert_equal(read.hands().map(Vec::from_iter), deal.hands().map(Vec::from_iter));
            assert_equal(read.kitty(), deal.kitty());
            assert_eq!(read.landlord(), deal.landlord());
        }
    }
}

#[test]
fn an_illegal_deal_is_refused_with_its_fault() {
    let piles = ORDER.chunks(17).map(|pile| pile.iter().map(|card| format!("{card:#}")).join(", "));
    let text = piles.map(|pile| format!("玩家：[{pile}]\r\n")).join("");
    assert_equal(text.parse::<Deal>().unwrap().kitty(), ORDER[51..].iter().copied());
    for (from, to, fault) in [
        ("♥3", "♠3", "♠3 is dealt 2 times; missing: ♥3"),
        ("♥3, ", "", "player 1 has 16 cards: expected 17"),
        (", Big Joker", "", "the kitty has 2 cards: expected 3"),
        ("♥3", "♥3 ♠4 ♠5 ♠6", "the landlord's hand lacks ♣2, from the kitty"),
        ("♥3", "♥3 / / ♥4 /", "the game is for 3 or 4 players, not 5"),
    ] {
        assert_eq!(text.replace(from, to).parse::<Deal>().unwrap_err().to_string(), fault);
    }
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn a_gift_that_is_read_prints_back_and_is_dealt(
        text in "([1-3]|kitty|landlord)=([3-9TJQKA2BR]{1,4},|[SHDC♠][2-9TJQKA],|10 ){1,5}|\\PC{0,8}"
    ) {
        let Ok(gift) = text.parse::<Gift>() else { return Ok(()) };
        prop_assert_eq!(gift.to_string().parse(), Ok(gift.clone()));
        let Ok(dealer) = Dealer::new(3, None, std::slice::from_ref(&gift)) else { return Ok(()) };
        let deal = dealer.deal(&mut Seed::from(1).rng(1)).unwrap();
        prop_assert_eq!(deal.shuffled().unique().count(), 54);
        let mut held = crate::counting::ones(match gift.holder {
            give::Holder::Player(player) => deal.pile(player),
            give::Holder::Kitty => deal.piles[3],
            give::Holder::Landlord => deal.pile(1),
        }).collect_vec();
        for wish in gift.wishes.iter().sorted() {
            held.remove(held.iter().position(|&place| wish.is_met_by(place)).unwrap());
        }
    }
}
