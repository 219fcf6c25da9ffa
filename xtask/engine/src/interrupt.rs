//! Ending tidily after Ctrl-C, Ctrl-\, a closed terminal or `kill`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, ensure};
use common::phrase;
use signal_hook::consts;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let interrupted = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    let signals = [consts::SIGINT, consts::SIGQUIT, consts::SIGTERM, consts::SIGHUP];
    #[cfg(not(unix))]
    let signals = [consts::SIGINT, consts::SIGTERM];
    for signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&interrupted)).expect("it can be caught");
    }
    // With this one caught, a write past `ulimit -f` is an error that we can report.
    #[cfg(unix)]
    signal_hook::flag::register(consts::SIGXFSZ, Arc::default()).expect("it can be caught");
    interrupted
});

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
