//! `--odds` and `--chance`: how many deals fit, and how likely something is among them.

use deck_cli::{Failure, Job, Outcome, note};
use deck_core::ErrorKind;
use deck_core::bridge::{Chance, Dealer, Odds};

use super::likelihood::{write_chance, write_odds, write_share};
use crate::options::{Options, Origin};
use crate::request::Request;
use crate::source::Source;

/// How many deals an estimate of the odds looks at, unless they must be solved.
const TRIALS: u64 = 1_000_000;

/// Writes how many deals fit the request.
pub fn odds(options: &Options, request: &Request, job: &mut Job) -> Outcome {
    let odds = match request.dealer(&request.kinds[0]) {
        Ok(dealer) => count_or_estimate(job, request, &dealer)?,
        Err(why) if why.kind() == ErrorKind::Impossible => {
            note(format_args!("note: {why}"));
            Odds::exact(0)
        }
        Err(error) => return Err(error.into()),
    };
    if odds.interval.is_none() {
        refuse_seed_flag(options)?;
    }
    let trials = job.count();
    write_odds(job, &odds, trials)
}

/// Counts the deals that fit if that can be done, and otherwise tries many deals.
fn count_or_estimate(job: &mut Job, request: &Request, dealer: &Dealer) -> Outcome<Odds> {
    if let Some(deals) = dealer.count() {
        return Ok(Odds::exact(deals));
    }
    let trials = if request.solves_to_deal { request.usual_sample() } else { TRIALS };
    job.renumber(1..=trials);
    let hits = job.tally(1, |rng, hits| {
        if dealer.trial_with(rng, &mut request.answers.clone())? {
            hits[0] += 1;
        }
        Ok(())
    })?;
    Ok(dealer.estimate(hits[0], trials).expect("each hit was a trial"))
}

/// Writes how likely the request's expression is to hold in the boards that fit.
pub fn chance(options: &Options, request: &Request, job: &mut Job) -> Outcome {
    const BOARDS: usize = 0;
    const HITS: usize = 1;

    let expression = request.chance.as_ref().expect("the request was read for this task");
    let source = Source::open(options, request, job, &[])?;
    if let Source::Dealt(dealt, _) = &source
        && let Some(exact) = dealt.dealers[0].chance(expression)
    {
        refuse_seed_flag(options)?;
        return write_chance(job, exact, 0);
    }

    let counts = source.count(job, 2, |board, counts| {
        counts[BOARDS] += 1;
        if board.values[0] != 0 {
            counts[HITS] += 1;
        }
        Ok(())
    })?;
    let estimate = Chance::estimate(counts[HITS], counts[BOARDS]).expect("there is a board");
    if let Origin::Files(_) = options.origin {
        write_share(job, estimate, counts[HITS], counts[BOARDS])
    } else {
        write_chance(job, estimate, counts[BOARDS])
    }
}

/// Refuses a flag that would show or keep a seed, for an answer that has used none.
fn refuse_seed_flag(options: &Options) -> Outcome {
    let Some(flag) = options.seed_flag else { return Ok(()) };
    Err(Failure::Usage(format!("{flag} has no use here: these odds are exact, and draw nothing")))
}
