//! A program that is ready to run.

use std::ffi::OsString;
use std::fs;
use std::time::Duration;

use anyhow::Result;

use super::c::Checker;
use super::workshop::{Allowance, Messages, Settings, Workshop};
use super::{ALL, Crash, Source, Watch};
use crate::run::{Executable, Launch, Limits, Run, Runner};

pub struct Program {
    pub plain: Executable,
    pub checks: Checks,
    pub warnings: Vec<Warning>,
    /// The source and the folder of the build. A command that was typed has neither.
    pub(super) workshop: Option<Workshop>,
}

/// A second build of C or C++, which stops at an access outside an array.
pub enum Checks {
    NotNeeded,
    /// The compiler cannot make one.
    Unavailable,
    Ready(Checker, Box<Executable>),
}

/// What matters only at the real judge.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// The file compiles only as this version of its language.
    NeedsVersion(&'static str),
    /// The compiler does not have this version, which the real judge has.
    CompilerLacks(&'static str),
    NewerThanJava11,
    JavaPackage,
    MainClassIs(String),
    PublicClassIs(String),
    EsModule,
    OutsidePackage(String),
    MissingReturn {
        line: Option<usize>,
    },
    WritesToStderr,
}

impl From<Executable> for Program {
    fn from(plain: Executable) -> Self {
        Self { plain, checks: Checks::NotNeeded, warnings: Vec::new(), workshop: None }
    }
}

impl Program {
    /// Compiles a copy of the file, so that no tool sees the file's own name or writes beside it.
    ///
    /// The outer error means that we could not do our job. The inner one is a compile error.
    pub fn build(source: Source, settings: Settings) -> Result<Result<Self, Messages>> {
        let build = source.language.build;
        let workshop = Workshop::new(source, settings)?;
        Ok(build(&workshop)?.map(|program| Self { workshop: Some(workshop), ..program }))
    }

    /// A command as it was typed, which runs where it was typed.
    pub fn typed(words: &[OsString], settings: Settings) -> Self {
        let launch = Launch::new(&words[0]).args(&words[1..]);
        Executable::new(launch, settings.limits(Allowance::NONE)).into()
    }

    /// Another text, built in the same way. It has `files` one folder above where it runs.
    pub fn variant(&self, text: String, files: &[(&str, &str)]) -> Result<Option<Self>> {
        let Some(Workshop { source, settings, .. }) = &self.workshop else { return Ok(None) };
        let settings = Settings { is_experiment: true, ..*settings };
        let variant = Self::build(Source { text, ..source.clone() }, settings)?.ok();
        for workshop in variant.iter().flat_map(|variant| &variant.workshop) {
            files.iter().try_for_each(|(name, text)| workshop.add(name, text).map(drop))?;
        }
        Ok(variant)
    }

    pub fn source(&self) -> Option<&Source> {
        self.workshop.as_ref().map(|workshop| &workshop.source)
    }

    pub fn runner(&self, executable: &Executable) -> Runner {
        Runner::new(executable.clone(), self.workshop.as_ref().map(|it| it.path("")))
    }

    /// Runs the plain build while our driver takes notes. It is `None` if there is no such driver.
    pub fn watch(&self, input: &str, time: Duration) -> Result<Option<(Run, Watch)>> {
        let (Some(workshop), Some(launch)) = (&self.workshop, &self.plain.watched) else {
            return Ok(None);
        };
        let file = workshop.add("notes", "")?;
        let launch = launch.clone().variable("FOUR_CLASSICS_NOTES", file.to_string_lossy());
        let limits = Limits { time, ..self.plain.limits };
        let run = self.runner(&self.plain).run_once(&launch, input, limits)?;
        let notes = String::from_utf8_lossy(&fs::read(file)?).into_owned();
        Ok(Some((run, (workshop.source.language.read_notes)(workshop, &notes))))
    }

    /// What a run wrote, with the name of the source file in place of that of our copy.
    pub fn in_owners_terms(&self, stderr: String) -> String {
        match &self.workshop {
            Some(workshop) if !stderr.is_empty() => workshop.in_owners_terms(&stderr),
            _ => stderr,
        }
    }

    /// The crash that standard error describes, if any. A typed command may be in any language.
    pub fn read_crash(&self, stderr: &str) -> Option<Crash> {
        match self.source() {
            Some(source) => Crash::read(source.language.read_crash, stderr, Some(&source.name)),
            None => ALL.iter().find_map(|language| Crash::read(language.read_crash, stderr, None)),
        }
    }
}
