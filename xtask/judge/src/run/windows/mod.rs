//! The code that needs Windows: job objects and named pipes.

#![expect(unsafe_code, reason = "std has neither job objects nor named pipes")]

mod job;
mod pipes;
mod process;

use std::fs::File;
use std::io;
use std::os::windows::io::{HandleOrNull, OwnedHandle};

pub(super) use pipes::Pipes;
pub(super) use process::Process;
use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};

use super::outcome::{Limits, Resource};

pub(super) fn nameless_file() -> io::Result<File> {
    tempfile::tempfile()
}

/// Windows has nothing like `ulimit`, so there is nothing to raise.
pub(crate) fn allow_children() {}

pub(crate) fn scarce_resources(_: Limits) -> Vec<Resource> {
    Vec::new()
}

/// The result of a call that returns zero when it fails.
fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
///
/// `handle` must come straight from a call that makes a new one.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: it is null, or it is open and nothing else owns it.
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    handle.try_into().map_err(|_| io::Error::last_os_error())
}
