//! The tiles and the scrambled board as PNG files, in the picture's own colours and depth.

use std::fs;
use std::path::Path;

use deck_core::cli::{Closed, Failure, Outcome, Output, note, quote_path};
use deck_core::puzzle::{Arrangement, Cut};
use image::codecs::png::PngEncoder;
use image::{ColorType, DynamicImage, ImageEncoder, ImageError};

pub fn tile(picture: &DynamicImage, cut: Cut, index: usize) -> DynamicImage {
    let (x, y) = cut.corner(index);
    picture.crop_imm(x, y, cut.side(), cut.side())
}

/// The tiles as they lie in `arrangement`, with white between them.
pub fn board(
    picture: &DynamicImage,
    cut: Cut,
    arrangement: &Arrangement,
    gap: u32,
) -> Outcome<Vec<u8>> {
    let (size, step) = (cut.grid().size() as usize, (cut.side() + gap) as usize);
    let (width, pixel) =
        (size * step - gap as usize, usize::from(picture.color().bytes_per_pixel()));
    // Copying bytes works for any kind of pixel, and in every kind all ones is white.
    let mut board = vec![0xff; width * width * pixel];
    for (place, &index) in arrangement.tiles().iter().enumerate() {
        let (left, top) = (place % size * step, place / size * step);
        for (y, row) in
            tile(picture, cut, index).as_bytes().chunks(cut.side() as usize * pixel).enumerate()
        {
            board[((top + y) * width + left) * pixel..][..row.len()].copy_from_slice(row);
        }
    }
    square_png(&board, width as u32, picture.color())
}

/// Writes `0.png`, `1.png` and so on, or none of them if one cannot be written.
pub fn write_tiles(picture: &DynamicImage, cut: Cut, folder: &Path, force: bool) -> Outcome {
    fs::create_dir_all(folder).map_err(|cause| {
        Failure::io(format_args!("make the folder {}", quote_path(folder)), cause)
    })?;
    let mut files = Vec::new();
    for index in 0..cut.grid().tiles() {
        let mut output = Output::open(Some(&folder.join(format!("{index}.png"))), force)?;
        output.write(square_png(
            tile(picture, cut, index).as_bytes(),
            cut.side(),
            picture.color(),
        )?)?;
        files.push(output.close()?);
    }
    files.into_iter().try_for_each(Closed::publish)?;
    let next = folder.join(format!("{}.png", cut.grid().tiles()));
    if next.exists() {
        note(format_args!("note: {} and any after it are not from this cut", quote_path(&next)));
    }
    Ok(())
}

pub fn square_png(pixels: &[u8], side: u32, color: ColorType) -> Outcome<Vec<u8>> {
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(pixels, side, side, color.into())
        .map_err(cannot_encode)?;
    Ok(png)
}

pub fn cannot_encode(cause: ImageError) -> Failure {
    Failure::Failed(format!("cannot encode the picture: {cause}"))
}
