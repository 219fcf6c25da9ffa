//! Running another program within limits. This is a guard against accidents, not a sandbox.

#[cfg(unix)]
mod unix;

use std::fs::File;
use std::io::{Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::Result;

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Wall time.
    pub time: Duration,
    /// Resident memory in bytes. The stack may be this large too.
    pub memory: u64,
    /// Standard output in bytes.
    pub output: usize,
}

impl Limits {
    /// For compilers and benchmarks, which only need stopping when they run away.
    pub const fn generous(seconds: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory: 4096 * MEGABYTE, output: 64 << 20 }
    }
}

/// What happened to one process. It is over, and so is its process group.
pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// The middle is dropped if there is a lot.
    pub stderr: Vec<u8>,
    pub time: Duration,
    /// In bytes. The kernel starts a child's count at its parent's, so small values are too high.
    pub peak_memory: u64,
}

impl Run {
    /// Whether it ended well, having printed these tokens with any white space between them.
    pub fn printed(&self, expected: &[u8]) -> bool {
        fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
            text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
        }
        self.end.is_success() && tokens(&self.stdout).eq(tokens(expected))
    }
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(unix), expect(dead_code))]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

impl End {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// A nameless file that holds `text`, for [`run`]. Judges give a file too, and programs count on
/// it: they map it, or open `/dev/stdin`.
pub fn input(text: &str) -> Result<File> {
    #[cfg(target_os = "linux")]
    let mut file = unix::file_in_memory()?;
    #[cfg(not(target_os = "linux"))]
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Runs the command, with no shell, on `input`. Runs that overlap must have the same limits.
///
/// After the first call, Ctrl-C no longer ends this process: it makes each run fail instead, so
/// that children are killed and temporary files removed on the way out.
pub fn run(command: &mut Command, input: File, limits: Limits) -> Result<Run> {
    #[cfg(unix)]
    return unix::run(command.stdin(input), limits);
    #[cfg(not(unix))]
    {
        let _ = (command, input, limits);
        anyhow::bail!("running other programs needs Linux or macOS; on Windows, use WSL")
    }
}
