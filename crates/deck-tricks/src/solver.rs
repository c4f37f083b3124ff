//! The questions that can be asked of a deal.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use deck_core::bridge::{Deal, Seat, Solve, Strain, TrickTable, in_order};
use deck_core::{Card, Error, ErrorKind};

use crate::engine::Engine;
use crate::pool::{NoAnswer, Pool};

/// Finds what happens when all four players see every card and play perfectly.
///
/// Single counts, and answers of yes or no, come through [`Solve`]. Each call uses one core, and
/// returns when it has the answer. To use more cores, share one solver among threads: its
/// searches together then take no more than about 2.3 GiB. Clones share that memory too.
///
/// A call that passes the timeout gives an error of the kind [`Limit`](ErrorKind::Limit), which
/// shows the deal. The search itself cannot be stopped. It keeps a core busy until it ends, or
/// the program does. The timeout counts only the time for which the call's own search runs: not
/// a pause of the program, a wait for memory, or the share of a core that other searches take.
///
/// WebAssembly has no threads, so there a search runs on the caller's stack, with no timeout.
#[derive(Clone)]
pub struct Solver {
    pub(crate) timeout: Duration,
    pool: Arc<Pool>,
}

impl Solver {
    /// A solver that gives up after so long on one call. It takes no memory until it is used.
    pub fn new(timeout: Duration) -> Solver {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Solver { timeout, pool: Pool::for_cores(cores) }
    }

    /// The tricks of every declarer in every strain.
    ///
    /// # Errors
    /// If the twenty counts together pass the timeout.
    pub fn table(&self, deal: &Deal) -> Result<TrickTable, Error> {
        let mut time_left = self.timeout;
        let mut rows = Vec::new();
        // Each strain starts from an empty memory of positions, so their order changes nothing.
        for strain in Strain::ALL {
            let row =
                self.ask_within(&mut time_left, deal, move |engine, deal| engine.row(deal, strain));
            rows.push(row?);
        }
        let table = TrickTable::new(|seat, strain| Some(rows[strain as usize][seat as usize]));
        Ok(table.expect("there are 13 tricks"))
    }

    /// The defence's tricks after each of the thirteen opening leads, from ♠A down to ♣2.
    ///
    /// # Errors
    /// If that passes the timeout.
    pub fn leads(
        &self,
        deal: &Deal,
        declarer: Seat,
        strain: Strain,
    ) -> Result<Vec<(Card, u8)>, Error> {
        let mut leads = self.ask(deal, move |engine, deal| engine.leads(deal, declarer, strain))?;
        let hand = deal.hand(declarer.clockwise()[1]);
        leads.sort_by_key(|&(lead, _)| in_order(hand).position(|card| card == lead));
        Ok(leads)
    }

    /// Asks an engine one question, which may use the whole timeout.
    fn ask<T: Send + 'static>(
        &self,
        deal: &Deal,
        question: impl FnOnce(&mut Engine, &Deal) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let mut time_left = self.timeout;
        self.ask_within(&mut time_left, deal, question)
    }

    /// Asks one of several questions that share a timeout, and takes its time off `time_left`.
    pub(crate) fn ask_within<T: Send + 'static>(
        &self,
        time_left: &mut Duration,
        deal: &Deal,
        question: impl FnOnce(&mut Engine, &Deal) -> T + Send + 'static,
    ) -> Result<T, Error> {
        // The search may outlive this call, so it gets a copy.
        let deal = *deal;
        let why = match self.pool.run(time_left, move |engine| question(engine, &deal)) {
            Ok(answer) => return Ok(answer),
            Err(NoAnswer::TimedOut) => {
                let seconds = self.timeout.as_secs_f64();
                format!("took over {seconds} s, the limit that --timeout sets,")
            }
            Err(NoAnswer::Failed) => "failed".to_string(),
        };
        Err(Error::new(ErrorKind::Limit, format!("the solver {why} on the deal N:{deal}")))
    }
}

impl Solve for Solver {
    fn tricks(&self, deal: &Deal, declarer: Seat, strain: Strain) -> Result<u8, Error> {
        self.ask(deal, move |engine, deal| engine.tricks(deal, declarer, strain))
    }

    fn takes(&self, deal: &Deal, declarer: Seat, strain: Strain, least: u8) -> Result<bool, Error> {
        match least {
            0 => Ok(true),
            1..=13 => {
                self.ask(deal, move |engine, deal| engine.takes(deal, declarer, strain, least))
            }
            _ => Ok(false),
        }
    }
}

/// A solver that gives up after a minute.
impl Default for Solver {
    fn default() -> Solver {
        Solver::new(Duration::from_secs(60))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("timeout", &self.timeout).finish_non_exhaustive()
    }
}
