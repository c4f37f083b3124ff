//! How often each hand holds a bomb or the rocket.

use itertools::Itertools;

use crate::cli::{Chart, Job, Outcome, Row};
use crate::counting::binomial;
use crate::doudizhu::deal::{Table, rank_at};
use crate::doudizhu::{Dealer, Landlord};

/// A chart for each player. With a face-up card the landlord moves, so the charts follow
/// the roles: the landlord, then the others in turn.
pub fn stats(job: &Job, dealer: &Dealer) -> Outcome<Vec<Chart>> {
    let (table, style) = (dealer.table, job.style);
    let by_role = dealer.landlord == Some(Landlord::FaceUp);
    let ranks = (0..13).map(|rank| table.pile(|place| rank_at(place) == rank)).collect_vec();
    let jokers = table.pile(|place| rank_at(place) >= 13);
    let counts = job.tally(3 * table.players, |rng, counts| {
        let deal = dealer.deal(rng)?;
        let first = deal.landlord.filter(|_| by_role).unwrap_or(0);
        for (turn, counts) in counts.chunks_mut(3).enumerate() {
            let hand = deal.hand((first + turn) % table.players);
            let bomb = ranks.iter().any(|rank| (hand & rank).count_ones() >= 4);
            let rocket = hand & jokers == jokers;
            for (count, happened) in counts.iter_mut().zip([bomb, rocket, bomb || rocket]) {
                *count += u64::from(happened);
            }
        }
        Ok(())
    })?;

    let chart = |(turn, counts): (usize, &[u64])| {
        let player = turn + 1;
        let is_landlord =
            if by_role { turn == 0 } else { dealer.landlord == Some(Landlord::Player(player)) };
        let size = table.hand_size() + if is_landlord { table.kitty_size() } else { 0 };
        let (statistic, chinese) = match (by_role, turn) {
            (true, 0) => ("landlord".into(), "地主".into()),
            (true, _) => (format!("farmer {turn}"), format!("农民{turn}")),
            (false, _) => (format!("player {player}"), format!("玩家{player}")),
        };
        let title = style.pick(
            format!("Hands of {statistic} ({size} cards)"),
            format!("{chinese}的手牌（{size} 张）"),
        );
        let exact = dealer.plans[0].is_plain().then(|| chances(table, size));
        let row = |(event, (english, chinese))| {
            Row::new(english, counts[event], exact.map(|exact: [f64; 3]| exact[event]))
                .labelled(style.pick(english, chinese))
        };
        let rows = [("bomb", "炸弹"), ("rocket", "王炸"), ("either", "任一")]
            .into_iter()
            .enumerate()
            .map(row)
            .collect();
        Chart { statistic, title, total: job.count(), rows }
    };
    Ok(counts.chunks(3).enumerate().map(chart).collect())
}

/// The chances that `size` cards hold four or more of a rank, every joker, and either.
fn chances(table: Table, size: usize) -> [f64; 3] {
    let (per_rank, jokers) = (4 * table.decks(), 2 * table.decks());
    // calm[n] is the ways to take n cards from the ranks so far with no four alike.
    let mut calm = vec![0; size + 1];
    calm[0] = 1;
    for _ in 0..13 {
        let with_rank =
            |n: usize| (0..=n.min(3)).map(|held| calm[n - held] * binomial(per_rank, held)).sum();
        calm = (0..=size).map(with_rank).collect();
    }
    let calm_with = |most: usize| {
        (0..=most).map(|held| calm[size - held] * binomial(jokers, held)).sum::<u128>()
    };
    let hands = binomial(table.cards(), size);
    let rockets = binomial(table.cards() - jokers, size - jokers);
    [hands - calm_with(jokers), rockets, hands - calm_with(jokers - 1)]
        .map(|ways| ways as f64 / hands as f64)
}
