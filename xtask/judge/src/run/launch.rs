//! The commands that run one build of a program.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::outcome::Limits;

/// One build of a program.
#[derive(Clone)]
pub struct Executable {
    /// A new process for one case. Every verdict comes from one of these.
    pub fresh: Launch,
    /// A quicker way, which finds the cases that are worth a fresh process.
    pub warm: Option<Warm>,
    /// A new process for one case, in which our driver takes notes.
    pub watched: Option<Launch>,
    pub limits: Limits,
    /// Puts what the program may expect into the new folder in which it runs.
    pub furnish: fn(&Path) -> io::Result<()>,
}

/// A process that stays up, with our driver in it.
#[derive(Clone)]
pub struct Warm {
    pub launch: Launch,
    /// After this many cases it starts again, and so gets new random addresses and hash seeds.
    pub cases: u64,
}

/// A command, which can be run many times.
#[derive(Clone)]
pub struct Launch {
    pub program: OsString,
    pub args: Vec<OsString>,
    pub variables: Vec<(&'static str, String)>,
}

impl Executable {
    pub fn new(fresh: Launch, limits: Limits) -> Self {
        Self { fresh, warm: None, watched: None, limits, furnish: |_| Ok(()) }
    }

    pub fn watched(self, launch: Launch) -> Self {
        Self { watched: Some(launch), ..self }
    }

    pub fn warm(self, launch: Launch, cases: u64) -> Self {
        Self { warm: Some(Warm { launch, cases }), ..self }
    }
}

impl Launch {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), args: Vec::new(), variables: Vec::new() }
    }

    pub fn arg(self, arg: impl Into<OsString>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn variable(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.variables.push((name, value.into()));
        self
    }
}
