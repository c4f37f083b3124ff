//! Marks the programs of a class on several threads, and gives their rows in the class's order.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::{thread, vec};

use deck_cli::{Failure, Outcome};

use super::row::Row;

/// A program to mark, and where to send its row.
struct Task<'a> {
    path: &'a Path,
    sender: Sender<Row>,
}

/// Calls `mark` for each of `paths`, on so many `workers`. Meanwhile `write` is given the rows, each
/// as soon as it and those before it are ready.
pub(super) fn mark_in_order(
    paths: &[PathBuf],
    workers: usize,
    mark: impl Fn(&Path) -> Row + Sync,
    write: impl FnOnce(&mut dyn Iterator<Item = Row>) -> Outcome,
) -> Outcome {
    // Each program has a channel of its own, so a row that is ready early simply waits there.
    let mut tasks = Vec::new();
    let mut receivers = Vec::new();
    for path in paths {
        let (sender, receiver) = mpsc::channel();
        tasks.push(Task { path, sender });
        receivers.push(receiver);
    }
    let queue = Mutex::new(tasks.into_iter());

    thread::scope(|scope| {
        for _ in 0..workers {
            thread::Builder::new()
                .spawn_scoped(scope, || work(&queue, &mark))
                .map_err(|cause| Failure::io("start a thread", cause))?;
        }
        write(&mut receivers.into_iter().map_while(|receiver| receiver.recv().ok()))
    })
}

/// Marks programs from the queue until it is empty, or the rows are no longer wanted.
fn work(queue: &Mutex<vec::IntoIter<Task>>, mark: &impl Fn(&Path) -> Row) {
    loop {
        // The lock is given back at the end of this statement, before the slow marking.
        let next = queue.lock().expect("taking a task cannot panic").next();
        let Some(task) = next else {
            return;
        };
        if task.sender.send(mark(task.path)).is_err() {
            return;
        }
    }
}
