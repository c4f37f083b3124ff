//! The files that a run writes, which appear together or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use deck_cli::{Cleanup, Closed, Failure, Outcome, Output, note, quote_path};
use deck_core::puzzle::Grid;
use itertools::Itertools;

use crate::args::Args;

/// The file of `--output`, and those of `--tiles`.
pub struct Files {
    output: Option<Output>,
    tiles: Vec<PathBuf>,
    /// The tile after the last, which an earlier and finer cut may have left.
    leftover: Option<PathBuf>,
    force: bool,
    /// Last, so that the unfinished files in them have gone when these are dropped.
    _new_folders: Option<Cleanup>,
}

impl Files {
    /// Makes the folder for the tiles first, since the output may be meant to lie in it.
    pub fn open(args: &Args, grid: Grid) -> Outcome<Files> {
        let mut new_folders = None;
        let mut tiles = Vec::new();
        let mut leftover = None;
        if let Some(folder) = &args.tiles {
            new_folders = Some(make_folder(folder)?);
            tiles = (0..grid.tiles()).map(|index| tile_path(folder, index)).collect();
            leftover = Some(tile_path(folder, grid.tiles())).filter(|path| path.exists());
        }
        let mut output = None;
        if let Some(path) = &args.output {
            Failure::refuse_if(
                tiles.iter().any(|tile| Output::is_same_file(tile, path)),
                &format!("{} is one of the tiles: expected another name for -o", quote_path(path)),
            )?;
            output = Some(Output::open(Some(path), args.force)?);
        }
        Ok(Files { output, tiles, leftover, force: args.force, _new_folders: new_folders })
    }

    /// Writes `contents` to the output, and `tile(index)` to each tile's file.
    pub fn write(mut self, contents: &[u8], tile: impl Fn(usize) -> Outcome<Vec<u8>>) -> Outcome {
        let mut files = Vec::new();
        for (index, path) in self.tiles.iter().enumerate() {
            files.push(fill(Output::open(Some(path), self.force)?, &tile(index)?)?);
        }
        if let Some(output) = self.output.take() {
            files.push(fill(output, contents)?);
        }
        Closed::publish_all(files)?;
        if let Some(path) = &self.leftover {
            note(format_args!("note: {} and any after it are not from this cut", quote_path(path)));
        }
        Ok(())
    }
}

fn tile_path(folder: &Path, index: usize) -> PathBuf {
    folder.join(format!("{index}.png"))
}

/// Writes the whole of a file, and closes it.
fn fill(mut file: Output, bytes: &[u8]) -> Outcome<Closed> {
    file.write_if_read(bytes)?;
    file.close()
}

/// Makes a folder and those above it. Any that are still empty go again with the `Cleanup`.
fn make_folder(folder: &Path) -> Outcome<Cleanup> {
    let missing = folder.ancestors().filter(|folder| !folder.exists());
    let missing = missing.map(Path::to_path_buf).collect_vec();
    let removal = Cleanup::new(|| {
        for new in missing {
            let _ = fs::remove_dir(new);
        }
    });
    Cleanup::uninterrupted(|| fs::create_dir_all(folder)).map_err(|cause| {
        Failure::io(format_args!("make the folder {}", quote_path(folder)), cause)
    })?;
    Ok(removal)
}
