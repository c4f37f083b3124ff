//! `--stats`: how often each hand holds a bomb or the rocket.

use deck_cli::{Chart, Job, Outcome, Row, Style};
use deck_core::doudizhu::{Bombs, Dealer, Landlord};

use crate::args::Args;
use crate::words;

/// The rows of every chart, by their names in JSON.
const EVENTS: [&str; 3] = ["bomb", "rocket", "either"];

/// A chart for each player, and then one for anybody. With a face-up card the landlord moves,
/// so the charts follow the roles: the landlord, then the others in turn.
pub fn run(job: &mut Job, dealer: &Dealer, args: &Args) -> Outcome {
    let players = args.players as usize;
    let tally = Tally {
        players,
        landlord: dealer.landlord(),
        has_exact_chances: args.give.is_empty(),
        deals: job.count(),
        counts: count(job, dealer, players)?,
    };
    job.write_charts(|style| {
        let mut charts: Vec<Chart> = (0..players).map(|turn| tally.one_hand(style, turn)).collect();
        charts.push(tally.anybody(style));
        charts
    })
}

/// For each chart in turn, the deals in which each of the [`EVENTS`] happened.
fn count(job: &Job, dealer: &Dealer, players: usize) -> Outcome<Vec<u64>> {
    let is_by_role = dealer.landlord() == Some(Landlord::FaceUp);
    job.tally(EVENTS.len() * (players + 1), |rng, counts| {
        let deal = dealer.deal(rng)?;
        let first = match deal.landlord() {
            Some(landlord) if is_by_role => landlord,
            _ => 1,
        };
        let (charts, _) = counts.as_chunks_mut::<{ EVENTS.len() }>();
        let mut anybody = [false; EVENTS.len()];
        for (turn, chart) in charts[..players].iter_mut().enumerate() {
            let player = (first - 1 + turn) % players + 1;
            for (event, is_held) in events(deal.bombs(player)).into_iter().enumerate() {
                chart[event] += u64::from(is_held);
                anybody[event] |= is_held;
            }
        }
        for (count, is_held) in charts[players].iter_mut().zip(anybody) {
            *count += u64::from(is_held);
        }
        Ok(())
    })
}

/// In the order of [`EVENTS`].
fn events<T>(bombs: Bombs<T>) -> [T; 3] {
    [bombs.bomb, bombs.rocket, bombs.either]
}

/// What was dealt, and what was counted.
struct Tally {
    players: usize,
    landlord: Option<Landlord>,
    /// The exact chances are known only if no card was given.
    has_exact_chances: bool,
    deals: u64,
    counts: Vec<u64>,
}

impl Tally {
    /// The chart of the player who comes at this `turn`, counted from 0.
    fn one_hand(&self, style: Style, turn: usize) -> Chart {
        let player = turn + 1;
        let is_by_role = self.landlord == Some(Landlord::FaceUp);
        let is_landlord =
            if is_by_role { turn == 0 } else { self.landlord == Some(Landlord::Player(player)) };
        let (statistic, holder) = if !is_by_role {
            (format!("player {player}"), style.fill(words::PLAYER, [&player]))
        } else if is_landlord {
            ("landlord".into(), style.say(words::LANDLORD).into())
        } else {
            (format!("farmer {turn}"), style.fill(words::FARMER, [&turn]))
        };
        let cards = match (self.players, is_landlord) {
            (3, false) => 17,
            (3, true) => 20,
            (_, false) => 25,
            (_, true) => 33,
        };
        let title = style.fill(words::HANDS_OF, [&holder, &cards]);
        let rows = self.rows(style, turn, Bombs::chances(self.players, is_landlord).ok());
        Chart { statistic, title, total: self.deals, rows }
    }

    /// The chart of the deals in which any player holds each thing.
    fn anybody(&self, style: Style) -> Chart {
        let exact = Bombs::chances_at_table(self.players, self.landlord.is_some()).ok();
        Chart {
            statistic: "anybody".into(),
            title: style.say(words::ANYBODY).into(),
            total: self.deals,
            rows: self.rows(style, self.players, exact),
        }
    }

    /// The rows of the chart at this index, where `fair` has the chances if no card is given.
    fn rows(&self, style: Style, chart: usize, fair: Option<Bombs<f64>>) -> Vec<Row> {
        let exact = if self.has_exact_chances { fair.map(events) } else { None };
        let mut rows = Vec::new();
        for (event, name) in EVENTS.into_iter().enumerate() {
            let count = self.counts[EVENTS.len() * chart + event];
            let row = Row::new(name, count, exact.map(|chances| chances[event]));
            rows.push(row.labelled(style.say(words::BOMBS[event])));
        }
        rows
    }
}
