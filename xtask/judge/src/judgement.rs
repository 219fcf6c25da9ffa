//! All that was found out about one program, before any of it is put into words.

use common::stress::Problem;

use crate::diagnose::{Diagnosis, Findings};
use crate::find::{Attempt, Fluke};
use crate::language::{Messages, Source, Warning};
use crate::run::Usage;

pub struct Judgement {
    pub problem: Problem,
    /// A command that was typed has none.
    pub source: Option<Source>,
    /// How many cases passed, before the failure if there was one.
    pub passed: u64,
    pub usage: Usage,
    pub warnings: Vec<Warning>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Accepted(Vec<Note>),
    CompileError(Messages, Option<Diagnosis>),
    Rejected(Box<Rejection>),
}

pub struct Rejection {
    pub origin: Origin,
    /// How many random cases a replay needs to reach it.
    pub random_cases: u64,
    pub findings: Findings,
}

/// Where the failing case came from.
pub enum Origin {
    /// The case has this number, from 1, and comes from the file or generator of this name.
    Case(u64, String),
    YourInput,
    /// It failed when it was run once more, so it has no number.
    Repeat,
}

/// What an `AC` does and does not cover.
pub enum Note {
    EveryNTested {
        last: u64,
    },
    SomeNUntested {
        left: u64,
        last: u64,
    },
    NoBoundsChecks,
    NoVariableChecks,
    /// These cases are not counted, because the checked build stopped early, as in the example.
    Unchecked {
        cases: u64,
        example: Attempt,
    },
    FailedInCompany,
    FailedOnceWarm(Fluke),
}

impl Judgement {
    pub fn is_accepted(&self) -> bool {
        matches!(self.outcome, Outcome::Accepted(_))
    }

    pub fn rejection(&self) -> Option<&Rejection> {
        match &self.outcome {
            Outcome::Rejected(rejection) => Some(rejection),
            Outcome::Accepted(_) | Outcome::CompileError(..) => None,
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match &self.outcome {
            Outcome::Accepted(_) => None,
            Outcome::CompileError(_, diagnosis) => diagnosis.as_ref(),
            Outcome::Rejected(rejection) => rejection.findings.diagnosis.as_ref(),
        }
    }
}
