//! What is known about a failure.

use common::stress::Problem;

use crate::find::{Attempt, Failure, Verdict};
use crate::language::{Crash, Fault, Source, Value, Variable};
use crate::run::Limits;

pub struct Evidence<'a> {
    pub problem: &'a Problem,
    /// A command that was typed has no source.
    pub source: Option<&'a Source>,
    pub limits: Limits,
    pub failure: &'a Failure,
    pub seen: Observations,
}

/// What further runs have shown.
#[derive(Default)]
pub struct Observations {
    /// More runs on the failing input.
    pub repeats: Vec<Attempt>,
    /// Runs on other inputs. They had little time.
    pub others: Vec<Attempt>,
    pub has_every_fixed_case: bool,
    /// What the checked build says of the failing input. It knows the line of a crash.
    pub checked_crash: Option<Crash>,
    /// The run passed the end of a function, and goes differently in a build that allows that.
    pub missing_return: Option<Crash>,
    /// The run depends on variables with no value. These are the compiler's suspects.
    pub unset_variables: Option<Vec<Variable>>,
    /// The program does something else once the file that is named on this line holds the input.
    pub local_file: Option<(usize, String)>,
    /// The run with a far higher recursion limit.
    pub deeper: Option<Attempt>,
    /// What the names held in another run that crashed on the same line.
    pub values: Vec<Value>,
    /// The runs on the failing input after one, two and three quarter turns.
    pub turned: Vec<Attempt>,
    /// Fixed cases run small before large, so then no smaller one has failed.
    pub is_a_fixed_case: bool,
}

impl Evidence<'_> {
    pub fn attempt(&self) -> &Attempt {
        &self.failure.attempt
    }

    /// What the failing run printed, if it ended well and so the output is all that is wrong.
    pub fn wrong_output(&self) -> Option<&str> {
        self.attempt().printed().filter(|_| self.failure.verdict == Verdict::WrongAnswer)
    }

    /// The runs on other inputs that ended well, each with what it printed.
    pub fn finished(&self) -> impl Iterator<Item = (&Attempt, &str)> {
        self.seen.others.iter().filter_map(|other| Some((other, other.printed()?)))
    }

    /// The crash behind the failure. One in a thread, or one that was caught and printed, ends with
    /// exit code 0. That only counts if the answer is missing, and nothing shows that the program
    /// goes on after it.
    pub fn crash(&self) -> Option<&Crash> {
        let Attempt { crash, run, .. } = self.attempt();
        if self.attempt().has_crashed() {
            return self.seen.checked_crash.as_ref().or(crash.as_ref());
        }
        let reads_on = self.attempt().fault() == Some(Fault::NoSuchFile) && run.has_read_input;
        let prints_on =
            self.finished().any(|(other, printed)| other.crash == *crash && !printed.is_empty());
        crash.as_ref().filter(|_| self.wrong_output() == Some("") && !reads_on && !prints_on)
    }
}
