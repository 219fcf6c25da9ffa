//! What `/proc` tells about memory. Where there is no `/proc`, nothing is known.

use std::fs;
use std::sync::LazyLock;

/// The bytes that were free for programs when we first asked.
pub fn free() -> Option<u64> {
    static FREE: LazyLock<Option<u64>> = LazyLock::new(|| {
        let machine = amount_in("/proc/meminfo", "MemAvailable:")?;
        // A container may have less than its machine.
        let files = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
        let limit = |file| fs::read_to_string(file).ok()?.trim().parse().ok();
        Some(machine.min(files.into_iter().find_map(limit).unwrap_or(u64::MAX)))
    });
    *FREE
}

/// The bytes on a line such as `VmRSS:  1024 kB` of a file in `/proc`.
pub fn amount_in(file: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    let line = text.lines().find_map(|line| line.strip_prefix(label))?;
    let kilobytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(1024 * kilobytes)
}
