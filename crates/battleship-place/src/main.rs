//! Places ships in a row of slots, or a fleet on a grid.

mod explain;

use std::process::ExitCode;

use clap::Parser;
use deck_core::battleship::report::{self, Format};
use deck_core::battleship::{Board, Fleet, Placer, Slots, count_layouts};
use deck_core::cli::{self, Common, Job, Outcome};

const EXAMPLES: &str = "\
Examples:
  battleship-place --ships 3 --slots 10
  battleship-place -n 5 -m 1000000000000 -f positions
  battleship-place --fleet russian
  battleship-place --board 8x8 --fleet 4,3,2 --no-touch --odds
  battleship-place --fleet classic --stats";

const GRID: [&str; 3] = ["board", "fleet", "no_touch"];

/// Place ships in a row of slots or on a grid, with every layout equally likely
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, allow_negative_numbers = true)]
struct Args {
    /// How many numbered ships go in the row
    #[arg(short = 'n', long, value_name = "N", default_value = "5", value_parser = cli::number_in(0..=u64::MAX))]
    #[arg(conflicts_with_all = GRID, conflicts_with = "audit")]
    ships: u64,
    /// How many slots the row has
    #[arg(short = 'm', long, value_name = "M", default_value = "20", value_parser = cli::number_in(0..=u64::MAX))]
    #[arg(conflicts_with_all = GRID, conflicts_with = "audit")]
    slots: u64,
    /// Use a grid of this size, up to 26x26 [usual: 10x10]
    #[arg(long, value_name = "ROWSxCOLUMNS", conflicts_with = "audit")]
    board: Option<Board>,
    /// Use a grid with these ships: 5,4,3,3,2, classic or russian [usual: classic]
    #[arg(long, value_name = "LENGTHS", conflicts_with = "audit")]
    fleet: Option<Fleet>,
    /// Use a grid and keep the ships apart, corners included
    #[arg(long, conflicts_with = "audit")]
    no_touch: bool,
    /// Output format [default: text]
    #[arg(short, long, ignore_case = true)]
    format: Option<Format>,
    /// Print the exact number of layouts
    #[arg(long, group = "mode", help_heading = "Modes", conflicts_with_all = ["count", "start", "show_seed"])]
    odds: bool,
    #[command(flatten)]
    common: Common,
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> Outcome {
    let format = args.common.format(args.format, args.odds)?;
    let mut job = args.common.job(format)?;
    if args.common.audit {
        job.write_audit(&report::audit(job.style.lang)?)?;
    } else if args.board.is_some() || args.fleet.is_some() || args.no_touch {
        on_a_grid(&args, format, &mut job)?;
    } else {
        in_slots(&args, format, &mut job)?;
    }
    job.finish()
}

fn in_slots(args: &Args, format: Format, job: &mut Job) -> Outcome {
    let (row, style) = (Slots { ships: args.ships, slots: args.slots }, job.style);
    if args.odds {
        return job.write(report::write_odds(format, &row.count_layouts()?));
    }
    // Statistics print no row, so they take as many slots as positions do.
    job.expect_result_size(report::check_slots(
        if args.common.stats { Format::Positions } else { format },
        row,
    )?);
    if args.common.stats {
        return report::slot_stats(job, row);
    }
    job.write_each(args.common.explain, |number, rng, out| {
        let positions = row.place(rng)?;
        if args.common.explain {
            explain::slots(style, row, &positions, out);
        }
        report::write_slots(format, style, number, row.slots, &positions, out);
        Ok(())
    })
}

fn on_a_grid(args: &Args, format: Format, job: &mut Job) -> Outcome {
    let (board, style) = (args.board.unwrap_or_default(), job.style);
    let fleet = args.fleet.clone().unwrap_or_else(Fleet::classic);
    let fleet = if args.no_touch { fleet.no_touch() } else { fleet };
    if args.odds {
        return job.write(report::write_odds(format, &count_layouts(board, &fleet)?.to_string()));
    }
    let placer = Placer::new(board, &fleet)?;
    if args.common.stats {
        return report::fleet_stats(job, &placer);
    }
    job.write_each(format == Format::Text, |number, rng, out| {
        let ships = if args.common.explain {
            let (ships, trace) = report::trace(&placer, rng)?;
            explain::fleet(style, &trace, out);
            ships
        } else {
            placer.place(rng)?
        };
        report::write_fleet(format, style, number, board, &ships, out);
        Ok(())
    })
}
