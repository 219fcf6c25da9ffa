//! What a run means.

use crate::process::{End, Run};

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

impl Verdict {
    /// It is `None` if the run passes.
    pub fn of(run: &Run, expected: &str) -> Option<Self> {
        let printed = run.stdout.trim_ascii_end();
        match run.end {
            End::SUCCESS if printed == expected => None,
            End::SUCCESS if printed.trim_ascii_start() == expected => Some(Self::Presentation),
            End::SUCCESS => Some(Self::WrongAnswer),
            End::Exit(_) | End::Signal(_) => Some(Self::Crash),
            End::OutOfTime | End::Asleep => Some(Self::TimeLimit),
            End::OutOfMemory => Some(Self::MemoryLimit),
            End::TooMuchOutput => Some(Self::OutputLimit),
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::WrongAnswer => "WA",
            Self::Presentation => "PE",
            Self::Crash => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
        }
    }
}

/// One run of a program, beside the right answer.
#[derive(Clone)]
pub struct Attempt {
    pub input: String,
    pub expected: String,
    pub run: Run,
}

/// An attempt that failed.
#[derive(Clone)]
pub struct Failure {
    pub attempt: Attempt,
    pub verdict: Verdict,
}
