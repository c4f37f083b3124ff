//! The flags that let `check` judge any shuffle, and not only the program's own game.

use clap::Args;
use deck_cli::{Failure, Outcome, number_in};

use crate::printed::{MOST_CARDS, Table};

/// The flags that say what a program deals, and where it prints that.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct ShapeArgs {
    /// The piles that are dealt from the pack, such as 4x9 or 12,12,12,12,6
    #[arg(long, value_name = "SIZES", value_parser = piles)]
    hands: Option<Piles>,
    /// The pack has N different names of any kind. Without --hands, the whole list is shuffled
    #[arg(long, value_name = "N", value_parser = number_in(2..=MOST_CARDS as u64))]
    pack: Option<u64>,
    /// Read only the lines that hold this text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    lines: Option<String>,
}

/// The size of each pile.
#[derive(Clone, Debug)]
struct Piles(Vec<usize>);

/// Reads sizes between commas, where `4x9` stands for four piles of nine.
fn piles(text: &str) -> Result<Piles, String> {
    let mut sizes = Vec::new();
    for item in text.split([',', '，']) {
        let (count, size) = item.split_once(['x', 'X', '×', '*']).unwrap_or(("1", item));
        match (count.trim().parse(), size.trim().parse()) {
            (Ok(count @ 1..=MOST_CARDS), Ok(size @ 1..=MOST_CARDS)) => {
                sizes.extend(std::iter::repeat_n(size, count));
            }
            _ => return Err("expected sizes such as 4x9 or 12,12,12,12,6".into()),
        }
    }
    Ok(Piles(sizes))
}

impl ShapeArgs {
    /// Whether any of the flags is given.
    pub fn is_given(&self) -> bool {
        self.hands.is_some() || self.pack.is_some() || self.lines.is_some()
    }

    pub(crate) fn lines(&self) -> Option<&str> {
        self.lines.as_deref()
    }

    /// What a deal may be, where the game has these tables of its `own`.
    pub(crate) fn tables(&self, own: Vec<Table>) -> Outcome<Vec<Table>> {
        if self.hands.is_none() && self.pack.is_none() {
            return Ok(own);
        }
        let pack = self.pack.map(|pack| pack as usize);
        let piles = self.hands.as_ref().map(|piles| &piles.0[..]);
        let same = own.iter().find(|table| pack.is_none() && Some(&table.sizes()[..]) == piles);
        let table = same.unwrap_or(&own[0]).with(pack, piles);
        let advice = format!(
            "--hands deals {} cards from a pack of {}: give the size of the pack with --pack",
            table.dealt(),
            table.pack
        );
        Failure::refuse_if(table.dealt() > table.pack, &advice)?;
        Ok(vec![table])
    }
}
