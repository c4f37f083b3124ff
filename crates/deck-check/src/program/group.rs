//! Holds a process and all that it starts, so that they can be stopped together.
//!
//! A group dies when it is dropped, and also when `check` does, even if `check` is killed.

pub(super) use platform::Group;

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use deck_cli::Cleanup;

    /// Waits until its input closes, and then kills its own process group. A program that reads
    /// the terminal has its whole group suspended, so the watchdog ignores those signals.
    const WATCHDOG: &str = "trap '' TTIN TTOU INT TERM; read -r line; kill -s KILL 0";

    /// A process group, which is led by a watchdog.
    pub struct Group {
        id: i32,
        /// On Ctrl-C this stops the program before its folders are removed.
        _stopping: Cleanup,
    }

    impl Group {
        pub fn new() -> io::Result<Group> {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", WATCHDOG]).process_group(0);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let mut watchdog = shell.spawn()?;
            let id = watchdog.id().cast_signed();
            // `wait` begins by closing the watchdog's input.
            let stopping = Cleanup::new(move || drop(watchdog.wait()));
            Ok(Group { id, _stopping: stopping })
        }

        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            command.process_group(self.id).spawn()
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// A job, whose processes Windows ends when its handle is closed.
    pub struct Group {
        job: Job,
    }

    impl Group {
        pub fn new() -> io::Result<Group> {
            let mut limits = ExtendedLimitInfo::new();
            let job = Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
            Ok(Group { job })
        }

        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            let child = command.spawn()?;
            // This fails for a process that has already ended.
            let _ = self.job.assign_process(child.as_raw_handle() as isize);
            Ok(child)
        }
    }
}

#[cfg(not(any(unix, windows)))]
mod platform {
    use std::io;
    use std::process::{Child, Command};

    /// WebAssembly cannot start a process, so no group is ever made there.
    pub enum Group {}

    impl Group {
        pub fn new() -> io::Result<Group> {
            Err(io::ErrorKind::Unsupported.into())
        }

        pub fn spawn(&self, _command: &mut Command) -> io::Result<Child> {
            match *self {}
        }
    }
}
