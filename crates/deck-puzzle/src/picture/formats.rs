//! Every format but JPEG: `image` decodes it, and `png` or `tiff` adds what `image` leaves out.

use std::error::Error;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    ColorType, DynamicImage, ExtendedColorType, ImageBuffer, ImageDecoder, ImageError, ImageFormat,
    ImageReader, Limits,
};
use tiff::decoder::DecodingResult;
use tiff::tags::Tag;

use super::stored::{MOST_BYTES, Reading, Stored, check_pixels, damaged, unsupported};

/// A reader that has room for the largest picture that we accept.
pub fn reader(bytes: &[u8], format: ImageFormat) -> ImageReader<Cursor<&[u8]>> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    // The usual 512 MB is too little for a large photo.
    limits.max_alloc = Some(2 * MOST_BYTES);
    reader.limits(limits);
    reader
}

/// Decodes a whole file.
pub fn decode(bytes: &[u8], format: ImageFormat) -> Reading<Stored> {
    let mut decoder = reader(bytes, format).into_decoder().map_err(explained)?;
    let size = decoder.dimensions();
    check_pixels(size)?;
    let profile = match format {
        ImageFormat::Tiff => tiff_profile(bytes),
        _ => decoder.icc_profile().map_err(explained)?,
    };
    let orientation = match format {
        ImageFormat::Png => png_orientation(bytes).map_err(damaged)?,
        _ => decoder.orientation().map_err(explained)?,
    };
    let is_cmyk = profile.is_some()
        && matches!(
            decoder.original_color_type(),
            ExtendedColorType::Cmyk8 | ExtendedColorType::Cmyk16
        );
    let pixels = match decoder.color_type() {
        _ if is_cmyk => tiff_inks(bytes, size)?,
        // The pieces are written as PNG, whose samples are whole numbers.
        ColorType::Rgb32F | ColorType::Rgba32F => {
            DynamicImage::from_decoder(decoder).map_err(explained)?.into_rgba16().into()
        }
        _ => DynamicImage::from_decoder(decoder).map_err(explained)?,
    };
    Ok(Stored { pixels, is_cmyk, profile, orientation, is_suspect: false })
}

fn explained(cause: ImageError) -> Box<dyn Error> {
    match cause {
        ImageError::Unsupported(_) => unsupported(cause),
        _ => damaged(cause),
    }
}

/// Reads to the end of the file, since the orientation may come after the pixels.
fn png_orientation(bytes: &[u8]) -> Result<Orientation, png::DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    let mut reader = decoder.read_info()?;
    reader.finish()?;
    let exif = reader.info().exif_metadata.as_deref();
    Ok(exif.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms))
}

/// `image` drops a profile that is large beside the picture.
fn tiff_profile(bytes: &[u8]) -> Option<Vec<u8>> {
    tiff::decoder::Decoder::new(Cursor::new(bytes)).ok()?.get_tag_u8_vec(Tag::IccProfile).ok()
}

/// A profile needs the inks themselves, which `image` would turn into RGB by a rule of thumb.
fn tiff_inks(bytes: &[u8], (width, height): (u32, u32)) -> Reading<DynamicImage> {
    let decoder = tiff::decoder::Decoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let inks = decoder.with_limits(tiff::decoder::Limits::unlimited()).read_image();
    let pixels = match inks.map_err(damaged)? {
        DecodingResult::U8(inks) => {
            ImageBuffer::from_raw(width, height, inks).map(DynamicImage::ImageRgba8)
        }
        DecodingResult::U16(inks) => {
            ImageBuffer::from_raw(width, height, inks).map(DynamicImage::ImageRgba16)
        }
        _ => None,
    };
    pixels.ok_or_else(|| unsupported("CMYK of neither 8 nor 16 bits"))
}
