//! The game as one HTML file.

mod words;

use std::array;
use std::fmt::Display;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use deck_cli::{Lang, Outcome, Phrase};
use deck_core::puzzle::{Arrangement, Cut, Grid, Level, Square};
use deck_core::text::harmless;
use deck_core::{Error, Seed};
use image::codecs::jpeg::JpegEncoder;
use image::{ColorType, DynamicImage, GenericImageView};
use itertools::Itertools;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::pieces::{cannot_encode, square_png};

/// Base64 adds a third to this, which with the levels keeps the page under 2 MB.
const MOST_PICTURE_BYTES: usize = 1_250_000;

/// What fills the blanks of `templates/page.html`, which escapes all that it does not call safe.
#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    lang: &'static str,
    title: &'static str,
    needs_scripts: &'static str,
    /// The name of the picture's file.
    name: String,
    id: String,
    /// The picture, as a `data:` address.
    picture: String,
    levels: Value,
    words: Value,
    style: &'static str,
    script: &'static str,
}

/// The picture as the page shows it, and every level that can be played on it.
pub struct Game {
    square: Square,
    levels: Vec<Level>,
}

impl Game {
    /// Makes the level of the `first` cut, and each finer one that has something to solve.
    pub fn new(picture: &DynamicImage, first: Cut, seed: Seed) -> Outcome<Game> {
        let square = Square::new(first, |x, y| picture.get_pixel(x, y).0);
        let first_size = first.grid().size();
        let mut levels = vec![level(&square, first_size, seed)?];
        for size in first_size + 1..=Grid::LARGEST {
            if let Ok(finer) = level(&square, size, seed) {
                levels.push(finer);
            }
        }
        Ok(Game { square, levels })
    }

    /// The tiles at the start of the first level.
    pub fn first_scramble(&self) -> Arrangement {
        self.levels[0].start().clone()
    }

    /// The whole HTML file, with the picture's `name` in its title.
    pub fn page(&self, name: &str, lang: Lang) -> Outcome<String> {
        let page = Page {
            lang: lang.tag(),
            title: lang.say(words::TITLE),
            needs_scripts: lang.say(words::NEEDS_SCRIPTS),
            name: harmless(name),
            id: self.id(),
            picture: self.data_url()?,
            levels: self.levels.iter().map(level_for_script).collect(),
            words: words_for_script(lang),
            style: include_str!("page.css"),
            script: include_str!("page.js"),
        };
        Ok(format!("{page}\n"))
    }

    /// The name under which the browser keeps the player's progress, which no other puzzle has.
    /// Saved games rely on it, so it may never change.
    fn id(&self) -> String {
        let starts = self.levels.iter().flat_map(|level| level.start().tiles()).join(",");
        BASE64_STANDARD
            .encode(Sha256::new().chain_update(self.rgb()).chain_update(starts).finalize())
    }

    fn rgb(&self) -> &[u8] {
        self.square.pixels().as_flattened()
    }

    /// PNG keeps a drawing crisp. A photo is too large that way, and becomes a JPEG.
    fn data_url(&self) -> Outcome<String> {
        let side = self.square.side();
        let mut kind = "png";
        let mut bytes = square_png(self.rgb(), side, ColorType::Rgb8)?;
        for quality in [90, 75, 50, 25] {
            if bytes.len() <= MOST_PICTURE_BYTES {
                break;
            }
            kind = "jpeg";
            bytes.clear();
            JpegEncoder::new_with_quality(&mut bytes, quality)
                .encode(self.rgb(), side, side, ColorType::Rgb8.into())
                .map_err(cannot_encode)?;
        }
        Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
    }
}

/// The level with so many rows. Each size has a generator of its own, so levels are independent.
fn level(square: &Square, size: u32, seed: Seed) -> Result<Level, Error> {
    Level::new(square, Grid::new(size)?, &mut seed.rng(size.into()))
}

/// A level as `page.js` describes it.
fn level_for_script(level: &Level) -> Value {
    let cut = level.cut();
    let tiles = cut.grid().tiles();
    let (margin, _) = cut.corner(0);
    let alike = bit_table(tiles, |place, tile| level.are_alike(place, tile));
    let excused =
        bit_table(tiles, |place, tile| level.fits(tile, place) && !level.are_alike(place, tile));
    json!({
        "size": cut.grid().size(),
        "margin": margin,
        "side": cut.side(),
        "alike": alike,
        "excused": excused,
        "edgesMatter": level.edges_matter(),
        "start": level.start().tiles(),
        "fewest": level.fewest_swaps(),
        "proven": level.is_proven(),
    })
}

/// A bit for each place and tile, in base64.
fn bit_table(tiles: usize, is_set: impl Fn(usize, usize) -> bool) -> String {
    let mut bytes = vec![0u8; (tiles * tiles).div_ceil(8)];
    for (bit, (place, tile)) in (0..tiles).cartesian_product(0..tiles).enumerate() {
        if is_set(place, tile) {
            bytes[bit / 8] |= 1 << (bit % 8);
        }
    }
    BASE64_STANDARD.encode(bytes)
}

fn words_for_script(lang: Lang) -> Value {
    let mut all = unfilled(words::SCRIPT, lang);
    all.extend(unfilled(words::SCRIPT_WITH_A_BLANK, lang));
    all.extend(unfilled(words::SCRIPT_WITH_TWO_BLANKS, lang));
    all.into_iter().collect()
}

/// Phrases by name, with their blanks left for the script to fill.
fn unfilled<const N: usize>(table: &[(&str, Phrase<N>)], lang: Lang) -> Vec<(String, String)> {
    // Filling each blank with its own name, such as "{0}", leaves the phrase as it is.
    let blanks: [_; N] = array::from_fn(|blank| format!("{{{blank}}}"));
    let blanks = blanks.each_ref().map(|blank| blank as &dyn Display);
    table.iter().map(|&(name, phrase)| (name.into(), lang.fill(phrase, blanks))).collect()
}
