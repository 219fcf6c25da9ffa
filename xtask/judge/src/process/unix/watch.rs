//! Waiting for a child, and stopping it at a limit.

use std::os::fd::OwnedFd;
use std::time::{Duration, Instant};

use anyhow::Result;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::child::{Child, MAX_FILE};
use super::usage::Usage;
use crate::process::outcome::{End, Limits};
use engine::interrupt;

/// How often the limits are checked. Most runs are over before the first time.
const TICK: Duration = Duration::from_millis(10);

pub(super) struct Watched {
    /// The limit that the child passed, if it did.
    pub stopped: Option<End>,
    /// What it was using when we last looked.
    pub used: Usage,
    pub elapsed: Duration,
}

/// Waits until `signal` can be read, the child exits, or it passes a limit.
///
/// `before` is what the child had used before this run. If that is not known, the first look tells.
pub(super) fn until(
    child: &Child,
    signal: Option<&OwnedFd>,
    limits: Limits,
    mut before: Option<Usage>,
) -> Result<Watched> {
    // With nothing to wake us, we must look often to notice the end in good time.
    let timeout = Timespec::try_from(if signal.is_some() { TICK } else { TICK / 50 })?;
    let mut events: Vec<_> = signal.iter().map(|it| PollFd::new(it, PollFlags::IN)).collect();
    let mut used = Usage::default();
    let mut last_look = Instant::now();
    let mut asleep = Duration::ZERO;
    let stopped = loop {
        let is_signalled = match poll(&mut events, Some(&timeout)) {
            Err(Errno::INTR) => false,
            ready => ready? > 0,
        };
        interrupt::check()?;
        if is_signalled || child.has_exited()? {
            break None;
        }
        if last_look.elapsed() < TICK {
            continue;
        }

        let now = Usage::of(child.pid.as_raw_nonzero().get() as u32);
        let time = now.time.saturating_sub(before.get_or_insert(now).time);
        used = Usage { time, stack: now.stack.max(used.stack), ..now };
        if !now.is_busy {
            // A long gap means that we were paused, by Ctrl-Z for example. That is not its fault.
            asleep += last_look.elapsed().min(2 * TICK);
        }
        last_look = Instant::now();
        if let Some(end) = limit_passed(child, used, limits)? {
            break Some(end);
        }
        if asleep > limits.waiting() {
            break Some(End::Asleep);
        }
    };
    Ok(Watched { stopped, used, elapsed: child.started.elapsed() })
}

pub(super) fn limit_passed(child: &Child, used: Usage, limits: Limits) -> Result<Option<End>> {
    let stdout = child.stdout.metadata()?.len();
    let stderr = child.stderr.metadata()?.len();
    Ok(if stdout > limits.output || stderr >= MAX_FILE {
        Some(End::TooMuchOutput)
    } else if used.memory > limits.memory {
        Some(End::OutOfMemory)
    } else if used.time > limits.time {
        Some(End::OutOfTime)
    } else {
        None
    })
}
