//! Ending tidily after Ctrl-C, Ctrl-\, a closed terminal or `kill`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, ensure};
use common::phrase;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let interrupted = Arc::new(AtomicBool::new(false));
    catch_signals(Arc::clone(&interrupted));
    interrupted
});

#[cfg(unix)]
fn catch_signals(interrupted: Arc<AtomicBool>) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    for signal in [SIGINT, SIGQUIT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, Arc::clone(&interrupted)).expect("it can be caught");
    }
    // With this one caught, a write past `ulimit -f` is an error that we can report.
    signal_hook::flag::register(SIGXFSZ, Arc::default()).expect("it can be caught");
}

#[cfg(windows)]
fn catch_signals(interrupted: Arc<AtomicBool>) {
    ctrlc::set_handler(move || interrupted.store(true, Relaxed)).expect("it can be caught");
}

/// Call this often during work that has something to clean up.
///
/// After the first call, those signals no longer end this process. They make this function fail, so
/// that children are ended and temporary files are removed on the way out.
///
/// # Errors
///
/// Fails once such a signal has come.
pub fn check() -> Result<()> {
    ensure!(!INTERRUPTED.load(Relaxed), phrase!("interrupted", "중단되었습니다"));
    Ok(())
}
