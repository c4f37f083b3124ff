//! One page with every mark on it, which needs no other file and no script.
//!
//! The markup is in this crate's `templates` folder. A template escapes all that is put into it.

use askama::Template;
use deck_cli::{Lang, grouped};
use deck_core::text::harmless;

use super::picture::Picture;
use super::row::{Row, summary};
use super::words;
use crate::words::{RANDOM_LINES, verdict_name};

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    lang: Lang,
    summary: String,
    sections: Vec<Section<'a>>,
}

/// What the page shows of one program.
struct Section<'a> {
    row: &'a Row,
    name: &'a str,
    verdict: &'static str,
    results: String,
    picture: Option<Picture>,
}

/// The whole page. With more than one row it opens with a table of them.
pub(super) fn page(rows: &[Row], lang: Lang) -> String {
    let mut sections = Vec::new();
    for row in rows {
        sections.push(Section {
            row,
            name: if row.name == "-" { lang.say(words::STANDARD_INPUT) } else { &row.name },
            verdict: verdict_name(row.marked.verdict, lang),
            results: grouped(row.marked.results),
            picture: row.marked.map.as_ref().map(|map| Picture::new(map, lang)),
        });
    }
    let page = Page { lang, summary: summary(rows, lang), sections };
    page.render().expect("memory can be written to") + "\n"
}
