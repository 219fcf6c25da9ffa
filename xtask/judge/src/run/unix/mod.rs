//! The code that needs Unix: process groups, limits and signals.

mod limits;
mod pipes;
mod process;
mod usage;

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::time::Duration;

pub(crate) use limits::{allow_children, scarce_resources};
pub(super) use pipes::Pipes;
pub(super) use process::Process;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

pub(super) fn nameless_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    return Ok(rustix::fs::memfd_create("stream", rustix::fs::MemfdFlags::CLOEXEC)?.into());
    #[cfg(not(target_os = "linux"))]
    tempfile::tempfile()
}

/// Waits for up to `time`, and tells whether there is something to read.
fn is_readable(source: impl AsFd, time: Duration) -> io::Result<bool> {
    let time = Timespec::try_from(time).map_err(io::Error::other)?;
    match poll(&mut [PollFd::new(&source, PollFlags::IN)], Some(&time)) {
        Err(rustix::io::Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}
