//! Making a failing case smaller.
//!
//! Cutting alone soon gets stuck: remove any row from a board that needs 11 tilts, and it needs
//! some other number. So when no cut fails, the shrinker wanders to a failing input of the same
//! size, and tries cutting again from there.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use anyhow::Result;
use common::stress::{Case, Problem, Rng};

/// How many steps are spent wandering without finding a shorter input.
const PATIENCE: usize = 3000;

/// The result of [`shrink`].
pub struct Shrunk {
    /// The smallest failing case that was found.
    pub case: Case,
    /// Whether some cuts were still untried when the time was up.
    pub ran_out_of_time: bool,
}

/// Looks for a smaller case on which `fails` is still true. The options stay as they are.
///
/// # Errors
///
/// Fails if `fails` does.
pub fn shrink(
    problem: &Problem,
    case: Case,
    time: Duration,
    fails: &mut dyn FnMut(&Case) -> Result<bool>,
) -> Result<Shrunk> {
    let deadline = Instant::now() + time;
    let mut search =
        Search { problem, fails, tried: HashSet::new(), hasher: RandomState::new(), deadline };
    let mut best = search.cut_down(case)?;
    let ran_out_of_time = !search.has_time();
    let Some(nearby) = problem.nearby else { return Ok(Shrunk { case: best, ran_out_of_time }) };

    let mut rng = Rng::with_seed(0);
    let mut here = best.clone();
    let mut checks_at_best = search.tried.len();
    // Steps are counted as well as checks, because a tiny grid runs out of new inputs to check.
    let mut steps = 0;
    while search.tried.len() - checks_at_best < PATIENCE && steps < PATIENCE && search.has_time() {
        steps += 1;
        let mut next = here.clone();
        for _ in 0..rng.u32(1..=3) {
            next.input = nearby(&next.input, &mut rng);
        }
        if !search.is_new_failure(&next)? {
            continue;
        }
        here = next;
        let shorter = (problem.smaller)(&here).take_while(|input| input.len() < here.input.len());
        if let Some(found) = search.first_failing(&here, shorter)? {
            best = search.cut_down(found)?;
            here = best.clone();
            checks_at_best = search.tried.len();
            steps = 0;
        }
    }
    Ok(Shrunk { case: best, ran_out_of_time })
}

struct Search<'a> {
    problem: &'a Problem,
    fails: &'a mut dyn FnMut(&Case) -> Result<bool>,
    /// The hashes of the inputs that have been checked. The inputs themselves may be large.
    tried: HashSet<u64>,
    hasher: RandomState,
    deadline: Instant,
}

impl Search<'_> {
    /// Takes the boldest step that still fails, until there is none.
    fn cut_down(&mut self, mut case: Case) -> Result<Case> {
        while let Some(smaller) = self.first_failing(&case, (self.problem.smaller)(&case))? {
            case = smaller;
        }
        Ok(case)
    }

    fn first_failing(
        &mut self,
        like: &Case,
        inputs: impl Iterator<Item = String>,
    ) -> Result<Option<Case>> {
        for input in inputs {
            if !self.has_time() {
                break;
            }
            let case = Case { options: like.options.clone(), input };
            if self.is_new_failure(&case)? {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    fn is_new_failure(&mut self, case: &Case) -> Result<bool> {
        Ok(self.tried.insert(self.hasher.hash_one(&case.input)) && (self.fails)(case)?)
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }
}
