//! A clock for time limits, which stands still while `check` is suspended.
//!
//! The system's clock runs on after Ctrl-Z, so every limit would have passed by the time of `fg`.
//! Here one thread takes short naps and counts them. A nap that lasted an hour counts as one nap.

use std::sync::Once;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

/// The length of a nap, and so the smallest time that can be measured.
const NAP: Duration = Duration::from_millis(20);

static NAPS_TAKEN: AtomicU32 = AtomicU32::new(0);

/// Measures the time for which `check` has been awake. Use it in place of an `Instant`.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    naps_at_start: u32,
}

impl Stopwatch {
    /// Starts to measure.
    pub fn start() -> Stopwatch {
        static COUNTING: Once = Once::new();
        COUNTING.call_once(|| {
            // WebAssembly has no threads. No time passes there, and no program is waited for.
            let _ = thread::Builder::new().spawn(count_naps);
        });
        Stopwatch { naps_at_start: NAPS_TAKEN.load(Ordering::Relaxed) }
    }

    /// The time since the start, without any for which `check` was suspended.
    pub fn elapsed(self) -> Duration {
        NAP * (NAPS_TAKEN.load(Ordering::Relaxed) - self.naps_at_start)
    }
}

fn count_naps() {
    loop {
        thread::sleep(NAP);
        NAPS_TAKEN.fetch_add(1, Ordering::Relaxed);
    }
}
