//! Rust.

use anyhow::Result;

use super::crash::{Fault, Faults, Trace};
use super::{Allowance, Build, Language, Messages, Warning, Workshop};
use crate::run::{Executable, Launch};

pub const RUST: Language = Language {
    extensions: &["rs"],
    build,
    read_crash,
    tiny_program: r#"fn main() { println!("1"); }"#,
    ..Language::USUAL
};

const FAULTS: Faults = &[
    ("kind: NotFound", Fault::NoSuchFile),
    ("has overflowed its stack", Fault::StackFull),
    ("index out of bounds", Fault::BadIndex),
    ("ParseIntError", Fault::NotANumber),
    ("attempt to divide by zero", Fault::DivisionByZero),
];

fn build(workshop: &Workshop) -> Result<Result<Build, Messages>> {
    let compile = |edition| {
        let rustc = Launch::new("rustc").args(["-O", "-A", "warnings", "--edition", edition]);
        workshop.run(rustc.args(["-o", "main", &workshop.file_name]))
    };
    let limits = workshop.settings.limits(Allowance { extra_megabytes: 16, ..Allowance::NONE });
    let mut build = Build::from(Executable::new(Launch::new(workshop.path("main")), limits));
    if let Err(messages) = compile("2021")? {
        if compile("2024")?.is_err() {
            return Ok(Err(messages));
        }
        build.warnings.push(Warning::NeedsVersion("Rust 2024"));
    }
    Ok(Ok(build))
}

fn read_crash<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let start = lines.iter().position(|line| line.starts_with("thread '"))?;
    // The message of a panic is on the line after its place.
    let error = lines.get(start + usize::from(lines[start].contains(" panicked at ")))?;
    Some(Trace { error: (*error).to_owned(), faults: FAULTS, calls: lines[start..].to_vec() })
}
