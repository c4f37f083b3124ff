//! Files that are written beside their targets, and then take their names: all, or none.

use std::fs::{self, File, Permissions};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::paths::folder_of;
use crate::cleanup::Cleanup;

/// A hidden file, which is removed unless it is published under the name of its target.
pub(super) struct Draft {
    path: PathBuf,
    target: PathBuf,
    /// Whether the target exists already, and may be replaced.
    replaces: bool,
    _removal: Cleanup,
}

impl Draft {
    /// A draft for `target`. If that exists, the draft replaces it and takes its `old` permissions.
    pub fn create(target: PathBuf, old: Option<Permissions>) -> io::Result<(File, Draft)> {
        Cleanup::uninterrupted(|| {
            let (file, hidden) = hidden_beside(&target, ".partial")?;
            let draft = Draft {
                path: hidden.to_path_buf(),
                target,
                replaces: old.is_some(),
                // Dropping a `TempPath` removes its file.
                _removal: Cleanup::new(|| drop(hidden)),
            };
            if let Some(permissions) = old {
                file.set_permissions(permissions)?;
            }
            Ok((file, draft))
        })
    }

    /// Gives the draft its name. If that must be `reversible`, the file that it replaces is only
    /// moved aside, and the result is where it now lies.
    fn publish(&self, reversible: bool) -> io::Result<Option<PathBuf>> {
        if !self.replaces {
            // Another program may have taken the name meanwhile.
            TempPath::try_from_path(&self.path)?.persist_noclobber(&self.target)?;
            return Ok(None);
        }
        if !reversible {
            fs::rename(&self.path, &self.target)?;
            return Ok(None);
        }
        let (_, aside) = hidden_beside(&self.target, ".old")?;
        fs::rename(&self.target, &aside)?;
        let aside = aside.keep()?;
        if let Err(cause) = fs::rename(&self.path, &self.target) {
            self.take_back(Some(&aside));
            return Err(cause);
        }
        Ok(Some(aside))
    }

    /// Reverses [`Draft::publish`], by putting back the `old` file if there was one.
    fn take_back(&self, old: Option<&Path>) {
        let _ = match old {
            Some(old) => fs::rename(old, &self.target),
            None => fs::remove_file(&self.target),
        };
    }
}

/// Publishes every draft. If one fails, the others are taken back, and the error has its index.
pub(super) fn publish_all(drafts: &[Draft]) -> Result<(), (usize, io::Error)> {
    let mut old_files = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        // Nothing can fail after the last, so it need not be reversible.
        let is_last = index + 1 == drafts.len();
        match draft.publish(!is_last) {
            Ok(old) => old_files.push(old),
            Err(cause) => {
                for (published, old) in drafts.iter().zip(old_files) {
                    published.take_back(old.as_deref());
                }
                return Err((index, cause));
            }
        }
    }
    for old in old_files.into_iter().flatten() {
        let _ = fs::remove_file(old);
    }
    Ok(())
}

/// Makes an empty file with a new hidden name, in the folder of `target`.
fn hidden_beside(target: &Path, suffix: &str) -> io::Result<(File, TempPath)> {
    // Opening it ourselves gives a new file the usual permissions, not tempfile's private ones.
    let mut hidden = tempfile::Builder::new();
    hidden.prefix(".deck-").suffix(suffix);
    Ok(hidden.make_in(folder_of(target), |path| File::create_new(path))?.into_parts())
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;

    fn contents(paths: &[PathBuf; 3]) -> [Option<String>; 3] {
        paths.each_ref().map(|path| fs::read_to_string(path).ok())
    }

    #[test]
    fn whichever_file_fails_the_others_stay_as_they_were() {
        for (existing, failing) in iproduct!((0..3).powerset(), 0..=3) {
            let folder = tempfile::tempdir().unwrap();
            let paths = ["a", "b", "c"].map(|name| folder.path().join(name));
            for &index in &existing {
                fs::write(&paths[index], "old").unwrap();
            }
            let drafts = paths.each_ref().map(|path| {
                let old = path.metadata().ok().map(|old| old.permissions());
                Draft::create(path.clone(), old).unwrap().1
            });
            // No file can take the place of a folder.
            if let Some(path) = paths.get(failing) {
                let _ = fs::remove_file(path);
                fs::create_dir(path).unwrap();
            }
            let all_new = ["", "", ""].map(|new| Some(new.into()));
            let expected = if failing < 3 { contents(&paths) } else { all_new };
            assert_eq!(publish_all(&drafts).err().map_or(3, |(place, _)| place), failing);
            drop(drafts);
            assert_eq!(contents(&paths), expected, "{existing:?} {failing}");
            let visible = paths.iter().filter(|path| path.exists()).count();
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), visible);
        }
    }
}
