//! Cuts a picture into tiles, scrambles them fairly, and makes a game of it.

mod args;
mod files;
mod printer;
mod stats;
mod words;

use std::process::ExitCode;

use args::{Args, Product};
use deck_cli::{Input, Job, Mode, Outcome, Output};
use deck_core::puzzle::{self, Arrangement, Grid};
use deck_puzzle::{Game, board_png, load, sunset, tile_png};
use files::Files;

fn main() -> ExitCode {
    deck_cli::main(run)
}

fn run(args: Args) -> Outcome {
    let product = args.product()?;
    let numbers = args.trials()?;
    let grid = Grid::new(args.grid as u32)?;
    if let Some(path) = &args.picture {
        Input::declare(path)?;
    }
    let outputs = vec![(Output::open(None, false)?, args.format)];
    let mut job = Job::new(args.seed.settle()?, numbers, &args.look, outputs).with_threads(None);

    match args.mode() {
        Mode::Results | Mode::Explain => make(&mut job, grid, product, &args)?,
        Mode::Stats => stats::run(&mut job, grid)?,
        Mode::Audit => job.write_audit(&puzzle::audit(), &words::AUDIT)?,
    }
    job.finish()
}

/// Cuts and scrambles the picture, writes the files that were asked for, and prints the scramble.
fn make(job: &mut Job, grid: Grid, product: Product, args: &Args) -> Outcome {
    let files = Files::open(args, grid)?;
    let picture = match &args.picture {
        Some(path) => load(path)?,
        None => sunset(),
    };
    let cut = grid.cut(picture.width(), picture.height())?;
    // Each size of grid has a stream of its own, so the levels of the game are independent.
    let mut scramble = Arrangement::scrambled(grid, &mut job.seed.rng(grid.size().into()));
    let contents = match product {
        Product::Nothing => Vec::new(),
        Product::Board => board_png(&picture, cut, &scramble, args.gap())?,
        Product::Game => {
            let game = Game::new(&picture, cut, job.seed)?;
            // The game draws again if tiles that look alike make the scramble look whole.
            scramble = game.first_scramble();
            game.page(&args.title(), args.look.style(false).lang)?.into_bytes()
        }
    };
    files.write(&contents, |index| tile_png(&picture, cut, index))?;

    if args.mode() == Mode::Explain {
        job.write_report(|_, style| printer::explain(style, cut, &scramble))?;
    }
    job.write_report(|format, style| printer::result(format, style, grid, &scramble))
}
