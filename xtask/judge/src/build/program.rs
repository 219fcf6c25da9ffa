//! A program that is ready to run.

use std::ffi::OsString;

use anyhow::Result;

use super::launch::{Executable, Launch};
use super::workshop::Workshop;
use crate::process::Limits;
use crate::source_file::SourceFile;

pub struct Program {
    pub plain: Executable,
    pub checked: Checked,
    /// What would matter only at the real judge, in whole sentences.
    pub before_you_submit: Vec<String>,
    /// The source file and the folder of the build. A command that was typed has neither.
    pub workshop: Option<Workshop>,
    preprocessor: Option<Launch>,
}

/// A second build of C or C++, which stops at an access outside an array.
pub enum Checked {
    Ready(Executable),
    /// The compiler cannot make one.
    Unavailable,
    NotNeeded,
}

/// What building one language gives.
pub(super) struct Parts {
    pub plain: Executable,
    pub checked: Checked,
    pub before_you_submit: Vec<String>,
    pub preprocessor: Option<Launch>,
}

impl Program {
    /// A command as it was typed, which runs where it was typed.
    pub fn typed(program: OsString, args: &[OsString], limits: Limits) -> Self {
        let plain = Executable::native(Launch::new(program).args(args), limits);
        let (checked, before_you_submit) = (Checked::NotNeeded, Vec::new());
        Self { plain, checked, before_you_submit, workshop: None, preprocessor: None }
    }

    pub(super) fn built(workshop: Workshop, parts: Parts) -> Self {
        let Parts { plain, checked, before_you_submit, preprocessor } = parts;
        Self { plain, checked, before_you_submit, workshop: Some(workshop), preprocessor }
    }

    pub fn source(&self) -> Option<&SourceFile> {
        self.workshop.as_ref().map(|workshop| &workshop.source)
    }

    /// The source as it was compiled. In C and C++, the lines that `#if` leaves out are empty.
    pub fn compiled_source(&self) -> Result<Option<SourceFile>> {
        match (&self.workshop, &self.preprocessor) {
            (Some(workshop), Some(preprocessor)) => workshop.preprocessed(preprocessor).map(Some),
            _ => Ok(self.source().cloned()),
        }
    }
}

impl Parts {
    pub fn new(plain: Executable) -> Self {
        Self {
            plain,
            checked: Checked::NotNeeded,
            before_you_submit: Vec::new(),
            preprocessor: None,
        }
    }
}
