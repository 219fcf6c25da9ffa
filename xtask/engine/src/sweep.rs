//! Going through numbered cases on several threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use anyhow::Result;

/// How far a [`sweep`] got.
pub struct Sweep<F> {
    /// Every case below this number has passed. With a failure, it is that case's number.
    pub reached: u64,
    /// What was wrong with the first case that failed.
    pub failure: Option<F>,
}

/// How a [`sweep`] shares out its work.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The most threads that work.
    pub threads: usize,
    /// When to stop taking more.
    pub deadline: Option<Instant>,
}

impl Pace {
    /// Every thread, for as long as it takes.
    pub const FULL: Self = Self { threads: usize::MAX, deadline: None };
}

/// Checks the cases that have these numbers on rayon's threads, up to the first failure.
///
/// Threads take cases in order and finish them. So every case before a failure is checked, and
/// the first failure is the same on any number of threads.
///
/// # Errors
///
/// Fails if `check` does so before any failure.
pub fn sweep<F: Send>(
    numbers: Range<u64>,
    pace: Pace,
    check: impl Fn(u64) -> Result<Option<F>> + Sync,
) -> Result<Sweep<F>> {
    let next = AtomicU64::new(numbers.start);
    let end = AtomicU64::new(numbers.end);
    let has_time = || pace.deadline.is_none_or(|deadline| Instant::now() < deadline);
    let stops = rayon::broadcast(|thread| {
        while thread.index() < pace.threads && has_time() {
            let number = next.fetch_add(1, Relaxed);
            if number >= end.load(Relaxed) {
                break;
            }
            if let Some(failure) = check(number).transpose() {
                end.fetch_min(number, Relaxed);
                return Some((number, failure));
            }
        }
        None
    });
    Ok(match stops.into_iter().flatten().min_by_key(|&(number, _)| number) {
        Some((reached, failure)) => Sweep { reached, failure: Some(failure?) },
        None => Sweep { reached: next.into_inner().min(numbers.end), failure: None },
    })
}
