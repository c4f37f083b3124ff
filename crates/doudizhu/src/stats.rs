//! `--stats`: how often each hand holds a bomb or the rocket.

use deck_cli::{Chart, Job, Outcome, Row, Style};
use deck_core::doudizhu::{Bombs, Dealer, Landlord};

use crate::args::Args;
use crate::words;

/// A chart for each player, and then one for anybody. With a face-up card the landlord moves,
/// so the charts follow the roles: the landlord, then the others in turn.
pub fn run(job: &mut Job, dealer: &Dealer, args: &Args) -> Outcome {
    let (players, total, landlord) = (args.players as usize, job.count(), dealer.landlord());
    let by_role = landlord == Some(Landlord::FaceUp);
    let counts = tally(job, dealer, players, by_role)?;
    let chart = |style: Style, index: usize, statistic, title, exact: Option<Bombs<f64>>| {
        let row = |event: usize| {
            let (name, exact) = (["bomb", "rocket", "either"][event], exact.map(events));
            Row::new(name, counts[3 * index + event], exact.map(|exact| exact[event]))
                .labelled(style.say(words::BOMBS[event]))
        };
        Chart { statistic, title, total, rows: (0..3).map(row).collect() }
    };
    let is_exact = args.give.is_empty();
    let one_hand = |style: Style, turn: usize| {
        let player = turn + 1;
        let is_landlord = by_role && turn == 0 || landlord == Some(Landlord::Player(player));
        let (dealt, kitty) = if players == 3 { (17, 3) } else { (25, 8) };
        let size = dealt + if is_landlord { kitty } else { 0 };
        let (statistic, holder) = match (by_role, turn) {
            (true, 0) => ("landlord".into(), style.say(words::LANDLORD).into()),
            (true, _) => (format!("farmer {turn}"), style.fill(words::FARMER, [&turn])),
            (false, _) => (format!("player {player}"), style.fill(words::PLAYER, [&player])),
        };
        let exact = Bombs::chances(players, is_landlord).ok().filter(|_| is_exact);
        chart(style, turn, statistic, style.fill(words::HANDS_OF, [&holder, &size]), exact)
    };
    let exact =
        is_exact.then(|| Bombs::chances_at_table(players, landlord.is_some())).transpose()?;
    job.write_charts(|style| {
        let anybody =
            chart(style, players, "anybody".into(), style.say(words::ANYBODY).into(), exact);
        (0..players).map(|turn| one_hand(style, turn)).chain([anybody]).collect()
    })
}

/// Three counts for each chart.
fn tally(job: &Job, dealer: &Dealer, players: usize, by_role: bool) -> Outcome<Vec<u64>> {
    job.tally(3 * (players + 1), |rng, counts| {
        let deal = dealer.deal(rng)?;
        let first = deal.landlord().filter(|_| by_role).unwrap_or(1);
        let mut anybody = [0; 3];
        for turn in 0..players {
            let held = events(deal.bombs((first - 1 + turn) % players + 1));
            for (event, is_held) in held.into_iter().enumerate() {
                counts[3 * turn + event] += u64::from(is_held);
                anybody[event] |= u64::from(is_held);
            }
        }
        counts[3 * players..].iter_mut().zip(anybody).for_each(|(count, held)| *count += held);
        Ok(())
    })
}

fn events<T>(bombs: Bombs<T>) -> [T; 3] {
    [bombs.bomb, bombs.rocket, bombs.either]
}
