//! From a picture's own colour profile to sRGB, which is what an untagged file means.

use image::{DynamicImage, Rgba};
use itertools::Itertools;
use moxcms::{CmsError, ColorProfile, DataColorSpace, Layout, TransformExecutor, TransformOptions};

/// How many pixels are converted at a time, which saves a second copy of the picture.
const BATCH: usize = 4096;

/// Converts the picture. If the profile is of no use, it is left in plausible colours.
pub fn to_srgb(picture: &mut DynamicImage, is_cmyk: bool, profile: &[u8]) -> Result<(), CmsError> {
    let converted = convert(picture, is_cmyk, profile);
    if is_cmyk && converted.is_err() {
        *picture = inks_by_rule_of_thumb(picture);
    }
    // The fourth channel held black.
    match picture {
        DynamicImage::ImageRgba8(_) if is_cmyk => *picture = picture.to_rgb8().into(),
        DynamicImage::ImageRgba16(_) if is_cmyk => *picture = picture.to_rgb16().into(),
        _ => {}
    }
    converted
}

/// Turns cyan, magenta, yellow and black into red, green and blue, with no profile to go by.
fn inks_by_rule_of_thumb(picture: &DynamicImage) -> DynamicImage {
    let mut inks = picture.to_rgba8();
    for Rgba(pixel) in inks.pixels_mut() {
        // Each ink takes away its share of one colour of the paper, and black takes from them all.
        let unprinted = pixel.map(|ink| 255 - u16::from(ink));
        let left_by_black = unprinted[3];
        *pixel = unprinted.map(|colour| (colour * left_by_black / 255) as u8);
    }
    inks.into()
}

fn convert(picture: &mut DynamicImage, is_cmyk: bool, profile: &[u8]) -> Result<(), CmsError> {
    use DynamicImage::*;
    let mut from = ColorProfile::new_from_slice(profile)?;
    let mut to = ColorProfile::new_srgb();
    let channels = usize::from(picture.color().channel_count());
    let layout = match channels {
        1 => Layout::Gray,
        2 => Layout::GrayAlpha,
        3 => Layout::Rgb,
        _ => Layout::Rgba,
    };
    if !picture.color().has_color() {
        to = grey(to);
        // Turning a photo grey often leaves its colour profile behind.
        if from.color_space == DataColorSpace::Rgb {
            from = grey(from);
        }
    }
    let pixels_space = if is_cmyk { DataColorSpace::Cmyk } else { to.color_space };
    if from.color_space != pixels_space {
        return Err(CmsError::UnsupportedProfileConnection);
    }
    let options = TransformOptions::default();
    let eight_bits = from.create_transform_8bit(layout, &to, layout, options)?;
    if changes_nothing(&*eight_bits, channels)? {
        return Ok(());
    }
    let samples: &mut [u16] = match picture {
        ImageLuma8(pixels) => return apply(&*eight_bits, pixels, channels),
        ImageLumaA8(pixels) => return apply(&*eight_bits, pixels, channels),
        ImageRgb8(pixels) => return apply(&*eight_bits, pixels, channels),
        ImageRgba8(pixels) => return apply(&*eight_bits, pixels, channels),
        ImageLuma16(pixels) => pixels,
        ImageLumaA16(pixels) => pixels,
        ImageRgb16(pixels) => pixels,
        ImageRgba16(pixels) => pixels,
        _ => return Err(CmsError::InvalidLayout),
    };
    apply(&*from.create_transform_16bit(layout, &to, layout, options)?, samples, channels)
}

/// The greys of an RGB profile.
fn grey(rgb: ColorProfile) -> ColorProfile {
    let mut grey = ColorProfile::new_gray_with_gamma(1.0);
    grey.gray_trc = rgb.green_trc;
    grey
}

/// Whether the profile is sRGB already, so that converting would only add rounding errors.
fn changes_nothing(
    transform: &dyn TransformExecutor<u8>,
    channels: usize,
) -> Result<bool, CmsError> {
    /// Profiles that all mean sRGB still differ by this much, out of 255.
    const ROUNDING: u8 = 2;
    let levels = (0..channels).map(|_| [0, 10, 40, 100, 180, 255]);
    let before = levels.multi_cartesian_product().flatten().collect_vec();
    let mut after = before.clone();
    transform.transform(&before, &mut after)?;
    Ok(before.iter().zip(after).all(|(before, after)| before.abs_diff(after) <= ROUNDING))
}

/// Converts the samples where they lie.
fn apply<Sample: Copy + Default>(
    transform: &dyn TransformExecutor<Sample>,
    samples: &mut [Sample],
    channels: usize,
) -> Result<(), CmsError> {
    for batch in samples.chunks_mut(BATCH * channels) {
        let before = batch.to_vec();
        transform.transform(&before, batch)?;
    }
    Ok(())
}
