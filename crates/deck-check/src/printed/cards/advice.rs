//! The flags to suggest for output that has another shape than was expected.

use itertools::Itertools;

use super::period::Text;
use super::seats::words;
use super::table::Table;

/// Flags such as `--pack 32 --hands 3x10`, for a text in which so many `names` were seen.
pub(super) fn flags(text: &Text, names: usize, table: &Table) -> String {
    let mut flags = Vec::new();
    if names != table.names() {
        flags.push(format!("--pack {names}"));
    }
    let sizes = hand_sizes(text, names);
    if !sizes.is_empty() && sizes.iter().all_equal() && sizes != table.sizes() {
        flags.push(format!("--hands {}x{}", sizes.len(), sizes[0]));
    } else if !sizes.is_empty() && sizes != table.sizes() {
        flags.push(format!("--hands {}", sizes.iter().join(",")));
    }
    flags.join(" ")
}

/// The sizes of the piles before any label comes again, without the pack or the rest of it.
fn hand_sizes(text: &Text, pack: usize) -> Vec<usize> {
    let mut labels = Vec::new();
    let mut sizes = Vec::new();
    for pile in text.piles.iter().filter(|pile| (2..pack).contains(&pile.size())) {
        let label = text.scan.before(pile.cards.start).lines().rev().map(words);
        let label = label.map(Itertools::collect_vec).find(|words| !words.is_empty());
        if label.is_some() && labels.contains(&label)
            || sizes.iter().sum::<usize>() + pile.size() > pack
        {
            break;
        }
        labels.push(label);
        sizes.push(pile.size());
    }
    if sizes.len() > 1 && sizes.iter().sum::<usize>() == pack {
        sizes.retain(|size| size * 2 <= pack);
    }
    sizes
}
