//! Cuts a launcher's output into runs.
//!
//! Each program in `launchers/` runs `main` for ever. After each run it prints a marker, and then
//! `0` if the run ended well, or `1` if it failed.

use super::fault::Fault;
use super::process::Process;

/// The marker, which a launcher finds in its environment.
pub(super) const END_OF_RUN: &str = "\x1eend of run\x1f";

/// What comes next from a launcher.
#[derive(Debug, PartialEq)]
pub(super) enum Piece {
    Output(Vec<u8>),
    RunEnded,
    RunFailed,
    /// The launcher's process has ended well, as it does when it cannot run the program again.
    LauncherEnded,
}

/// A launcher at work.
pub(super) struct Launched {
    process: Process,
    buffer: Buffer,
}

impl Launched {
    pub fn new(process: Process) -> Launched {
        Launched { process, buffer: Buffer::default() }
    }

    /// Waits for more of this run's output. After the run's end, the next run's follows.
    pub fn next_piece(&mut self, is_late: impl Fn() -> bool) -> Result<Piece, Fault> {
        loop {
            if let Some(piece) = self.buffer.next_piece() {
                return Ok(piece);
            }
            match self.process.next_block(&is_late)? {
                Some(block) => self.buffer.push(&block),
                None => return Ok(Piece::LauncherEnded),
            }
        }
    }
}

/// Output that has come, and how much of it has been given out.
#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    given: usize,
}

impl Buffer {
    fn push(&mut self, block: &[u8]) {
        self.bytes.drain(..self.given);
        self.bytes.extend(block);
        self.given = 0;
    }

    /// Some output or the end of a run, or nothing if more bytes are needed to tell.
    fn next_piece(&mut self) -> Option<Piece> {
        let rest = &self.bytes[self.given..];
        if let Some(&[status, ..]) = rest.strip_prefix(END_OF_RUN.as_bytes()) {
            self.given += END_OF_RUN.len() + 1;
            return Some(if status == b'0' { Piece::RunEnded } else { Piece::RunFailed });
        }
        let marker_start = (0..rest.len()).find(|&start| may_be_marker(&rest[start..]));
        let size = marker_start.unwrap_or(rest.len());
        if size == 0 {
            return None;
        }
        self.given += size;
        Some(Piece::Output(rest[..size].to_vec()))
    }
}

/// Whether these bytes begin with the marker, or with as much of it as they have room for.
fn may_be_marker(bytes: &[u8]) -> bool {
    bytes.iter().zip(END_OF_RUN.bytes()).all(|(&byte, expected)| byte == expected)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_the_same_wherever_the_blocks_are_cut() {
        let output = "♠A\n#0#1\x1eend of\x1e#00#0".replace('#', END_OF_RUN);
        for size in 1..=output.len() {
            let mut buffer = Buffer::default();
            let mut found = Vec::new();
            for block in output.as_bytes().chunks(size) {
                buffer.push(block);
                while let Some(piece) = buffer.next_piece() {
                    match piece {
                        Piece::Output(bytes) => found.extend(bytes),
                        end => found.extend(format!("<{end:?}>").bytes()),
                    }
                }
            }
            let expected = "♠A\n<RunEnded><RunFailed>\x1eend of\x1e<RunEnded>0<RunEnded>";
            assert_eq!(found, expected.as_bytes(), "in blocks of {size}");
        }
    }
}
