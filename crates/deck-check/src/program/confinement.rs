//! Keeps a careless program from writing anywhere but in its own folder, where the system can.

use std::io;
use std::path::Path;
use std::process::Child;

/// Calls `start`, and lets the process that it starts write only in `folder`.
///
/// Linux's Landlock restricts a thread for good, and with it every process that the thread starts.
/// So this is done on a new thread, which then ends. A kernel without Landlock restricts nothing.
#[cfg(target_os = "linux")]
pub(super) fn writing_only_in(
    folder: &Path,
    start: impl FnOnce() -> io::Result<Child> + Send,
) -> io::Result<Child> {
    std::thread::scope(|scope| {
        let confined = std::thread::Builder::new().spawn_scoped(scope, || {
            restrict_this_thread(folder).map_err(io::Error::other)?;
            start()
        })?;
        confined.join().expect("starting a process does not panic")
    })
}

#[cfg(target_os = "linux")]
fn restrict_this_thread(folder: &Path) -> Result<(), landlock::RulesetError> {
    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    // The third version of Landlock is the first that also covers cutting a file short.
    let writing = AccessFs::from_write(ABI::V3);
    let allowed = path_beneath_rules([folder, Path::new("/dev/null")], writing);
    Ruleset::default().handle_access(writing)?.create()?.add_rules(allowed)?.restrict_self()?;
    Ok(())
}

/// Calls `start`. Only Linux can restrict where the process writes.
#[cfg(not(target_os = "linux"))]
pub(super) fn writing_only_in(
    _folder: &Path,
    start: impl FnOnce() -> io::Result<Child>,
) -> io::Result<Child> {
    start()
}
