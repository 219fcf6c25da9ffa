//! The checked builds of a C or C++ program. All but the first are made only when a case needs them.

use std::time::Duration;

use anyhow::Result;

use super::suspect::Check;
use super::tester::Tester;
use super::verdict::{Attempt, Failure, Finder, Verdict};
use crate::language::{Checker, Crash, Filling, Program};
use crate::run::Way;

/// Finding the lines for a report takes some of this.
const LEAST_TIME: Duration = Duration::from_millis(700);

pub struct CheckedBuilds<'a> {
    pub checker: Checker,
    program: &'a Program,
    first: Tester<'a>,
    /// It goes on past a missing `return`.
    lenient: Option<Tester<'a>>,
    /// It fills variables with zeros, and is otherwise like the last of those two.
    zeroed: Option<Tester<'a>>,
}

/// What the checked builds show on one input.
pub struct Examination {
    pub attempt: Attempt,
    pub check: Check,
    /// The run came to the end of a function that should have returned a value.
    pub missing_return: Option<Crash>,
    /// What the program does depends on what its variables hold before they get a value.
    pub reads_unset_variable: bool,
}

impl<'a> CheckedBuilds<'a> {
    pub fn new(checker: Checker, program: &'a Program, first: Tester<'a>) -> Self {
        Self { checker, program, first, lenient: None, zeroed: None }
    }

    /// The build that goes furthest.
    pub fn tester(&self) -> &Tester<'a> {
        self.lenient.as_ref().unwrap_or(&self.first)
    }

    /// Runs the input of a plain run in fresh processes.
    pub fn examine(&mut self, plain: &Attempt) -> Result<Examination> {
        // A checked build is slow. But it may also keep an endless loop that the optimiser removes.
        let slowdown = if plain.verdict() == Some(Verdict::TimeLimit) { 0 } else { 50 };
        let time =
            (slowdown * plain.run.used.time).clamp(LEAST_TIME, self.first.runner.limits().time);
        let run = |tester: &Tester| tester.attempt(Way::Fresh, &plain.input, time);
        let mut attempt = run(&self.first)?;
        let mut missing_return = None;
        if Check::of(&attempt, plain, self.checker.is_strict) == Check::MissingReturn {
            missing_return = attempt.crash.clone();
            if !self.checker.is_lenient {
                self.checker.is_lenient = true;
                (self.lenient, self.zeroed) = (self.build(Filling::Pattern)?, None);
            }
            attempt = run(self.tester())?;
        }

        let check = Check::of(&attempt, plain, self.checker.is_strict);
        let mut reads_unset_variable = false;
        if check != Check::SameAsPlain && self.checker.can_fill && !attempt.has_overrun() {
            if self.zeroed.is_none() {
                self.zeroed = self.build(Filling::Zeros)?;
            }
            if let Some(zeroed) = &self.zeroed {
                // Each build runs twice, because a program may also be random.
                let with_zeros = run(zeroed)?;
                reads_unset_variable = !with_zeros.behaves_like(&attempt)
                    && run(zeroed)?.behaves_like(&with_zeros)
                    && run(self.tester())?.behaves_like(&attempt);
            }
        }
        Ok(Examination { attempt, check, missing_return, reads_unset_variable })
    }

    fn build(&self, filling: Filling) -> Result<Option<Tester<'a>>> {
        let executable = self.checker.build(self.program, filling)?;
        Ok(executable.map(|it| Tester::new(self.first.problem, self.program, &it)))
    }
}

impl Examination {
    /// The failure that it shows, whatever the plain build did.
    pub fn failure(&self) -> Option<Failure> {
        let finder = if self.reads_unset_variable {
            Finder::FilledVariables
        } else if self.check == Check::BadAccess {
            Finder::BoundsChecks
        } else {
            return None;
        };
        self.attempt.clone().into_failure(finder)
    }
}
