//! Hearing that the run is about to be ended from outside, on each kind of system.

/// Tidies up, and then calls the function that it is given, which ends the process.
type TidyUp = fn(end: &dyn Fn());

/// Has `tidy_up` called when a signal would end the process.
///
/// If the system will not allow that, the run goes on without it.
#[cfg(unix)]
pub(crate) fn catch(tidy_up: TidyUp) {
    use signal_hook::consts::{
        SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ,
    };
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    // The signals that come from outside, can be caught, and by default end a process.
    let mut fatal = vec![
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGVTALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ,
    ];
    // Catching an ignored signal would make it fatal again, which would defeat `nohup`.
    let ignored = ignored_signals().unwrap_or(0);
    fatal.retain(|signal| ignored & (1 << (signal - 1)) == 0);

    let Ok(mut signals) = Signals::new(fatal) else {
        return;
    };
    let _ = std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            // A write has passed the limit on a file's size. Because the signal is caught, that
            // write fails like any other, with a message that names the file.
            if signal == SIGXFSZ {
                continue;
            }
            tidy_up(&|| drop(emulate_default_handler(signal)));
        }
    });
}

/// The signals that this process ignores, as a set of bits: bit n - 1 stands for signal n.
/// Only Linux tells this without `unsafe`.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let hex_digits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(hex_digits.trim(), 16).ok()
}

/// Has `tidy_up` called on Ctrl-C, or when the console is closed.
#[cfg(windows)]
pub(crate) fn catch(tidy_up: TidyUp) {
    const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;
    let _ = ctrlc::set_handler(move || {
        tidy_up(&|| std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed()));
    });
}

/// Does nothing, since WebAssembly has no signals.
#[cfg(not(any(unix, windows)))]
pub(crate) fn catch(_tidy_up: TidyUp) {}
