//! `--stats`: how often each hand holds a bomb or the rocket.

use deck_cli::{Chart, Job, Outcome, Row, Style};
use deck_core::doudizhu::{Bombs, Dealer, Landlord};

use crate::args::Args;
use crate::words;

/// A chart for each player. With a face-up card the landlord moves, so the charts follow
/// the roles: the landlord, then the others in turn.
pub fn run(job: &mut Job, dealer: &Dealer, landlord: Option<Landlord>, args: &Args) -> Outcome {
    let (players, total) = (args.players as usize, job.count());
    let by_role = landlord == Some(Landlord::FaceUp);
    let counts = job.tally(3 * players, |rng, counts| {
        let deal = dealer.deal(rng)?;
        let first = deal.landlord().filter(|_| by_role).unwrap_or(1);
        for (turn, counts) in counts.chunks_mut(3).enumerate() {
            let held = events(deal.bombs((first - 1 + turn) % players + 1));
            counts.iter_mut().zip(held).for_each(|(count, is_held)| *count += u64::from(is_held));
        }
        Ok(())
    })?;

    let chart = |style: Style, turn: usize| {
        let player = turn + 1;
        let is_landlord = by_role && turn == 0 || landlord == Some(Landlord::Player(player));
        let (dealt, kitty) = if players == 3 { (17, 3) } else { (25, 8) };
        let size = dealt + if is_landlord { kitty } else { 0 };
        let (statistic, holder) = match (by_role, turn) {
            (true, 0) => ("landlord".into(), style.say(words::LANDLORD).into()),
            (true, _) => (format!("farmer {turn}"), style.fill(words::FARMER, [&turn])),
            (false, _) => (format!("player {player}"), style.fill(words::PLAYER, [&player])),
        };
        let exact = Bombs::chances(players, is_landlord).ok().filter(|_| args.give.is_empty());
        let row = |event: usize| {
            let (name, exact) = (["bomb", "rocket", "either"][event], exact.map(events));
            Row::new(name, counts[3 * turn + event], exact.map(|exact| exact[event]))
                .labelled(style.say(words::BOMBS[event]))
        };
        let title = style.fill(words::HANDS_OF, [&holder, &size]);
        Chart { statistic, title, total, rows: (0..3).map(row).collect() }
    };
    job.write_charts(|style| (0..players).map(|turn| chart(style, turn)).collect())
}

fn events<T>(bombs: Bombs<T>) -> [T; 3] {
    [bombs.bomb, bombs.rocket, bombs.either]
}
