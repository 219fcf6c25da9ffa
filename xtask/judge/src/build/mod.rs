//! Making someone's program ready to run, as the real judge would.

mod c;
mod java;
mod java_exit;
mod java_names;
mod launch;
mod program;
mod scripts;
mod workshop;

use std::time::Duration;

use anyhow::Result;
use common::stress::Statement;

use crate::language::{Allowance, Language};
use crate::process::Limits;
use crate::source_file::SourceFile;
use engine::terminal;
pub use launch::{Executable, Launch, Quick};
use program::Parts;
pub use program::{Checked, Program};
pub use workshop::{Messages, Workshop};

/// The options that change how a program is built and limited.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub sanitize: bool,
    pub pypy: bool,
    pub time_limit: Option<Duration>,
}

impl Settings {
    pub fn limits(self, allowance: Allowance, judge: &Statement) -> Limits {
        let limits = allowance.applied_to(judge);
        Limits { time: self.time_limit.unwrap_or(limits.time), ..limits }
    }
}

/// Compiles a copy of the file, so that no tool sees the file's own name or writes beside it.
///
/// The outer error means that we could not do our job. The inner one is a compile error.
pub fn build(
    source: SourceFile,
    judge: &Statement,
    settings: Settings,
) -> Result<Result<Program, Messages>> {
    let _progress = terminal::progress("compiling", None);
    let language = source.language;
    let allowance = match language {
        Language::C | Language::Cpp if settings.sanitize => Allowance::SANITIZED,
        Language::Python if settings.pypy => Allowance::PYPY,
        _ => Allowance::of(language),
    };
    let limits = settings.limits(allowance, judge);
    let workshop = Workshop::new(source)?;
    let parts = match language {
        Language::C | Language::Cpp if settings.sanitize => c::build_sanitized(&workshop, limits)?,
        Language::C | Language::Cpp => {
            c::build(&workshop, limits, Allowance::SANITIZED.applied_to(judge))?
        }
        Language::Java => java::build(&workshop, limits)?,
        Language::Python => scripts::python(&workshop, limits, settings.pypy)?,
        Language::JavaScript => scripts::node(&workshop, limits)?,
        Language::Rust => rust(&workshop, limits)?,
    };
    Ok(parts.map(|parts| Program::built(workshop, parts)))
}

fn rust(workshop: &Workshop, limits: Limits) -> Result<Result<Parts, Messages>> {
    let mut rustc = workshop.tool("rustc");
    rustc.args(["-O", "--edition", "2021", "-A", "warnings", "-o", "main", &workshop.file_name]);
    let launch = Launch::new(workshop.path("main"));
    Ok(workshop.run(rustc)?.map(|_| Parts::new(Executable::native(launch, limits))))
}
