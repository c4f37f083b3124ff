//! Scoring a file or standard input.

use std::mem;
use std::path::Path;

use deck_cli::{
    Buffer, Chart, Failure, Input, Outcome, Output, Progress, Report, Style, note, plural,
};
use deck_core::Error;
use deck_core::poker::Hand;
use deck_formats::b519::{Event, Reader};

use crate::explain::Explainer;
use crate::{stats, words};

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
    let mut input = Input::open(path)?;
    let _progress = if input.is_typed {
        let end_key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        note(style.fill(words::TYPE_CARDS, [&end_key]));
        None
    } else {
        Some(Progress::start(style.lang))
    };

    let mut reader = Reader::new(&mut input.bytes);
    let mut scorer = Scorer::new(mode, style);
    loop {
        let has_more = reader.read_some(
            // Left to itself the compiler makes this a call, which adds a tenth to the time.
            #[inline(always)]
            |event| match event {
                Event::Hand(hand) => scorer.score(hand),
                fault => scorer.report(fault),
            },
        );
        Progress::advance(mem::take(&mut scorer.new_hands));
        // Writing before the next read is what answers a slow typist line by line.
        output.write(&scorer.out)?;
        scorer.out.clear();
        match has_more {
            Ok(true) => {}
            Ok(false) => return scorer.finish(&mut output),
            Err(cause) => return Err(input.cannot_read(cause)),
        }
    }
}

/// What has been made of the input so far.
struct Scorer {
    mode: Mode,
    style: Style,
    explainer: Explainer,
    /// What has not yet been written.
    out: Vec<u8>,
    /// The hands that the progress line does not yet count.
    new_hands: u64,
    hands_by_score: [u64; 8],
    bad_lines: u64,
    wrong_counts: u64,
}

impl Scorer {
    fn new(mode: Mode, style: Style) -> Scorer {
        Scorer {
            mode,
            style,
            explainer: Explainer::new(style),
            out: Vec::new(),
            new_hands: 0,
            hands_by_score: [0; 8],
            bad_lines: 0,
            wrong_counts: 0,
        }
    }

    #[inline(always)]
    fn score(&mut self, hand: Hand) {
        let score = hand.category().score();
        self.new_hands += 1;
        match self.mode {
            Mode::Scores => self.out.extend_from_slice(&[b'0' + score, b'\n']),
            Mode::Explain => self.explainer.write(hand, &mut self.out),
            Mode::Stats(_) => self.hands_by_score[usize::from(score)] += 1,
        }
    }

    /// Reports something that is not a hand.
    #[cold]
    fn report(&mut self, fault: Event) {
        match fault {
            Event::BadLine(message) => {
                // The mark keeps each later answer level with its hand.
                if !matches!(self.mode, Mode::Stats(_)) {
                    self.out.text("?\n");
                }
                complain(&mut self.bad_lines, &message);
            }
            Event::WrongCount(message) => complain(&mut self.wrong_counts, &message),
            _ => {}
        }
    }

    /// Writes the chart if one was asked for, and fails if the input had any fault.
    fn finish(self, output: &mut Output) -> Outcome {
        if let Mode::Stats(format) = self.mode {
            let chart = stats::chart(self.style, self.hands_by_score);
            output.write(Chart::render_all(&[chart], format, self.style))?;
        }
        mention_the_unshown(self.bad_lines, "more bad line");
        mention_the_unshown(self.wrong_counts, "more wrong count");
        if self.bad_lines + self.wrong_counts == 0 { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// Counts a fault, and shows its message unless too many of its sort have been shown `so_far`.
fn complain(so_far: &mut u64, message: &Error) {
    *so_far += 1;
    if *so_far <= MOST_MESSAGES {
        note(format_args!("error: {message}"));
    }
}

fn mention_the_unshown(faults: u64, sort: &str) {
    if faults > MOST_MESSAGES {
        note(format_args!("error: and {}", plural(faults - MOST_MESSAGES, sort)));
    }
}
