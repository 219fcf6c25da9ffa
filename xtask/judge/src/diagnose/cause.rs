//! What can be said about a failure.

use common::Phrase;
use common::stress::Lesson;

use crate::language::{Crash, Variable};

/// A likely mistake, and the line of the source to show with it.
#[derive(Debug, PartialEq)]
pub struct Diagnosis {
    pub cause: Cause,
    pub line: Option<usize>,
}

#[derive(Debug, PartialEq)]
pub enum Cause {
    OddSpaces {
        lines: Vec<usize>,
    },
    OpensFile {
        name: Option<String>,
    },
    WritesFile {
        name: String,
    },
    /// With the variables that the compiler suspects.
    UnsetVariable(Vec<Variable>),
    MissingReturn,
    RecursionLimit(Deeper),
    StackFull,
    Crash(Crash),
    /// A local variable has no value, and a global one has the same name.
    HiddenGlobal {
        crash: Crash,
        name: String,
    },
    DivisionFails,
    ExitCode(i32),
    PrintsNothing,
    PrintsNothingHere {
        expected: String,
    },
    SpaceFirst,
    EndlessOutput,
    AnswerTwice,
    Prompt(String),
    ExtraOutput(LastLine),
    Float(String),
    Varies {
        other: String,
    },
    Constant {
        printed: String,
        inputs: usize,
    },
    /// One that the problem knows.
    Known(Lesson),
    Impossible {
        printed: String,
        reason: Phrase,
    },
}

/// What a program does with a recursion limit of 100,000.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deeper {
    Passes,
    PassesThatLimitToo,
    /// It ends, with a wrong answer or another error.
    FailsOtherwise,
    Unknown,
}

/// Whether extra output ends with the right answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LastLine {
    Right,
    /// It does on this input, but not on `wrong` of the `tried` others.
    RightOnlyHere {
        wrong: usize,
        tried: usize,
    },
    Wrong,
}

impl Cause {
    /// Whether someone with this mistake may learn something from the worked solution.
    pub fn is_about_the_problem(&self) -> bool {
        match self {
            Self::RecursionLimit(deeper) => *deeper != Deeper::Passes,
            Self::ExtraOutput(last_line) => *last_line != LastLine::Right,
            Self::Known(_) | Self::Varies { .. } | Self::StackFull | Self::EndlessOutput => true,
            _ => self.leaves_the_logic_open(),
        }
    }

    /// Whether it tells only what went wrong, and the reason may still be anywhere in the logic.
    pub(super) fn leaves_the_logic_open(&self) -> bool {
        matches!(
            self,
            Self::Crash(_)
                | Self::DivisionFails
                | Self::PrintsNothingHere { .. }
                | Self::Constant { .. }
                | Self::Impossible { .. }
        )
    }

    pub(super) fn at(self, line: Option<usize>) -> Diagnosis {
        Diagnosis { cause: self, line }
    }
}

impl From<Cause> for Diagnosis {
    fn from(cause: Cause) -> Self {
        cause.at(None)
    }
}
