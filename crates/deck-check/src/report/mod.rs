//! Puts a verdict and its evidence in words, and in JSON.

mod advice;
mod evidence;
mod json;
mod misread;
mod tested;

use deck_cli::Lang;

pub(crate) use tested::Circumstances;

/// Writes the reports for one game, in one language.
pub(crate) struct Report<'a, G> {
    pub game: &'a G,
    pub lang: Lang,
}
