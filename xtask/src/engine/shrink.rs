//! Making a failing case as small as it will go.
//!
//! Cutting alone soon gets stuck: remove any row from a board that needs 11 tilts, and it needs
//! some other number. So when no cut fails, the shrinker wanders to a failing input of the same
//! size, and tries cutting again from there.

use std::collections::HashSet;
use std::time::Instant;

use anyhow::Result;
use common::stress::{Case, Problem, Rng};

use super::Failure;

/// How many checks are spent wandering without finding a shorter input.
const PATIENCE: usize = 3000;

/// The smallest failure that was found. With no deadline, it is the same on every run.
pub fn shrink<F>(
    problem: &Problem,
    failure: Failure<F>,
    deadline: Option<Instant>,
    check: impl FnMut(&Case) -> Result<Option<F>>,
) -> Result<Failure<F>> {
    let tried = HashSet::from([failure.case.input.clone()]);
    let options = failure.case.options.clone();
    let mut search = Search { problem, options, check, tried, deadline };
    let mut best = search.cut_down(failure)?;
    let Some(nearby) = problem.nearby else { return Ok(best) };

    let mut rng = Rng::with_seed(0);
    let mut here = best.case.input.clone();
    let (mut checks_at_best, mut steps) = (search.tried.len(), 0);
    // Steps are counted too, because a tiny grid runs out of new inputs to check.
    while search.tried.len() - checks_at_best < PATIENCE && steps < PATIENCE && search.has_time() {
        steps += 1;
        let input = (0..rng.u32(1..=3)).fold(here.clone(), |input, _| nearby(&input, &mut rng));
        let Some(found) = search.attempt(input)? else { continue };
        here.clone_from(&found.case.input);
        let length = here.len();
        let shorter = (problem.smaller)(&found.case).take_while(|input| input.len() < length);
        if let Some(found) = search.first_failing(shorter)? {
            best = search.cut_down(found)?;
            here.clone_from(&best.case.input);
            (checks_at_best, steps) = (search.tried.len(), 0);
        }
    }
    Ok(best)
}

struct Search<'a, C> {
    problem: &'a Problem,
    options: Vec<String>,
    check: C,
    tried: HashSet<String>,
    deadline: Option<Instant>,
}

impl<F, C: FnMut(&Case) -> Result<Option<F>>> Search<'_, C> {
    /// Takes the boldest step that still fails, until there is none.
    fn cut_down(&mut self, mut failure: Failure<F>) -> Result<Failure<F>> {
        while let Some(smaller) = self.first_failing((self.problem.smaller)(&failure.case))? {
            failure = smaller;
        }
        Ok(failure)
    }

    fn first_failing(
        &mut self,
        inputs: impl Iterator<Item = String>,
    ) -> Result<Option<Failure<F>>> {
        for input in inputs {
            if !self.has_time() {
                break;
            }
            if let Some(failure) = self.attempt(input)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Checks an input, unless it has been checked before.
    fn attempt(&mut self, input: String) -> Result<Option<Failure<F>>> {
        if !self.tried.insert(input.clone()) {
            return Ok(None);
        }
        let case = Case { options: self.options.clone(), input };
        Ok((self.check)(&case)?.map(|fault| Failure { case, fault }))
    }

    fn has_time(&self) -> bool {
        self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }
}
