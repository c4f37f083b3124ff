//! Scoring a file or standard input.

use std::path::Path;

use deck_cli::{
    Buffer, Chart, Failure, Input, Lang, Outcome, Output, Progress, Report, Row, Style, grouped,
    note, pad, plural,
};
use deck_core::Error;
use deck_core::poker::{Category, Hand};
use deck_formats::b519::{Event, Reader};
use itertools::Itertools;

use crate::words;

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
    if input.is_typed {
        note(style.fill(words::TYPE_CARDS, [&if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }]));
    }
    let _progress = (!input.is_typed).then(|| Progress::start(style.lang));

    let mut reader = Reader::new(&mut input.bytes);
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
        let read = reader.read_some(
            // The compiler would rather call this, which adds a tenth to the time.
            #[inline(always)]
            |event| match event {
                Event::Hand(hand) => sheet.score(hand),
                fault => sheet.fault(fault),
            },
        );
        Progress::advance(std::mem::take(&mut sheet.hands));
        // Writing before the next read is what answers a slow typist line by line.
        output.write(sheet.out.drain(..))?;
        match read {
            Ok(true) => {}
            Ok(false) => return sheet.finish(&mut output),
            Err(cause) => return Err(input.cannot_read(cause)),
        }
    }
}

struct Sheet {
    mode: Mode,
    style: Style,
    out: Vec<u8>,
    /// Those that the progress line does not yet count.
    hands: u64,
    hands_by_score: [u64; 8],
    bad_lines: u64,
    wrong_counts: u64,
}

impl Sheet {
    #[inline(always)]
    fn score(&mut self, hand: Hand) {
        let score = hand.category().score();
        self.hands += 1;
        match self.mode {
            Mode::Scores => self.out.extend_from_slice(&[b'0' + score, b'\n']),
            Mode::Explain => self.explain(hand),
            Mode::Stats(_) => self.hands_by_score[usize::from(score)] += 1,
        }
    }

    #[cold]
    fn fault(&mut self, event: Event) {
        match event {
            Event::BadLine(message) => {
                self.out.text(if let Mode::Stats(_) = self.mode { "" } else { "?\n" });
                complain(&mut self.bad_lines, &message);
            }
            Event::WrongCount(message) => complain(&mut self.wrong_counts, &message),
            _ => {}
        }
    }

    #[cold]
    fn explain(&mut self, hand: Hand) {
        let (cards, category) = (pad(&cards(self.style, hand), 19), hand.category());
        let columns = if self.style.lang == Lang::English { 15 } else { 6 };
        let name = pad(name(self.style, category), columns);
        self.out.line(format_args!("{hand:14}  {cards}  {name}  {}", category.score()));
    }

    fn finish(self, output: &mut Output) -> Outcome {
        if let Mode::Stats(format) = self.mode {
            let chart = chart(self.style, self.hands_by_score);
            output.write(Chart::render_all(&[chart], format, self.style))?;
        }
        for (count, sort) in
            [(self.bad_lines, "more bad line"), (self.wrong_counts, "more wrong count")]
        {
            if count > MOST_MESSAGES {
                note(format_args!("error: and {}", plural(count - MOST_MESSAGES, sort)));
            }
        }
        if self.bad_lines + self.wrong_counts == 0 { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// How many hands had each score, beside the chances in a fair deal.
fn chart(style: Style, hands_by_score: [u64; 8]) -> Chart {
    let possible = Category::ALL.map(Category::frequency);
    let row = |category: Category| {
        let score = usize::from(category.score());
        let exact = possible[score] as f64 / possible.iter().sum::<u64>() as f64;
        let label = format!("{score} {}", name(style, category));
        Row::new(category, hands_by_score[score], Some(exact)).labelled(label)
    };
    let total = hands_by_score.iter().sum();
    let title = style.fill(words::HANDS_READ, [&grouped(total)]);
    Chart { statistic: "category".into(), title, total, rows: Category::ALL.map(row).into() }
}

fn complain(so_far: &mut u64, message: &Error) {
    *so_far += 1;
    if *so_far <= MOST_MESSAGES {
        note(format_args!("error: {message}"));
    }
}

/// A category as people read it.
pub fn name(style: Style, category: Category) -> &'static str {
    style.say(words::CATEGORIES[usize::from(category.score())])
}

/// A hand's cards as people read them.
pub fn cards(style: Style, hand: Hand) -> String {
    hand.cards().into_iter().map(|card| style.card(card)).join(" ")
}
