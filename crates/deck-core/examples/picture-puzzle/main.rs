//! Cuts a picture into tiles, scrambles them fairly, and makes a game of it.

mod args;
mod looks;
mod page;
mod picture;
mod pieces;
mod sunset;
mod words;

use std::process::ExitCode;

use args::{Args, Product};
use deck_core::cli::{self, Job, Outcome, Output};
use deck_core::puzzle::{Arrangement, Grid, report};

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> Outcome {
    let (product, numbers) = (args.product()?, args.trials()?);
    let grid = Grid::new(args.grid as u32)?;
    let mut job = Job::new(args.seed.settle()?, numbers, &args.look, args.format, Output::stdout());
    if args.audit {
        return job.write_audit(&report::audit(job.style.lang)?);
    } else if args.stats {
        return job.write_charts(&[report::stats(&job, grid)?]);
    }

    let output =
        args.output.as_deref().map(|path| Output::open(Some(path), args.force)).transpose()?;
    let picture = args.picture.as_deref().map_or_else(|| Ok(sunset::paint()), picture::load)?;
    let cut = grid.cut(picture.width(), picture.height())?;
    // Each size of grid has a stream of its own, so the levels of the game are independent.
    let scrambled = || Arrangement::scrambled(grid, &mut job.seed.rng(grid.size().into()));
    let (contents, scramble) = match product {
        Product::Nothing => (Vec::new(), scrambled()),
        Product::Board => {
            let scramble = scrambled();
            (pieces::board(&picture, cut, &scramble, args.gap())?, scramble)
        }
        Product::Game => {
            let game = page::Game::new(&picture, cut, job.seed)?;
            (game.page(&args.title(), job.style.lang)?.into_bytes(), game.first_scramble())
        }
    };

    // The file takes its name last, so that a failure with the tiles leaves none.
    let output = output.map(|mut output| output.write(contents).map(|()| output)).transpose()?;
    if let Some(folder) = &args.tiles {
        pieces::write_tiles(&picture, cut, folder, args.force)?;
    }
    output.map_or(Ok(()), Output::finish)?;
    if args.explain {
        job.write(words::explain(job.style, cut, &scramble))?;
    }
    job.write(words::result(job.report, job.style, grid, &scramble))
}
