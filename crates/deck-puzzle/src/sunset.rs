//! A picture for when none is given, painted so that no two tiles are alike.

use image::{DynamicImage, Rgb, RgbImage};

const SIDE: u32 = 900;
/// Where the lake meets the hills. Places are fractions of the picture, from its top left.
const SHORE: f32 = 0.68;
const SUN: (f32, f32) = (0.62, 0.36);
const MOON: (f32, f32) = (0.16, 0.14);
/// How far from the left the boat's mast stands.
const MAST: f32 = 0.27;

/// Red, green and blue, each from 0 to 255.
type Colour = [f32; 3];

const NIGHT: Colour = [30.0, 36.0, 104.0];
const DUSK: Colour = [255.0, 116.0, 96.0];
const GLOW: Colour = [255.0, 206.0, 110.0];
const SUNLIGHT: Colour = [255.0, 246.0, 204.0];
const MOONLIGHT: Colour = [236.0, 238.0, 255.0];
const WATER: Colour = [16.0, 52.0, 96.0];
const WOOD: Colour = [40.0, 22.0, 38.0];
const CANVAS: Colour = [255.0, 240.0, 220.0];

/// A range of hills, whose skyline is three waves added together.
struct Hills {
    /// How far down the skyline lies, on average.
    top: f32,
    /// How far the waves are shifted sideways.
    phase: f32,
    colour: Colour,
}

/// From the farthest to the nearest.
const RANGES: [Hills; 3] = [
    Hills { top: 0.47, phase: 0.9, colour: [176.0, 84.0, 122.0] },
    Hills { top: 0.55, phase: 2.6, colour: [104.0, 56.0, 112.0] },
    Hills { top: 0.63, phase: 4.9, colour: [46.0, 36.0, 82.0] },
];

/// Paints a sunset over a lake, 900 pixels square.
///
/// Its numbers were chosen by eye. A saved game is known by its pixels, so none may change.
pub fn sunset() -> DynamicImage {
    let picture = RgbImage::from_fn(SIDE, SIDE, |column, row| {
        let x = column as f32 / SIDE as f32;
        let y = row as f32 / SIDE as f32;
        let colour = if y < SHORE { land_and_sky(x, y) } else { lake(x, y) };
        Rgb(colour.map(|value| value as u8))
    });
    picture.into()
}

fn lake(x: f32, y: f32) -> Colour {
    // The lake mirrors the scene, with ripples that widen towards the viewer.
    let depth = y - SHORE;
    let ripple = (depth.sqrt() * 150.0).sin() * depth * 0.07;
    let reflection = land_and_sky(x + ripple, SHORE - depth * 1.6);
    let water = mix(reflection, WATER, 0.25 + depth);
    // A shape with straight edges is where the distances within all of them are above 0.
    let from_mast = (x - MAST).abs();
    let hull = (y - 0.865).min(0.89 - y).min(0.1 - from_mast - (y - 0.865));
    let sails = (0.857 - y).min((y - 0.70) * 0.5 - from_mast).min(from_mast - 0.004);
    cover(cover(water, WOOD, hull), CANVAS, sails)
}

fn land_and_sky(x: f32, y: f32) -> Colour {
    let from_sun = distance(x, y, SUN);
    let mut colour = mix(NIGHT, DUSK, y * 1.7 + x * 0.25 - 0.1);
    colour = mix(colour, GLOW, 0.9 - from_sun * 2.2);
    colour = cover(colour, SUNLIGHT, 0.095 - from_sun);
    // The crescent is inside one circle, and outside another.
    let shadow = (MOON.0 - 0.025, MOON.1 - 0.015);
    let crescent = (0.055 - distance(x, y, MOON)).min(distance(x, y, shadow) - 0.052);
    colour = cover(colour, MOONLIGHT, crescent);
    for hills in RANGES {
        let waves = hills.wave(x, 5.0) + hills.wave(x, 13.0) + 0.5 * hills.wave(x, 31.0);
        colour = cover(colour, hills.colour, y - hills.top - 0.25 * waves);
    }
    colour
}

impl Hills {
    /// The height of one wave. The more frequent it is, the lower.
    fn wave(&self, x: f32, frequency: f32) -> f32 {
        (x * frequency + self.phase * frequency).sin() / frequency
    }
}

fn distance(x: f32, y: f32, (centre_x, centre_y): (f32, f32)) -> f32 {
    (x - centre_x).hypot(y - centre_y)
}

/// Paints over a colour where `inside`, the distance within a shape's edge, is above 0.
/// The two colours blend over the width of a pixel, which makes the edge smooth.
fn cover(under: Colour, over: Colour, inside: f32) -> Colour {
    mix(under, over, inside * SIDE as f32 + 0.5)
}

/// The colour that is this `share` of the way from one to the other.
fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * share.clamp(0.0, 1.0))
}
