//! The flags that say where results go.

use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;

use super::output::Output;
use super::paths::quote_path;
use crate::exit::{Failure, Outcome};
use crate::format::{Format, format_by_extension, named_format};

/// `--output` and `--force`.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct OutputArgs {
    /// Write to a file, in the format that its extension names; repeatable
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

impl OutputArgs {
    /// Whether `--output` was given.
    pub fn has_output(&self) -> bool {
        !self.output.is_empty()
    }

    /// For each output, the format that was `given`, or else the one that its extension names,
    /// or else the `usual` one.
    pub fn formats<F: Format>(&self, given: Option<F>, usual: F) -> Outcome<Vec<F>> {
        let mut formats = Vec::new();
        for path in self.paths() {
            let format = match (given, path) {
                (None, None) => usual,
                (None, Some(path)) => format_by_extension(path)?.unwrap_or(usual),
                (Some(given), Some(path)) if self.output.len() > 1 => {
                    refuse_another_extension(given, path)?;
                    given
                }
                (Some(given), _) => given,
            };
            formats.push(format);
        }
        Ok(formats)
    }

    /// Opens an output for each of [`OutputArgs::formats`].
    pub fn open<F: Format>(&self, formats: &[F]) -> Outcome<Vec<Output>> {
        self.open_beside(formats, None)
    }

    /// Opens the outputs of a run that also writes a `seed` file.
    pub(crate) fn open_beside<F: Format>(
        &self,
        formats: &[F],
        seed: Option<&Path>,
    ) -> Outcome<Vec<Output>> {
        let named = self.output.iter().map(PathBuf::as_path).chain(seed);
        for [earlier, later] in named.array_combinations() {
            if Output::is_same_file(earlier, later) {
                let name = quote_path(later);
                let message = format!("{name} is named twice: expected a file for each use");
                return Err(Failure::Usage(message));
            }
        }
        let mut outputs = Vec::new();
        for (path, format) in self.paths().into_iter().zip(formats) {
            let output = Output::open(path, self.force)?;
            Failure::refuse_if(
                format.is_binary() && output.is_terminal(),
                &format!("the {} format is binary: write it to a file with -o FILE", format.name()),
            )?;
            outputs.push(output);
        }
        Ok(outputs)
    }

    /// Each output's path. Without `--output` there is one, `None`, for standard output.
    fn paths(&self) -> Vec<Option<&Path>> {
        if self.output.is_empty() {
            return vec![None];
        }
        self.output.iter().map(|path| Some(path.as_path())).collect()
    }
}

/// Among several files, a `--format` that was meant for one would spoil the others.
fn refuse_another_extension<F: Format>(given: F, path: &Path) -> Outcome {
    match named_format::<F>(path) {
        Some(named) if named != given && named != F::TEXT => Err(Failure::Usage(format!(
            "--format {} is for every file, and {} names another",
            given.name(),
            quote_path(path)
        ))),
        _ => Ok(()),
    }
}
