//! Finds the tiles that a player cannot tell apart.

use deck_core::puzzle::Cut;
use image::RgbImage;
use image::imageops::{crop_imm, thumbnail};
use itertools::Itertools;

/// The spots across the whole board that are compared: about what a phone shows. Averaging
/// down to these hides a camera's noise.
const SPOTS: u32 = 300;
/// How far, out of 255, a spot's red, green or blue may differ unnoticed.
const UNNOTICED: u8 = 4;

/// For each tile, the lowest index among those that look like it.
pub fn looks(picture: &RgbImage, cut: Cut) -> Vec<usize> {
    let spots = cut.side().min(SPOTS / cut.grid().size());
    let small = |index| {
        let (x, y) = cut.corner(index);
        thumbnail(&*crop_imm(picture, x, y, cut.side(), cut.side()), spots, spots)
    };
    let tiles = (0..cut.grid().tiles()).map(small).collect_vec();
    let mut looks = (0..tiles.len()).collect_vec();
    for [a, b] in (0..tiles.len()).array_combinations() {
        let (kept, merged) = (looks[a].min(looks[b]), looks[a].max(looks[b]));
        // Whole groups merge, so two tiles that look alike are never in different ones.
        if kept != merged
            && tiles[a].iter().zip(tiles[b].iter()).all(|(a, b)| a.abs_diff(*b) <= UNNOTICED)
        {
            looks.iter_mut().filter(|look| **look == merged).for_each(|look| *look = kept);
        }
    }
    looks
}
