//! What a run means.

use crate::language::{Crash, Fault};
use crate::run::{End, Run};

/// How a program failed a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    Presentation,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// One run of a program, beside the right answer.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub input: String,
    pub expected: String,
    pub run: Run,
    /// What standard error tells of. The program may have caught it, and gone on.
    pub crash: Option<Crash>,
    /// The line that was running each time that our driver looked, if it watched the run.
    pub samples: Vec<usize>,
}

/// An attempt that failed in a fresh process.
#[derive(Clone, Debug)]
pub struct Failure {
    pub attempt: Attempt,
    pub verdict: Verdict,
    pub finder: Finder,
}

/// What showed a failure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finder {
    /// The build that the real judge makes.
    PlainBuild,
    BoundsChecks,
    /// The checked build, which fills variables that have no value.
    FilledVariables,
}

impl Attempt {
    /// It is `None` if the run passes.
    pub fn verdict(&self) -> Option<Verdict> {
        let printed = self.run.stdout.trim_ascii_end();
        Some(match self.run.end {
            End::Success if printed == self.expected => return None,
            End::Success if printed.trim_ascii_start() == self.expected => Verdict::Presentation,
            End::Success => Verdict::WrongAnswer,
            End::Exit(_) if self.fault() == Some(Fault::OutOfMemory) => Verdict::MemoryLimit,
            End::Exit(_) | End::Signal(_) => Verdict::Crash,
            End::OutOfTime | End::Asleep => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
        })
    }

    pub fn into_failure(self, finder: Finder) -> Option<Failure> {
        Some(Failure { verdict: self.verdict()?, attempt: self, finder })
    }

    pub fn fault(&self) -> Option<Fault> {
        self.crash.as_ref().map(|crash| crash.fault)
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.run.end, End::Exit(_) | End::Signal(_))
    }

    /// Whether a checked run went just past an array. Rubbish in an index would take it far away.
    pub fn has_overrun(&self) -> bool {
        self.has_crashed() && matches!(self.fault(), Some(Fault::Overrun | Fault::FreedMemory))
    }

    /// What it printed, if it ended well.
    pub fn printed(&self) -> Option<&str> {
        (self.run.end == End::Success).then(|| self.run.stdout.trim_ascii())
    }

    /// Whether two runs on one input print the same, or fail in the same way.
    pub fn behaves_like(&self, other: &Self) -> bool {
        self.verdict() == other.verdict() && self.printed() == other.printed()
    }
}

#[cfg(test)]
impl Attempt {
    /// A made-up run, on an input whose answer is 55.
    pub fn made_up(end: End, stdout: &str, fault: Option<Fault>) -> Self {
        let crash = fault.map(|fault| Crash { error: "Error".into(), fault, line: Some(3) });
        let run = Run { end, stdout: stdout.into(), has_read_input: true, ..Run::default() };
        Self { input: "2\n".into(), expected: "55".into(), run, crash, samples: Vec::new() }
    }
}

#[test]
fn each_way_of_ending_has_its_verdict() {
    for (end, stdout, fault, verdict) in [
        (End::Success, "55", None, None),
        (End::Success, "55 \r\n\n", None, None),
        (End::Success, "55\n", Some(Fault::OutOfMemory), None),
        (End::Success, "\n55\n", None, Some(Verdict::Presentation)),
        (End::Success, "055", None, Some(Verdict::WrongAnswer)),
        (End::Success, "55\u{a0}", None, Some(Verdict::WrongAnswer)),
        (End::Success, "", None, Some(Verdict::WrongAnswer)),
        (End::Exit(1), "55", None, Some(Verdict::Crash)),
        (End::Exit(1), "", Some(Fault::OutOfMemory), Some(Verdict::MemoryLimit)),
        (End::Signal(11), "55", None, Some(Verdict::Crash)),
        (End::OutOfTime, "55", None, Some(Verdict::TimeLimit)),
        (End::Asleep, "", None, Some(Verdict::TimeLimit)),
        (End::OutOfMemory, "55", None, Some(Verdict::MemoryLimit)),
        (End::TooMuchOutput, "55", None, Some(Verdict::OutputLimit)),
    ] {
        assert_eq!(Attempt::made_up(end, stdout, fault).verdict(), verdict, "{end:?} {stdout:?}");
    }
}
