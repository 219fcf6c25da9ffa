//! Going through numbered cases on several threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;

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
    /// How many cases a thread takes at once.
    pub batch: u64,
    /// When to stop taking more.
    pub deadline: Option<Instant>,
}

/// Checks the cases that have these numbers on rayon's threads, up to the first failure.
///
/// Threads take batches in order and finish them. So every case before a failure is checked, and
/// the first failure is the same on any number of threads.
///
/// # Errors
///
/// Fails if `check` does so before any failure.
pub fn sweep<F: Send>(
    numbers: Range<u64>,
    pace: Pace,
    progress: &ProgressBar,
    check: impl Fn(u64) -> Result<Option<F>> + Sync,
) -> Result<Sweep<F>> {
    let next = AtomicU64::new(numbers.start);
    let end = AtomicU64::new(numbers.end);
    let has_time = || pace.deadline.is_none_or(|deadline| Instant::now() < deadline);
    let stops = rayon::broadcast(|thread| {
        while thread.index() < pace.threads && has_time() {
            let first = next.fetch_add(pace.batch, Relaxed);
            let batch = first..(first + pace.batch).min(end.load(Relaxed));
            if batch.is_empty() {
                break;
            }
            for number in batch.clone() {
                if let Some(failure) = check(number).transpose() {
                    end.fetch_min(number, Relaxed);
                    return Some((number, failure));
                }
            }
            progress.inc(batch.end - batch.start);
        }
        None
    });
    Ok(match stops.into_iter().flatten().min_by_key(|&(number, _)| number) {
        Some((reached, failure)) => Sweep { reached, failure: Some(failure?) },
        None => Sweep { reached: next.into_inner().min(numbers.end), failure: None },
    })
}
