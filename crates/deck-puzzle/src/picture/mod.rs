//! Reads a picture file: whole, the right way up, and in sRGB.

mod colours;
mod formats;
mod jpeg;
mod segments;
mod stored;

use std::io::Read;
use std::path::Path;

use deck_cli::{Failure, Input, Outcome, note};
use image::{DynamicImage, ImageFormat};
use stored::{MOST_BYTES, Reading, Stored, check_bytes, check_pixels};

/// The start of a file tells its format, and nearly always its size.
const START: u64 = 1 << 20;

/// Reads the picture at `path`, where `-` is standard input. Any doubt about it gets a warning.
pub fn load(path: &Path) -> Outcome<DynamicImage> {
    let Input { name, bytes, .. } = Input::open(Some(path))?;
    // A pipe has no length until it has been read.
    let length = path.metadata().map_or(0, |about| about.len());
    let stored = read(bytes, length).map_err(|cause| {
        Failure::Failed(format!("cannot use {name}: {}", cause.to_string().trim_end()))
    })?;
    if stored.is_suspect {
        note(format_args!(
            "warning: {name} may be damaged: it has more data than its pixels need, \
             so look for shifted or discoloured parts"
        ));
    }
    let mut picture = stored.pixels;
    if let Some(profile) = stored.profile
        && let Err(cause) = colours::to_srgb(&mut picture, stored.is_cmyk, &profile)
    {
        note(format_args!(
            "warning: the colour profile of {name} cannot be used, so the colours may be off: {cause}"
        ));
    }
    picture.apply_orientation(stored.orientation);
    Ok(picture)
}

/// Reads and decodes a file. One that is too large is refused before most of it is read.
fn read(mut file: impl Read, length: u64) -> Reading<Stored> {
    let mut bytes = Vec::new();
    file.by_ref().take(START).read_to_end(&mut bytes)?;
    let format = format_of(&bytes)?;
    if let Ok(size) = formats::reader(&bytes, format).into_dimensions() {
        check_pixels(size)?;
    }
    check_bytes(length)?;
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    check_bytes(bytes.len() as u64)?;
    match format {
        ImageFormat::Jpeg => jpeg::decode(&bytes),
        _ => formats::decode(&bytes, format),
    }
}

/// The contents decide, since names are often wrong.
fn format_of(start: &[u8]) -> Reading<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    // AVIF and HEIC begin alike, with a list of four-letter brands.
    let words: Vec<&[u8]> = start.chunks(4).take(12).collect();
    let name = match image::guess_format(start) {
        Ok(format @ (Png | Jpeg | WebP | Gif | Bmp | Tiff)) => return Ok(format),
        _ if has_brand(&words, [b"avif", b"avis"]) => "AVIF",
        _ if has_brand(&words, [b"heic", b"mif1"]) => "HEIC",
        _ => return Err("it is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture".into()),
    };
    Err(format!(
        "it is in the {name} format, which this program does not read: export it as a JPEG \
         from your photo app, or convert it with ImageMagick: magick photo.{} photo.jpg",
        name.to_lowercase()
    )
    .into())
}

/// Whether a file's first four-letter words are a list of brands, with either of these among them.
fn has_brand(words: &[&[u8]], brands: [&[u8]; 2]) -> bool {
    words.contains(&b"ftyp".as_slice()) && brands.iter().any(|brand| words.contains(brand))
}
