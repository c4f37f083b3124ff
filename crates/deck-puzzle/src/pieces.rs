//! The tiles and the scrambled board as PNG files, in the picture's own colours and depth.

use deck_cli::{Failure, Outcome};
use deck_core::puzzle::{Arrangement, Cut};
use image::codecs::png::PngEncoder;
use image::{ColorType, DynamicImage, ImageEncoder, ImageError};

fn tile(picture: &DynamicImage, cut: Cut, index: usize) -> DynamicImage {
    let (x, y) = cut.corner(index);
    picture.crop_imm(x, y, cut.side(), cut.side())
}

/// The tiles as they lie in `arrangement`, with white between them.
pub fn board_png(
    picture: &DynamicImage,
    cut: Cut,
    arrangement: &Arrangement,
    gap: u32,
) -> Outcome<Vec<u8>> {
    let size = cut.grid().size() as usize;
    let pixel_bytes = usize::from(picture.color().bytes_per_pixel());
    // From one tile's corner to the next, in pixels.
    let step = (cut.side() + gap) as usize;
    let width = size * step - gap as usize;
    // Copying bytes works for any kind of pixel, and in every kind all ones is white.
    let mut board = vec![0xff; width * width * pixel_bytes];
    for (place, &index) in arrangement.tiles().iter().enumerate() {
        let left = place % size * step;
        let top = place / size * step;
        let tile = tile(picture, cut, index);
        for (y, row) in tile.as_bytes().chunks(cut.side() as usize * pixel_bytes).enumerate() {
            let start = ((top + y) * width + left) * pixel_bytes;
            board[start..start + row.len()].copy_from_slice(row);
        }
    }
    square_png(&board, width as u32, picture.color())
}

/// The tile with this index.
pub fn tile_png(picture: &DynamicImage, cut: Cut, index: usize) -> Outcome<Vec<u8>> {
    square_png(tile(picture, cut, index).as_bytes(), cut.side(), picture.color())
}

/// A square of pixels as a PNG file.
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
