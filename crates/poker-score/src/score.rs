//! Scoring a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use deck_core::cli::{self, Buffer, Chart, Failure, Outcome, Output, Progress, Report, Style};
use deck_core::poker::Hand;
use deck_core::poker::report::{self, Event, Reader, category_name};
use itertools::Itertools;

/// How many messages of one sort are shown.
const MOST_MESSAGES: u64 = 20;

/// What is printed for the hands.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Scores,
    Explain,
    Stats(Report),
}

/// Scores every hand. Bad lines and wrong counts are reported, and fail the run at its end.
pub fn run(path: Option<&Path>, mode: Mode, style: Style, mut output: Output) -> Outcome {
    let path = path.filter(|path| *path != Path::new("-"));
    let name = path.map_or("standard input".into(), cli::quote_path);
    let cannot_read = |cause| Failure::io(format_args!("read {name}"), cause);
    let mut input: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(cannot_read)?),
        None => Box::new(io::stdin()),
    };
    let is_typed = path.is_none() && io::stdin().is_terminal();
    if is_typed {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        cli::note(style.pick(
            format!("Type five cards a line, as 3 44 4 19 7 or AS KH 10d 9c 2s. {end} ends."),
            format!("每行輸入五張牌，例如 3 44 4 19 7 或 AS KH 10d 9c 2s，按 {end} 結束。"),
        ));
    }
    let _progress = (!is_typed).then(|| Progress::start(style.lang));

    let (mut reader, mut block) = (Reader::default(), vec![0; 1 << 16]);
    let mut sheet = Sheet {
        mode,
        style,
        out: Vec::new(),
        hands: 0,
        hands_by_score: [0; 8],
        bad_lines: 0,
        wrong_counts: 0,
    };
    loop {
        let size = match input.read(&mut block) {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
            read => read.map_err(cannot_read)?,
        };
        let before = sheet.hands;
        reader.feed(&block[..size], |event| sheet.record(event));
        Progress::advance(sheet.hands - before);
        // Writing before the next read is what answers a slow typist line by line.
        output.write(sheet.out.drain(..))?;
        if size == 0 {
            return sheet.finish(&mut output);
        }
    }
}

struct Sheet {
    mode: Mode,
    style: Style,
    out: Vec<u8>,
    hands: u64,
    hands_by_score: [u64; 8],
    bad_lines: u64,
    wrong_counts: u64,
}

impl Sheet {
    #[inline]
    fn record(&mut self, event: Event) {
        match event {
            Event::Hand(hand) => {
                let score = hand.category().score();
                self.hands += 1;
                match self.mode {
                    Mode::Scores => self.out.extend_from_slice(&[b'0' + score, b'\n']),
                    Mode::Explain => self.explain(hand),
                    Mode::Stats(_) => self.hands_by_score[usize::from(score)] += 1,
                }
            }
            Event::BadLine(message) => {
                self.out.text(if let Mode::Stats(_) = self.mode { "" } else { "?\n" });
                complain(&mut self.bad_lines, &message);
            }
            Event::WrongCount(message) => complain(&mut self.wrong_counts, &message),
        }
    }

    #[cold]
    fn explain(&mut self, hand: Hand) {
        let (cards, category) = (cli::pad(&cards(self.style, hand), 19), hand.category());
        let name = cli::pad(&category_name(self.style.lang, category), self.style.pick(15, 6));
        self.out.line(format_args!("{hand:14}  {cards}  {name}  {}", category.score()));
    }

    fn finish(self, output: &mut Output) -> Outcome {
        if let Mode::Stats(format) = self.mode {
            let chart = report::stats(self.style.lang, self.hands_by_score);
            output.write(Chart::render_all(&[chart], format, self.style))?;
        }
        for (count, sort) in
            [(self.bad_lines, "more bad line"), (self.wrong_counts, "more wrong count")]
        {
            if count > MOST_MESSAGES {
                cli::note(format_args!("error: and {}", cli::plural(count - MOST_MESSAGES, sort)));
            }
        }
        if self.bad_lines + self.wrong_counts == 0 { Ok(()) } else { Err(Failure::Reported) }
    }
}

#[cold]
fn complain(so_far: &mut u64, message: &str) {
    *so_far += 1;
    if *so_far <= MOST_MESSAGES {
        cli::note(format_args!("error: {message}"));
    }
}

/// A hand's cards as people read them.
pub fn cards(style: Style, hand: Hand) -> String {
    hand.cards().into_iter().map(|card| style.card(card)).join(" ")
}
