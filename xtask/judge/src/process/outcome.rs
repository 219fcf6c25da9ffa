//! What a run may use, and what came of it.

use std::time::Duration;

/// In bytes.
pub const MEGABYTE: u64 = 1 << 20;

/// What one run may use.
#[derive(Clone, Copy)]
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

    /// How long a program may spend waiting, when it uses no CPU time at all.
    pub(crate) fn waiting(self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }
}

/// How a process is started.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// Its stack may grow as large as its memory limit.
    WithLargeStack,
    /// It gets the usual stack. The system can start such a process in about half the time.
    Quickly,
}

/// What happened to one run. It is over, and so is everything that it started.
#[derive(Clone)]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// What it printed.
    pub stdout: String,
    /// The middle is dropped if there is a lot.
    pub stderr: String,
    /// Whether it took anything from standard input. Opening `/dev/stdin` does not count.
    pub has_read_input: bool,
    /// Its CPU time.
    pub time: Duration,
    /// The time on the clock.
    pub elapsed: Duration,
    /// In bytes. The kernel starts a child's count at its parent's, so small values are too high.
    pub peak_memory: u64,
    /// The size of its main stack when we last looked, in bytes.
    pub stack: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum End {
    /// By itself, with this exit code.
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
    /// Exit code 0.
    pub const SUCCESS: Self = Self::Exit(0);
}
