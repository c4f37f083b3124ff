//! What a path leads to, and what a message calls it.

use std::fs;
use std::path::{self, Component, Path, PathBuf, Prefix};

use deck_core::text::quote;

/// How many characters of a path a message shows.
const LONGEST_SHOWN: usize = 76;

/// Links can form a circle, so no more than this many are followed.
const MOST_LINKS: usize = 64;

/// A path for a message. A long one loses its beginning, since its end says the most.
pub fn quote_path(path: &Path) -> String {
    let text = path.to_string_lossy();
    match text.char_indices().nth_back(LONGEST_SHOWN - 1) {
        Some((cut, _)) => quote(&format!("…{}", &text[cut..])),
        None => quote(&text),
    }
}

/// A path, and each that it links to in turn.
fn links(path: &Path) -> Vec<PathBuf> {
    let mut current = path.to_path_buf();
    let mut chain = vec![current.clone()];
    while chain.len() < MOST_LINKS
        && let Ok(target) = fs::read_link(&current)
    {
        // A relative target starts from the folder of the link.
        current.set_file_name(target);
        chain.push(current.clone());
    }
    chain
}

/// The file at the end of a path's links, which need not exist yet.
pub(super) fn behind_links(path: &Path) -> PathBuf {
    links(path).pop().expect("the chain starts with the path itself")
}

/// The one absolute path of a file that need not exist yet. There is none if its folder is missing.
pub(super) fn full_path(path: &Path) -> Option<PathBuf> {
    let file = behind_links(path);
    let folder = folder_of(&file).canonicalize().ok()?;
    Some(folder.join(file.file_name()?))
}

/// The folder that holds a file, which is `.` for a bare name.
pub(super) fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

/// The number of the open file of this process that a path such as `/dev/stdout` stands for.
pub(super) fn descriptor(path: &Path) -> Option<u32> {
    let descriptors = Path::new("/dev/fd").canonicalize().ok()?;
    for link in links(path) {
        if folder_of(&link).canonicalize().is_ok_and(|folder| folder == descriptors) {
            return link.file_name()?.to_str()?.parse().ok();
        }
    }
    None
}

/// Whether a path is one of Windows' names for a device, such as `NUL`.
pub(super) fn is_windows_device(path: &Path) -> bool {
    let Ok(absolute) = path::absolute(path) else {
        return false;
    };
    match absolute.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    }
}
