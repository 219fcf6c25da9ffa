//! Finding the first case that fails a check, and shrinking it. `verify` checks our solver in this
//! process and `judge` checks a child process; the engine only sees a closure.

mod shrink;
mod source;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use anyhow::Result;
use common::stress::Case;
use indicatif::ProgressBar;
pub use shrink::shrink;
pub use source::Source;

/// A case, and what was wrong on it.
pub struct Failure<F> {
    pub case: Case,
    pub fault: F,
}

/// How far a [`sweep`] got. With a failure, `passed` is also that case's index.
pub struct Sweep<F> {
    pub passed: u64,
    pub failure: Option<Failure<F>>,
}

/// How a [`sweep`] shares out its work.
#[derive(Clone, Copy)]
pub struct Pace {
    /// How many cases a thread takes at once.
    pub batch: u64,
    /// When to stop taking more.
    pub deadline: Option<Instant>,
}

/// Checks the cases on all of rayon's threads, up to the first fault or error.
///
/// Threads take batches in order and finish them, so every case before a failure is checked, and
/// the failure with the lowest index is the same on any number of threads.
pub fn sweep<F: Send>(
    source: &Source,
    pace: Pace,
    progress: &ProgressBar,
    check: impl Fn(&Case) -> Result<Option<F>> + Sync,
) -> Result<Sweep<F>> {
    let (next, end) = (AtomicU64::new(0), AtomicU64::new(source.len));
    let stops = rayon::broadcast(|_| {
        while pace.deadline.is_none_or(|deadline| Instant::now() < deadline) {
            let first = next.fetch_add(pace.batch, Relaxed);
            let batch = first..(first + pace.batch).min(end.load(Relaxed));
            if batch.is_empty() {
                break;
            }
            for index in batch.clone() {
                let case = source.case(index);
                if let Some(fault) = check(&case).transpose() {
                    end.fetch_min(index, Relaxed);
                    return Some((index, fault.map(|fault| Failure { case, fault })));
                }
            }
            progress.inc(batch.end - batch.start);
        }
        None
    });
    Ok(match stops.into_iter().flatten().min_by_key(|&(index, _)| index) {
        Some((passed, failure)) => Sweep { passed, failure: Some(failure?) },
        None => Sweep { passed: next.into_inner().min(source.len), failure: None },
    })
}

#[cfg(test)]
mod tests;
