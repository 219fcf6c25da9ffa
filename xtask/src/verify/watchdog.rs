//! Reporting a solver that never returns. A thread cannot be stopped, so this ends the process.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{process, thread};

use common::stress::Case;

use crate::terminal::say;

/// How many seconds one case may take. The slowest takes a few thousandths of one.
const PATIENCE: u32 = 10;

/// Watches until it is dropped.
pub struct Watchdog(Arc<[Slot]>);

/// What one thread is solving, and for how many seconds. Each has its own cache line.
#[derive(Default)]
#[repr(align(128))]
struct Slot(Mutex<Option<(Case, u32)>>);

impl Watchdog {
    /// `report` tells the story of a case that hangs.
    pub fn start(report: impl Fn(&Case) -> String + Send + 'static) -> Self {
        // One for each of rayon's threads, and one for the caller's.
        let slots: Arc<[Slot]> =
            (0..=rayon::current_num_threads()).map(|_| Slot::default()).collect();
        let watched = Arc::downgrade(&slots);
        thread::spawn(move || {
            while let Some(slots) = watched.upgrade() {
                thread::sleep(Duration::from_secs(1));
                for slot in slots.iter() {
                    let Some((case, seconds)) = &mut *slot.lock() else { continue };
                    *seconds += 1;
                    if *seconds > PATIENCE {
                        say!("\n{}", report(case));
                        process::exit(1);
                    }
                }
            }
        });
        Self(slots)
    }

    pub fn watch<T>(&self, case: &Case, solve: impl FnOnce() -> T) -> T {
        let slot = &self.0[rayon::current_thread_index().map_or(0, |index| index + 1)];
        *slot.lock() = Some((case.clone(), 0));
        let answer = solve();
        *slot.lock() = None;
        answer
    }
}

impl Slot {
    fn lock(&self) -> MutexGuard<'_, Option<(Case, u32)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
