//! The game as one HTML file.

use base64::prelude::{BASE64_STANDARD, Engine};
use deck_core::Seed;
use deck_core::cli::{Failure, Lang, Outcome, escape_html};
use deck_core::puzzle::report::Level;
use deck_core::puzzle::{Arrangement, Cut, Grid};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ColorType, DynamicImage, Rgb, RgbImage, Rgba};
use serde_json::json;

use crate::looks::looks;
use crate::pieces::{cannot_encode, square_png, tile};

/// Enough pixels across for a sharp board on any screen.
const WIDEST: u32 = 1200;
/// Base64 adds a third to this, which keeps the page under 2 MB.
const MOST_PICTURE_BYTES: usize = 1_300_000;
/// What shows through a transparent picture: grey, so that white and black both stand out.
const BACKDROP: u32 = 208;

/// The picture as the page shows it, and every level that can be played on it.
pub struct Game {
    square: RgbImage,
    levels: Vec<(Cut, Vec<usize>, Level)>,
}

impl Game {
    pub fn new(picture: &DynamicImage, first: Cut, seed: Seed) -> Outcome<Game> {
        let square = screen_sized(picture, first);
        let level = |size: u32| {
            let cut =
                Grid::new(size).and_then(|grid| grid.cut(square.width(), square.height())).ok()?;
            let looks = looks(&square, cut);
            let level = Level::new(cut.grid(), &looks, &mut seed.rng(size.into()))?;
            Some((cut, looks, level))
        };
        let size = first.grid().size();
        let first = level(size).ok_or_else(|| {
            Failure::Failed(format!(
                "all {size}x{size} tiles look the same, so there is nothing to solve: \
                 expected a picture of more than a single colour or pattern"
            ))
        })?;
        let levels =
            [first].into_iter().chain((size + 1..=Grid::LARGEST).filter_map(level)).collect();
        Ok(Game { square, levels })
    }

    pub fn first_scramble(&self) -> Arrangement {
        let (_, _, level) = &self.levels[0];
        level.start.clone()
    }

    pub fn page(&self, name: &str, lang: Lang) -> Outcome<String> {
        let level = |(cut, looks, level): &(Cut, Vec<usize>, Level)| {
            json!({
                "size": cut.grid().size(), "margin": cut.corner(0).0, "side": cut.side(), "looks": looks,
                "start": level.start.tiles(), "fewest": level.fewest_swaps, "proven": level.is_proven,
            })
        };
        Ok(format!(
            include_str!("page.html"),
            lang = lang.pick("en", "zh"),
            title = lang.pick("Picture puzzle", "拼图"),
            name = escape_html(name),
            picture = self.data_url()?,
            levels = self.levels.iter().map(level).collect::<serde_json::Value>(),
            style = include_str!("page.css"),
            script = include_str!("page.js"),
        ))
    }

    /// PNG keeps a drawing crisp. A photo is too large that way, and becomes a JPEG.
    fn data_url(&self) -> Outcome<String> {
        let (mut kind, mut bytes) =
            ("png", square_png(&self.square, self.square.width(), ColorType::Rgb8)?);
        for quality in [90, 75, 50, 25] {
            if bytes.len() > MOST_PICTURE_BYTES {
                (kind, bytes) = ("jpeg", Vec::new());
                JpegEncoder::new_with_quality(&mut bytes, quality)
                    .encode_image(&self.square)
                    .map_err(cannot_encode)?;
            }
        }
        Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
    }
}

/// The cut square, opaque and no wider than a screen needs. Each tile shrinks on its own,
/// so that no colour bleeds into a tile from its neighbour.
fn screen_sized(picture: &DynamicImage, cut: Cut) -> RgbImage {
    let size = cut.grid().size();
    let side = cut.side().min(WIDEST / size);
    let mut square = RgbImage::new(size * side, size * side);
    for index in 0..size * size {
        let tile = tile(picture, cut, index as usize).into_rgba8();
        let tile = RgbImage::from_fn(cut.side(), cut.side(), |x, y| opaque(tile[(x, y)]));
        let tile = imageops::resize(&tile, side, side, FilterType::CatmullRom);
        imageops::replace(
            &mut square,
            &tile,
            (index % size * side).into(),
            (index / size * side).into(),
        );
    }
    square
}

fn opaque(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Rgb<u8> {
    let alpha = u32::from(alpha);
    Rgb([red, green, blue]
        .map(|value| ((u32::from(value) * alpha + BACKDROP * (255 - alpha)) / 255) as u8))
}
