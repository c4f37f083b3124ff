//! Work that must be undone unless the run gets further, even if the run is interrupted.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crate::signals;

type Undo = Box<dyn FnOnce() + Send>;

/// All that is still to be undone, numbered in the order in which it was asked for.
static PENDING: Mutex<BTreeMap<u64, Undo>> = Mutex::new(BTreeMap::new());

/// An interruption must take this lock, so it waits for whoever holds it.
static NO_INTERRUPTION: Mutex<()> = Mutex::new(());

/// Undoes something when it is dropped, or when Ctrl-C or another signal ends the run.
#[must_use = "dropping it undoes the work at once"]
pub struct Cleanup {
    /// Its key in [`PENDING`].
    number: u64,
}

impl Cleanup {
    /// Arranges for `undo` to be called at most once, after those of any later `Cleanup`.
    pub fn new(undo: impl FnOnce() + Send + 'static) -> Cleanup {
        static MADE: AtomicU64 = AtomicU64::new(0);
        listen();
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        lock(&PENDING).insert(number, Box::new(undo));
        Cleanup { number }
    }

    /// Keeps the work after all.
    pub fn cancel(self) {
        let _undo = lock(&PENDING).remove(&self.number);
    }

    /// Makes an interruption wait until `work` is over. It must be brief, and must not be nested.
    pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
        listen();
        let _held = lock(&NO_INTERRUPTION);
        work()
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        // The list stays locked meanwhile, so that an interruption cannot end the run half way.
        let mut pending = lock(&PENDING);
        if let Some(undo) = pending.remove(&self.number) {
            undo();
        }
    }
}

/// Takes a lock even if another thread panicked with it, since the tidying must still be done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Undoes everything, newest first, and calls `end` before another thread can start anything new.
fn undo_all_and(end: &dyn Fn()) {
    let _held = lock(&NO_INTERRUPTION);
    let mut pending = lock(&PENDING);
    while let Some((_, undo)) = pending.pop_last() {
        undo();
    }
    end();
}

/// Starts to listen for signals. A run that has nothing to undo never comes here.
fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| signals::catch(undo_all_and));
}
