//! The command line.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Parser;
use deck_cli::{
    Failure, LAST_NUMBER, Look, Mode, Outcome, Report, SeedArgs, number_in, quote_path,
};
use deck_core::puzzle::Grid;

const EXAMPLES: &str = "\
Examples:
  picture-puzzle -o puzzle.html
  picture-puzzle --grid 4 --gap 8 -o board.png --tiles pieces
  picture-puzzle --seed 1 --explain
  picture-puzzle --audit";

/// Cut a picture into tiles, scramble them fairly, and make a game of it
#[derive(Parser)]
#[command(name = "picture-puzzle", version, after_help = EXAMPLES)]
pub struct Args {
    /// A PNG, JPEG, WebP, GIF, BMP or TIFF file, or - for standard input [default: a painted sunset]
    #[arg(conflicts_with = "tally")]
    pub picture: Option<PathBuf>,
    /// Rows and columns of tiles, from 2 to 20
    #[arg(long, value_name = "N", default_value = "3", conflicts_with = "audit")]
    #[arg(value_parser = number_in(2..=Grid::LARGEST.into()))]
    pub grid: u64,
    /// Write the game (.html) or the scrambled board (.png)
    #[arg(short, long, value_name = "FILE", conflicts_with = "tally")]
    pub output: Option<PathBuf>,
    /// Pixels between the tiles of a .png, up to 100 [default: 4]
    #[arg(long, value_name = "PIXELS", value_parser = number_in(0..=100))]
    gap: Option<u64>,
    /// Write each tile to this folder, as 0.png, 1.png and so on
    #[arg(long, value_name = "DIR", conflicts_with = "tally")]
    pub tiles: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub seed: SeedArgs,
    /// The format of what is printed
    #[arg(short, long, default_value = "text", ignore_case = true)]
    pub format: Report,
    /// Show the cut, the cycles, and the swaps that solve the puzzle
    #[arg(long, conflicts_with = "tally", help_heading = "Modes")]
    explain: bool,
    /// Tally the swaps that scrambles need, beside the exact probabilities
    #[arg(long, group = "tally", help_heading = "Modes")]
    stats: bool,
    /// Test this method and the classic mistake for fairness
    #[arg(long, group = "tally", help_heading = "Modes")]
    audit: bool,
    /// How many scrambles [default: 100000 for --stats; 1000000 for --audit]
    #[arg(short, long, value_name = "N", value_parser = number_in(1..=LAST_NUMBER), help_heading = "Modes")]
    count: Option<u64>,
    #[command(flatten)]
    pub look: Look,
}

/// What `--output` asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Nothing,
    Board,
    Game,
}

impl Args {
    pub fn mode(&self) -> Mode {
        if self.explain {
            Mode::Explain
        } else if self.stats {
            Mode::Stats
        } else if self.audit {
            Mode::Audit
        } else {
            Mode::Results
        }
    }

    /// What to write, if that has a use for every flag that was given.
    pub fn product(&self) -> Outcome<Product> {
        let product = match &self.output {
            Some(path) => product_of(path)?,
            None => Product::Nothing,
        };
        let writes_nothing = self.output.is_none() && self.tiles.is_none();
        Failure::refuse_if(
            self.gap.is_some() && product != Product::Board,
            "--gap is for -o FILE.png",
        )?;
        Failure::refuse_if(self.force && writes_nothing, "--force is for --output and --tiles")?;
        Failure::refuse_if(
            self.explain && self.format == Report::Json,
            "--explain writes text, not json",
        )?;
        Ok(product)
    }

    /// The numbers of the scrambles to tally.
    pub fn trials(&self) -> Outcome<RangeInclusive<u64>> {
        let is_ignored = self.count.is_some() && !self.stats && !self.audit;
        Failure::refuse_if(is_ignored, "--count is for --stats and --audit")?;
        Ok(1..=self.count.unwrap_or(self.mode().usual_count()))
    }

    pub fn gap(&self) -> u32 {
        self.gap.unwrap_or(4) as u32
    }

    /// The picture's name, without the folders that it was kept in.
    pub fn title(&self) -> String {
        let name = self.picture.as_deref().and_then(Path::file_name);
        name.map(|name| name.to_string_lossy().into()).unwrap_or_default()
    }
}

fn product_of(path: &Path) -> Outcome<Product> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(Product::Board),
        Some("html" | "htm") => Ok(Product::Game),
        _ => Err(Failure::Usage(format!(
            "cannot tell what to write to {}: expected .html or .png",
            quote_path(path)
        ))),
    }
}
