//! A program's standard input, output and error.
//!
//! They are files and not pipes. Judges give files too, and programs count on that: they map their
//! input, or open `/dev/stdin`. A file also never makes a program wait for us to read it.

use std::fs::File;
use std::io::{self, Seek, Write};

/// A nameless file that holds `text`, to be a program's standard input.
///
/// # Errors
///
/// Fails if the system cannot make the file.
pub fn input_file(text: &str) -> io::Result<File> {
    #[cfg(target_os = "linux")]
    let file = File::from(rustix::fs::memfd_create("stream", rustix::fs::MemfdFlags::CLOEXEC)?);
    #[cfg(not(target_os = "linux"))]
    let file = tempfile::tempfile()?;
    if !text.is_empty() {
        fill(&file, text)?;
    }
    Ok(file)
}

/// Replaces what the file holds, and goes back to its start.
pub(super) fn fill(mut file: &File, text: &str) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.rewind()
}
