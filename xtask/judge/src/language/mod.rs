//! The languages. Each has one file or folder: how to build it, its driver, and how it crashes.

mod c;
mod crash;
mod java;
mod node;
mod program;
mod python;
mod rust;
mod source;
#[cfg(test)]
mod tests;
mod watching;
mod workshop;

use std::path::Path;

use anyhow::Result;

pub use c::{Checker, Filling, Variable};
pub use crash::{Crash, Fault, line_in};
pub use program::{Checks, Program, Warning};
pub use source::Source;
use source::Syntax;
pub use watching::{Value, Watch};
use workshop::{Allowance, Workshop};
pub use workshop::{Messages, Settings};

const ALL: &[&Language] = &[&c::C, &c::CPP, &java::JAVA, &python::PYTHON, &node::NODE, &rust::RUST];

pub struct Language {
    /// The first is the usual one.
    extensions: &'static [&'static str],
    syntax: Syntax,
    /// What the copy of the source must be called, without its extension.
    file_stem: fn(&Source) -> String,
    /// The outer error means that we could not do our job. The inner one is a compile error.
    build: fn(&Workshop) -> Result<Result<Program, Messages>>,
    read_crash: crash::Reader,
    read_notes: fn(&Workshop, &str) -> Watch,
    /// It prints 1. If even this fails, the fault is in the tools.
    tiny_program: &'static str,
    /// The name of the real judge's usual version, and a program that an older compiler refuses.
    pub usual_version: Option<(&'static str, &'static str)>,
    /// Whether we can give it a large stack on Windows, where the usual one is small.
    pub can_choose_stack: bool,
    /// The option that is meant for this language alone.
    pub option: Option<LanguageOption>,
    /// Whether its driver notes the values of names after a crash.
    pub tells_values: bool,
    /// Lines to put in front of a program, which give it a far higher recursion limit.
    pub deeper_recursion: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LanguageOption {
    Sanitize,
    PyPy,
}

impl Language {
    /// What most languages have in common.
    const USUAL: Self = Self {
        extensions: &[],
        syntax: Syntax::LIKE_C,
        file_stem: |_| "main".to_owned(),
        build: |_| unreachable!("each language has its own"),
        read_crash: |_| None,
        read_notes: |_, notes| Watch::read(notes),
        tiny_program: "",
        usual_version: None,
        can_choose_stack: true,
        option: None,
        tells_values: false,
        deeper_recursion: None,
    };

    /// The language that a file's extension stands for. Case only matters to `.C`, which is C++.
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?;
        let find =
            |extension: &str| ALL.iter().copied().find(|it| it.extensions.contains(&extension));
        find(extension).or_else(|| find(&extension.to_lowercase()))
    }

    /// The usual extension of each language, for a message.
    pub fn list() -> String {
        ALL.iter().map(|it| format!(".{}", it.extensions[0])).collect::<Vec<_>>().join(" ")
    }
}
