//! What a run may use, and what came of it.

use std::time::Duration;

/// In bytes.
pub const MEGABYTE: u64 = 1 << 20;

/// The largest file that a program may write, its standard error included.
pub(super) const MAX_FILE: u64 = 256 * MEGABYTE;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time. It does not grow when the machine is busy, as the time on the clock does.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
    /// Standard output, in bytes.
    pub output: u64,
}

impl Limits {
    /// For compilers and benchmarks, which only need stopping when they run away.
    pub const fn generous(seconds: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory: 4096 * MEGABYTE, output: 64 * MEGABYTE }
    }

    /// The stack for a program that must be given a size. Endless recursion fills it, and says so,
    /// before it passes the memory limit.
    pub(crate) fn stack(self) -> u64 {
        (self.memory / 4 * 3).min(256 * MEGABYTE)
    }

    /// How long a program may spend waiting, when it uses no CPU time at all.
    pub(crate) fn waiting(self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }
}

/// Something that the user's own settings can limit more tightly than a judge does. Its value is
/// its letter for `ulimit`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code))]
#[repr(u8)]
pub(crate) enum Resource {
    AddressSpace = b'v',
    Data = b'd',
    Stack = b's',
    CpuTime = b't',
    FileSize = b'f',
}

/// What happened to one run. It is over, and so is everything that it started.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// What it printed.
    pub stdout: String,
    /// The middle is dropped if there is a lot.
    pub stderr: String,
    /// Whether it took anything from standard input. Opening `/dev/stdin` does not count.
    pub has_read_input: bool,
    /// The name of a file that it left in its own folder, with something in it.
    pub file_written: Option<String>,
    /// The most that it used. The kernel starts a child's memory at its parent's, so small values
    /// of that are too high.
    pub used: Usage,
    /// The time on the clock.
    pub elapsed: Duration,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    /// By itself, with exit code 0.
    #[default]
    Success,
    /// By itself, with another exit code.
    Exit(i32),
    /// By this signal.
    Signal(i32),
    /// It used too much CPU time.
    OutOfTime,
    /// It waited for too long.
    Asleep,
    /// It used too much memory.
    OutOfMemory,
    /// It printed too much.
    TooMuchOutput,
}

impl End {
    pub(super) fn with_code(code: i32) -> Self {
        if code == 0 { Self::Success } else { Self::Exit(code) }
    }
}

/// What a process and its descendants are using.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// CPU time so far.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
    /// The largest main stack, in bytes.
    pub stack: u64,
    /// Whether some thread is running, or is ready to run.
    pub is_busy: bool,
}

impl Usage {
    /// The greater of each.
    pub(crate) fn max(self, other: Self) -> Self {
        let (time, memory) = (self.time.max(other.time), self.memory.max(other.memory));
        Self { time, memory, stack: self.stack.max(other.stack), is_busy: false }
    }
}
