//! The flags that describe a grid, for placing and for `check`.

use clap::Args;
use deck_core::battleship::{Board, Fleet};

#[derive(Args, Clone, Default)]
#[command(about = None, long_about = None)]
#[group(id = "grid")]
pub struct GridArgs {
    /// A grid of this size, up to 26x26 [usual: 10x10]
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    board: Option<Board>,
    /// A grid with these ships: 5,4,3,3,2, classic, russian or german [usual: classic]
    #[arg(long, value_name = "LENGTHS")]
    fleet: Option<Fleet>,
    /// A grid on which the ships keep apart, corners included
    #[arg(long)]
    no_touch: bool,
}

impl GridArgs {
    /// What is left out is as in the classic game.
    pub fn board_and_fleet(&self) -> (Board, Fleet) {
        let board = self.board.unwrap_or_default();
        let mut fleet = self.fleet.clone().unwrap_or_else(Fleet::classic);
        if self.no_touch {
            fleet = fleet.no_touch();
        }
        (board, fleet)
    }
}
