//! Decodes JPEG with `zune_jpeg` itself. Through `image`, a file that is cut short would be
//! accepted, with its missing part painted grey.

use std::error::Error;

use image::metadata::Orientation;
use image::{DynamicImage, ImageBuffer};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::segments::{END_MARKER, Segments, run_at_end};
use super::stored::{Reading, Stored, check_pixels, damaged, unsupported};

const CUT_SHORT: &str = "its data ends before its pixels do";

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

/// Decodes a whole file.
pub fn decode(bytes: &[u8]) -> Reading<Stored> {
    let segments = Segments::of(bytes);
    let Segments { data, is_closed, lacks_a_scan, .. } = segments;
    let headers = open(bytes).map_err(|cause| explained(cause, &segments))?;
    let info = headers.info().ok_or("it has no header")?;
    let width = u32::from(info.width);
    let height = u32::from(info.height);
    check_pixels((width, height))?;
    let data = if is_closed { data } else { without_filler(data) };
    let closed = [data, &END_MARKER].concat();
    let mut decoder = open(&closed).map_err(|cause| explained(cause, &segments))?;
    let mut samples = decoder.decode().map_err(|cause| explained(cause, &segments))?;

    // JPEG has no checksum. But in a sound file the data and the pixels end together, and a
    // changed byte or a cut usually puts them out of step. A second decoding shows that.
    let is_progressive = info.sof.is_progressive();
    if lacks_a_scan || (is_progressive && reads_past(data, &samples)) {
        return Err(damaged(CUT_SHORT));
    }
    // With no end marker, what a phone adds after the picture cannot be told from spare data.
    let is_suspect = is_closed && !is_progressive && has_data_to_spare(data);

    let is_cmyk = decoder.output_colorspace() == Some(ColorSpace::CMYK);
    let pixels = match decoder.output_colorspace() {
        Some(ColorSpace::Luma) => {
            ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma8)
        }
        _ if is_cmyk => {
            // JPEG stores the paper that shows, not the ink that covers it.
            for sample in &mut samples {
                *sample = 255 - *sample;
            }
            ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba8)
        }
        _ => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb8),
    };
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok(Stored {
        pixels: pixels.ok_or_else(|| damaged(CUT_SHORT))?,
        is_cmyk,
        profile: decoder.icc_profile(),
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
        is_suspect,
    })
}

/// Why the decoder failed, which the segments often tell better than its own error does.
fn explained(cause: DecodeErrors, segments: &Segments) -> Box<dyn Error> {
    if let Some(kind) = segments.rarity {
        unsupported(kind)
    } else if segments.lacks_a_scan || matches!(cause, DecodeErrors::ExhaustedData) {
        damaged(CUT_SHORT)
    } else {
        damaged(cause)
    }
}

/// A decoder that forgives quirks in the headers, and nothing in the pixels.
fn open(bytes: &[u8]) -> Result<Decoder<'_>, DecodeErrors> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
    decoder.decode_headers()?;
    let colours = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => ColorSpace::Luma,
        Some(ColorSpace::CMYK | ColorSpace::YCCK) if decoder.icc_profile().is_some() => {
            ColorSpace::CMYK
        }
        _ => ColorSpace::RGB,
    };
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(colours));
    Ok(decoder)
}

/// A download that stopped early may be filled up with zeros, which would decode as pixels. A long
/// run of them is real data only if the picture needs it to the very last.
fn without_filler(data: &[u8]) -> &[u8] {
    const SHORT_RUN: usize = 16;
    let filler = run_at_end(data, 0).saturating_sub(SHORT_RUN);
    let is_spare =
        filler > 0 && decoded(&[&data[..data.len() - 1], &END_MARKER].concat()).is_some();
    if is_spare { &data[..data.len() - filler] } else { data }
}

/// Whether the picture is complete without its last byte. Some cameras pad with 0 or 255.
fn has_data_to_spare(data: &[u8]) -> bool {
    let last = data.iter().rposition(|byte| ![0, 0xff].contains(byte)).unwrap_or(0);
    decoded(&[&data[..last], &END_MARKER].concat()).is_some()
}

/// Whether more data would change the picture. Even in strict mode, the decoder makes up
/// the rest of a progressive scan that stops early.
fn reads_past(data: &[u8], samples: &[u8]) -> bool {
    // Any bytes will do, as long as they are not a marker.
    let more_data = [0x5a; 256];
    decoded(&[data, &more_data, &END_MARKER].concat()).is_none_or(|longer| longer != samples)
}

fn decoded(bytes: &[u8]) -> Option<Vec<u8>> {
    open(bytes).ok()?.decode().ok()
}
