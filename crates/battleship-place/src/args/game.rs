//! The flags that say what is known of a grid, and how to draw on it.

use std::str::FromStr;

use clap::{ArgGroup, Args, ValueEnum};
use deck_core::Error;
use deck_core::battleship::{Cell, Method, Ship, Shots, Sinking, split_list};

/// The shots so far, and the method.
#[derive(Args)]
#[command(about = None, long_about = None)]
#[command(group = ArgGroup::new("game").multiple(true).conflicts_with_all(["ships", "slots", "audit"]))]
pub struct GameArgs {
    /// How to draw on a grid [default: chosen from the board, fleet and shots]
    #[arg(long, group = "game", ignore_case = true, conflicts_with_all = ["odds", "map"])]
    method: Option<MethodName>,
    /// These cells are water, as in B2,c7 J10; repeatable
    #[arg(long, group = "game", help_heading = "Shots", value_name = "CELLS", num_args = 1.., value_parser = list::<Cell>)]
    miss: Vec<List<Cell>>,
    /// These cells hold a ship; repeatable
    #[arg(long, group = "game", help_heading = "Shots", value_name = "CELLS", num_args = 1.., value_parser = list::<Cell>)]
    hit: Vec<List<Cell>>,
    /// A whole ship, as in B2-B4, or D4:2 for a ship of 2 that sank at D4; repeatable
    #[arg(long, group = "game", help_heading = "Shots", value_name = "SHIP", num_args = 1.., value_parser = list::<Sunk>)]
    sunk: Vec<List<Sunk>>,
    /// Every sinking is announced, as in the boxed game, so the other ships are afloat
    #[arg(long, group = "game", help_heading = "Shots")]
    pub afloat: bool,
}

/// The items of one word of the command line, such as `B2,C7`. If this were written as `Vec`,
/// clap would expect a word for each item.
type List<T> = Vec<T>;

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    Redraw,
    Count,
}

/// The two ways to give a sunk ship.
#[derive(Clone, Copy)]
enum Sunk {
    Whole(Ship),
    Announced(Sinking),
}

impl FromStr for Sunk {
    type Err = Error;

    fn from_str(text: &str) -> Result<Sunk, Error> {
        if text.contains(':') {
            text.parse().map(Sunk::Announced)
        } else {
            text.parse().map(Sunk::Whole)
        }
    }
}

/// An empty list is welcome, since a program has no shots to give on its first move.
fn list<T: FromStr<Err = Error>>(text: &str) -> Result<List<T>, Error> {
    split_list(text).iter().map(|item| item.parse()).collect()
}

impl GameArgs {
    /// Whether any of these flags was given, even with an empty list.
    pub fn are_given(&self) -> bool {
        let has_lists = !self.miss.is_empty() || !self.hit.is_empty() || !self.sunk.is_empty();
        has_lists || self.afloat || self.method.is_some()
    }

    pub fn shots(&self) -> Shots {
        let mut shots = Shots::default();
        shots.misses = self.miss.concat();
        shots.hits = self.hit.concat();
        shots.afloat = self.afloat;
        for sunk in self.sunk.concat() {
            match sunk {
                Sunk::Whole(ship) => shots.sunk.push(ship),
                Sunk::Announced(sinking) => shots.sinkings.push(sinking),
            }
        }
        shots
    }

    pub fn method(&self) -> Option<Method> {
        self.method.map(|name| match name {
            MethodName::Redraw => Method::Redraw,
            MethodName::Count => Method::Count,
        })
    }
}
