//! Lists as people type them.

use itertools::Itertools;

use crate::text::plain;

/// Splits a list of cells, ships or lengths as people type it, ready for `parse`.
///
/// ```
/// assert_eq!(deck_core::battleship::split_list("A1 – A3; b7，C2"), ["A1-A3", "b7", "C2"]);
/// ```
pub fn split_list(text: &str) -> Vec<String> {
    let mut text: String = text.chars().map(plain).collect();
    // A space beside one of these does not end the item.
    for joint in ["-", ":"] {
        text = text.split(joint).map(str::trim).join(joint);
    }
    text.split([',', ';', ' ']).filter(|item| !item.is_empty()).map_into().collect()
}
