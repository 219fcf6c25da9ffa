//! The commands that run one build of a program.

use std::ffi::OsString;

use crate::process::Limits;

/// One build of a program, and the two ways to run it.
pub struct Executable {
    /// A new process for one case. Every verdict comes from one of these.
    pub fresh: Launch,
    /// A quicker way, which finds the cases that are worth a fresh process.
    pub quick: Quick,
    pub limits: Limits,
}

pub enum Quick {
    /// Still a process for each case, but started with less care.
    Process(Launch),
    /// A runtime that stays up, with our driver in it.
    Warm(Launch),
}

/// A command, which can be run many times.
#[derive(Clone)]
pub struct Launch {
    pub program: OsString,
    pub args: Vec<OsString>,
    pub variables: Vec<(&'static str, String)>,
}

impl Executable {
    pub(super) fn native(launch: Launch, limits: Limits) -> Self {
        Self { fresh: launch.clone(), quick: Quick::Process(launch), limits }
    }
}

impl Launch {
    pub(super) fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), args: Vec::new(), variables: Vec::new() }
    }

    pub(super) fn arg(self, arg: impl Into<OsString>) -> Self {
        self.args([arg])
    }

    pub(super) fn args(mut self, args: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub(super) fn variable(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.variables.push((name, value.into()));
        self
    }
}
