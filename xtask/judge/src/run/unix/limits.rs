//! The system's own limits, which `ulimit` shows.

use engine::memory;
use rustix::process::{Resource as Kind, Rlimit, getrlimit, setrlimit};

use crate::run::outcome::{Limits, MAX_FILE, MEGABYTE, Resource};

/// Sets the limits that children inherit, as far as the system lets us. Setting them in each child
/// would need a `fork`, which takes twice as long as the usual way of starting one.
pub fn allow_children() {
    let unlimited = [Kind::As, Kind::Data, Kind::Cpu, Kind::Fsize].map(|kind| (kind, u64::MAX));
    for (kind, wanted) in [(Kind::Stack, stack()), (Kind::Core, 0)].into_iter().chain(unlimited) {
        // If this fails, `scarce_resources` tells.
        let _ = setrlimit(kind, within_maximum(kind, wanted));
    }
}

/// What the user's settings allow less of than the judge does.
pub fn scarce_resources(limits: Limits) -> Vec<Resource> {
    let needs = [
        // A runtime reserves far more addresses than it uses.
        (Resource::AddressSpace, Kind::As, 16 * limits.memory),
        (Resource::Data, Kind::Data, 4 * limits.memory),
        // On macOS nobody can raise the stack that far.
        (
            Resource::Stack,
            Kind::Stack,
            if cfg!(target_os = "macos") { 0 } else { stack().min(limits.memory) },
        ),
        (Resource::CpuTime, Kind::Cpu, limits.time.as_secs() + 1),
        (Resource::FileSize, Kind::Fsize, MAX_FILE),
    ];
    let is_scarce = |&(_, kind, needed): &_| getrlimit(kind).maximum.is_some_and(|it| it < needed);
    needs.into_iter().filter(is_scarce).map(|(resource, ..)| resource).collect()
}

/// This is past every memory limit, so that it is those which stop a recursion. But each new thread
/// reserves a stack of this size, which a small machine may refuse.
fn stack() -> u64 {
    memory::free().map_or(u64::MAX, |free| free / 2).min(2048 * MEGABYTE)
}

pub(super) fn within_maximum(kind: Kind, wanted: u64) -> Rlimit {
    let maximum = getrlimit(kind).maximum;
    let current = if wanted < maximum.unwrap_or(u64::MAX) { Some(wanted) } else { maximum };
    Rlimit { current, maximum }
}
