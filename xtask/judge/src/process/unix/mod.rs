//! The code that needs Unix: process groups, limits and signals.

mod child;
mod server;
mod usage;
mod watch;

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::outcome::{Limits, Run, Start};
use child::Child;
pub(crate) use server::Server;
use usage::Usage;
pub use usage::{free_memory, resident_memory};

/// Runs the command on `input`, with no shell.
///
/// # Errors
///
/// Fails if the program cannot be started, or after [an interruption](engine::interrupt).
pub fn run(command: Command, input: File, limits: Limits, start: Start) -> Result<Run> {
    let mut child = Child::spawn(command, input, limits, start, Vec::new())?;
    let exit_notice = child.exit_notice();
    let watched = watch::until(&child, exit_notice.as_ref(), limits, Some(Usage::default()))?;
    let mut ended = child.end()?;
    // The kernel starts a child's peak at ours, and our memory is not the child's fault.
    if ended.peak_memory > limits.memory && ended.peak_memory <= usage::own_peak_memory() {
        ended.peak_memory = 0;
    }

    let used = Usage {
        time: ended.time.max(watched.used.time),
        memory: ended.peak_memory.max(watched.used.memory),
        ..watched.used
    };
    let end = watched.stopped.or(watch::limit_passed(&child, used, limits)?).unwrap_or(ended.end);
    child.outcome(end, used, watched.elapsed, limits)
}

/// Makes `link` another name for the standard input of whoever opens it.
pub(crate) fn link_to_stdin(link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink("/dev/stdin", link)
}
