//! Deals, in any spelling and layout.
//!
//! Take `Hand 2: ♠10 ♥3 …`. These steps are learnt once from a sample, and then read every result:
//!
//! 1. `tokens` cuts the text into words, and `names` learns which of them make cards.
//! 2. `scan` and `piles` part the cards at their labels and lines, and `period` finds where each
//!    result ends. `seats` says whose each hand is.
//! 3. `views` learns how the piles of a result are related, and `template` holds each to that.
//! 4. `rules` says whether the hands are a legal deal for the `table`.

mod advice;
mod bag;
mod holdings;
mod labels;
mod lists;
mod names;
mod order;
mod period;
mod piles;
mod rules;
mod scan;
mod seats;
mod spelling;
mod table;
mod template;
mod tokens;
mod trust;
mod views;
mod vocabulary;
mod words;

use std::sync::Arc;

use itertools::Itertools;

use super::dealt::{Dealt, Form};
use super::problem::Problem;
use super::{Layout, Sample, Shown};
use names::{Naming, Pages};
use period::{Period, Text};
use piles::Cutter;
use rules::Rules;
use scan::{Scan, Scanner};
pub(crate) use table::{MOST_CARDS, Table};
use template::Template;

/// The names are learnt from so many bytes, which hold about a hundred deals.
const BYTES_FOR_NAMES: usize = 60_000;
/// The piles are related in so many results.
const MOST_RESULTS: usize = 200;

pub(crate) struct Deals {
    scanner: Scanner,
    cutter: Cutter,
    period: Period,
    template: Template,
    form: Arc<Form>,
}

impl Deals {
    /// Learns how a sample prints the deals of one of these `tables`.
    pub fn learn(sample: &Sample, tables: &[Table]) -> Result<Deals, Problem> {
        let start = sample.start(BYTES_FOR_NAMES);
        let pages = Pages::new(&start);
        let naming = Naming::learn(&pages, &tables[0]).ok_or(Problem::NoResult)?;
        let naming = naming.without_unused_names(&pages, &tables[0]);
        trust::check_suits(&start, &naming)?;
        let smallest_pile = tables[0].hands.iter().copied().min().unwrap_or(tables[0].pack);
        let pages = pages.cut(naming.spelling.cut);
        let mut scanner = Scanner::learn(naming.spelling, &naming.companions, pages, smallest_pile);

        let scans = sample.texts.iter().map(|text| scanner.scan(text)).collect_vec();
        let table = choose_table(tables, &scans);
        let cutter = Cutter::learn(table.clone(), &scans);
        let texts = scans.into_iter().map(|scan| Text { piles: cutter.piles(&scan), scan });
        let texts = texts.collect_vec();

        let mut names = naming.names;
        for name in &mut names {
            name.copies *= table.decks;
        }
        let usage = trust::Usage::new(&texts, &names, table);
        if names.iter().map(|name| name.copies).sum::<usize>() != table.pack {
            return Err(usage.other_pack());
        }

        let period = Period::learn(&texts, table, sample.is_cut_short);
        let mut results = texts.iter().flat_map(|text| period.results(text, true)).collect_vec();
        let is_one_for_each_run = results.len() == texts.len();
        if sample.is_cut_short {
            results.pop();
        }
        results.truncate(MOST_RESULTS);
        let views = views::Sample::new(results);
        let template = match views.template(Rules::new(table.clone(), names.clone())) {
            Err(Problem::Unclear) => return Err(usage.other_shape()),
            template => template?,
        };
        usage.confirm(&template, &views.results, scanner.spelling(), is_one_for_each_run)?;

        let form = Form { names, sizes: table.sizes(), is_games_own: table.is_games_own };
        Ok(Deals { scanner, cutter, period, template, form: Arc::new(form) })
    }
}

impl Layout<Dealt> for Deals {
    fn results(&mut self, text: &str, is_start: bool) -> Vec<Shown<Dealt>> {
        let scan = self.scanner.scan(text);
        let text = Text { piles: self.cutter.piles(&scan), scan };
        let mut results = Vec::new();
        for printed in self.period.results(&text, is_start) {
            let read = self.template.read(&printed);
            results.push(Shown {
                span: text.scan.span(printed.places()),
                result: read.map(|(piles, order)| Dealt { form: self.form.clone(), piles, order }),
            });
        }
        results
    }
}

/// The first table, unless most cards lie on lines or in sections that fit only a later one.
fn choose_table<'a>(tables: &'a [Table], scans: &[Scan]) -> &'a Table {
    let fits = |table: &&Table| {
        let cutter = Cutter::learn((*table).clone(), scans);
        let mut fitting = 0;
        let mut all = 0;
        for scan in scans {
            all += scan.cards.len();
            for pile in cutter.piles(scan) {
                let is_one_line = || !scan.text_of(pile.cards.clone()).contains('\n');
                if table.is_hand(pile.size()) || pile.size() == table.pack && is_one_line() {
                    fitting += pile.size();
                }
            }
        }
        fitting * 3 > all
    };
    tables[1..].iter().find(fits).unwrap_or(&tables[0])
}
