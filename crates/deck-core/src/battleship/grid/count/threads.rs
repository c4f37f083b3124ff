//! Sharing a list of tasks among threads.

use std::sync::Mutex;
use std::thread;

pub const NO_PANICS: &str = "another thread panicked";

/// Calls `work` with each item, on the caller's thread and `threads - 1` others.
pub fn in_parallel<T>(
    threads: usize,
    items: impl ExactSizeIterator<Item = T> + Send,
    work: impl Fn(T) + Sync,
) {
    let threads = threads.min(items.len());
    let items = Mutex::new(items);
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system will start no more, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || work_through(&items, &work));
        }
        work_through(&items, &work);
    });
}

/// Takes one item after another, holding the lock only while it takes one.
fn work_through<T>(items: &Mutex<impl Iterator<Item = T>>, work: impl Fn(T)) {
    loop {
        let Some(item) = items.lock().expect(NO_PANICS).next() else {
            return;
        };
        work(item);
    }
}
