//! What `/proc` tells about running processes. Where there is no `/proc`, everything is zero, and
//! so time and memory are only checked when a run ends.

use std::fs;
use std::time::Duration;

use engine::memory::amount_in;

use crate::run::outcome::Usage;

pub(super) fn of(pid: u32) -> Usage {
    let status = format!("/proc/{pid}/status");
    // Fields 11 to 14 are the clock ticks of the process, and of the children that it reaped.
    let stat = read(&format!("/proc/{pid}/stat"));
    let ticks: u64 = fields(&stat).skip(11).take(4).flat_map(str::parse::<u64>).sum();
    let mut usage = Usage {
        time: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        memory: amount_in(&status, "VmRSS:").unwrap_or(0),
        stack: amount_in(&status, "VmStk:").unwrap_or(0),
        is_busy: false,
    };

    for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
        let thread = thread.path().display().to_string();
        usage.is_busy =
            usage.is_busy || fields(&read(&format!("{thread}/stat"))).next() == Some("R");
        for child in read(&format!("{thread}/children")).split_whitespace().flat_map(str::parse) {
            let child = of(child);
            usage.time += child.time;
            usage.memory += child.memory;
            usage.stack = usage.stack.max(child.stack);
            usage.is_busy |= child.is_busy;
        }
    }
    usage
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap_or_default()
}

/// The fields of a `stat` file after the program's name, which may itself have spaces.
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}
