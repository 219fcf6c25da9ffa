//! What `/proc` tells about running processes and about the machine. Where there is no `/proc`,
//! everything is zero, and so time and memory are only checked when a run ends.

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

/// What a process and its descendants are using.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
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
    pub fn of(pid: u32) -> Self {
        let status = read(&format!("/proc/{pid}/status"));
        // Fields 11 to 14 are the clock ticks of the process, and of the children that it reaped.
        let stat = read(&format!("/proc/{pid}/stat"));
        let ticks: u64 = fields(&stat).skip(11).take(4).flat_map(str::parse::<u64>).sum();
        let mut usage = Self {
            time: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            memory: bytes(&status, "VmRSS:").unwrap_or(0),
            stack: bytes(&status, "VmStk:").unwrap_or(0),
            is_busy: false,
        };

        for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
            let thread = thread.path().display().to_string();
            usage.is_busy =
                usage.is_busy || fields(&read(&format!("{thread}/stat"))).next() == Some("R");
            for child in read(&format!("{thread}/children")).split_whitespace().flat_map(str::parse)
            {
                let child = Self::of(child);
                usage.time += child.time;
                usage.memory += child.memory;
                usage.stack = usage.stack.max(child.stack);
                usage.is_busy |= child.is_busy;
            }
        }
        usage
    }
}

/// The bytes that a process and its descendants hold now, or 0 if the system does not tell.
pub fn resident_memory(pid: u32) -> u64 {
    Usage::of(pid).memory
}

/// The most bytes that this process has held.
pub(super) fn own_peak_memory() -> u64 {
    bytes(&read("/proc/self/status"), "VmHWM:").unwrap_or(0)
}

/// The bytes that were free for programs when we first asked, if the system tells.
pub fn free_memory() -> Option<u64> {
    static FREE: LazyLock<Option<u64>> = LazyLock::new(|| {
        let machine = bytes(&read("/proc/meminfo"), "MemAvailable:")?;
        // A container may have less than its machine.
        let files = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
        let container = files.into_iter().find_map(|file| read(file).trim().parse().ok());
        Some(machine.min(container.unwrap_or(u64::MAX)))
    });
    *FREE
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap_or_default()
}

/// The fields of a `stat` file after the program's name, which may itself have spaces.
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}

/// The amount on a line such as `VmRSS:  1024 kB`.
fn bytes(text: &str, label: &str) -> Option<u64> {
    let line = text.lines().find_map(|line| line.strip_prefix(label))?;
    let kilobytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(1024 * kilobytes)
}
