//! Noticing a case that never ends.
//!
//! Slow is not wrong, and a busy machine makes everything slow. So the limits are on CPU time. The
//! system tells us that of the whole process, and we share it among the threads that have a task.

use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use common::stress::{Case, Side};
use cpu_time::ProcessTime;
use engine::memory;

use super::mismatch::Mismatch;
use super::panics;
use super::supervisor::Diary;

/// How often we look. Time on the clock is counted in these, so a pause by Ctrl-Z does not count.
const TICK: Duration = Duration::from_millis(50);
/// For a case past the judge's size. A plain search over a `HashSet` needs a quarter of this.
const LARGE_CASE_TIME: Duration = Duration::from_secs(100);
/// When to say that we are waiting for such a case.
const NOTICE_TIME: Duration = Duration::from_secs(4);
/// How long the process may go on using next to no CPU time, as it does if the solver only waits.
const WAITING_TIME: Duration = Duration::from_secs(10);

pub struct Watchdog {
    /// One for each of rayon's threads, and one for the main thread.
    places: Vec<Mutex<Option<Task>>>,
    judges_limit: Duration,
    diary: Option<Diary>,
}

/// What one thread is doing.
struct Task {
    origin: String,
    /// It is `None` while the case is being made.
    case: Option<Arc<Case>>,
    flag: Option<&'static str>,
    side: Side,
    limit: Duration,
    /// The CPU time since this side started.
    spent: Duration,
}

impl Watchdog {
    pub fn new(judges_limit: Duration, diary: Option<Diary>) -> Self {
        let places = (0..=rayon::current_num_threads()).map(|_| Mutex::new(None)).collect();
        Self { places, judges_limit, diary }
    }

    /// Runs some of the problem's own code as this thread's task. An error or a panic is a mismatch.
    pub fn during<T>(
        &self,
        origin: &str,
        case: Option<Arc<Case>>,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T, Mismatch> {
        let noted = self.diary.as_ref().map_or(Ok(()), |it| it.write(origin, case.as_deref()));
        let limit = if case.is_some() { self.judges_limit } else { LARGE_CASE_TIME };
        let (origin, side, spent) = (origin.to_owned(), Side::Reference, Duration::ZERO);
        *self.own_task() = Some(Task { origin, case, flag: None, side, limit, spent });
        let result = panics::catch(|| noted.and_then(|()| work()));
        let task = self.own_task().take().expect("only this thread ends its task");
        result.map_err(|message| task.mismatch(message))
    }

    /// Raises the limit of this thread's task.
    pub fn allow_a_large_case(&self) {
        if let Some(task) = &mut *self.own_task() {
            task.limit = LARGE_CASE_TIME;
        }
    }

    /// Starts the next part of this thread's task.
    pub fn change_side(&self, side: Side) {
        if let Some(task) = &mut *self.own_task() {
            (task.side, task.spent) = (side, Duration::ZERO);
            if let Side::Solver(Some(flag)) = side {
                task.flag = Some(flag);
            }
        }
    }

    fn own_task(&self) -> MutexGuard<'_, Option<Task>> {
        let thread = rayon::current_thread_index().map_or(0, |index| index + 1);
        self.places[thread].lock().expect("no thread panics with its task")
    }

    /// Returns only when some task has gone on for too long. It may `notify` once before that.
    pub fn watch(&self, notify: impl FnOnce(String)) -> Mismatch {
        let mut notify = Some(notify);
        // A loop that never stops adding to something must not take the whole machine.
        let most_memory = memory::free().map_or(u64::MAX, |free| free / 4 * 3);
        let mut waited = Duration::ZERO;
        loop {
            let before = ProcessTime::now();
            thread::sleep(TICK);
            let used = before.elapsed();
            waited = if used < TICK / 50 { waited + TICK } else { Duration::ZERO };

            let mut places: Vec<_> = self.places.iter().flat_map(Mutex::lock).collect();
            let mut tasks: Vec<_> = places.iter_mut().flat_map(|place| place.as_mut()).collect();
            let threads = tasks.len() as u32;
            for task in &mut tasks {
                task.spent += used / threads;
            }

            if let Some(task) = tasks.iter().find(|task| task.spent > task.limit) {
                let seconds = task.limit.as_secs();
                return task.hang(format!("is still running after {seconds} s of CPU time"));
            }
            let Some(oldest) = tasks.iter().max_by_key(|task| task.spent) else { continue };
            if waited > WAITING_TIME {
                let seconds = WAITING_TIME.as_secs();
                return oldest.hang(format!("has done nothing but wait for {seconds} s"));
            }
            if memory::amount_in("/proc/self/status", "VmRSS:") > Some(most_memory) {
                let megabytes = most_memory >> 20;
                return oldest.hang(format!("is still running with {megabytes} MB in use"));
            }
            if let Some(notify) = notify.take_if(|_| oldest.spent > NOTICE_TIME) {
                notify(format!(
                    "{} is slow on a large case from \"{}\". It gets {} s of CPU time for each.\n\
                     To leave such cases out, use --quick.",
                    oldest.who(),
                    oldest.origin,
                    oldest.limit.as_secs()
                ));
            }
        }
    }
}

impl Task {
    fn who(&self) -> &'static str {
        match (&self.case, self.side) {
            (None, _) => "The code in src/stress",
            (Some(_), Side::Solver(_)) => "The solver",
            (Some(_), Side::Reference) => "The reference",
        }
    }

    fn hang(&self, how: String) -> Mismatch {
        self.mismatch(format!("{} {how}.", self.who()))
    }

    fn mismatch(&self, message: String) -> Mismatch {
        let (origin, case) = (self.origin.clone(), self.case.as_deref().cloned());
        Mismatch { origin, case, flag: self.flag, message }
    }
}
