//! Rust.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;

use super::crash::{Fault, Faults, Trace};
use super::{Allowance, Language, Messages, Program, Warning, Workshop};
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

fn build(workshop: &Workshop) -> Result<Result<Program, Messages>> {
    let limits = workshop.settings.limits(Allowance { extra_megabytes: 16, ..Allowance::NONE });
    let output = format!("main{EXE_SUFFIX}");
    let mut rustc = Launch::new("rustc").args(["-O", "-A", "warnings", "-o", &output]);
    if cfg!(windows) {
        let version = workshop.run(Launch::new("rustc").arg("-vV"))?.unwrap_or_default();
        let flag = if version.contains("-msvc") { "/STACK:" } else { "-Wl,--stack," };
        rustc = rustc.arg(format!("-Clink-arg={flag}{}", limits.stack()));
    }
    let compile =
        |edition| workshop.run(rustc.clone().args(["--edition", edition, &workshop.file_name]));
    let mut program = Program::from(Executable::new(Launch::new(workshop.path(&output)), limits));
    if let Err(messages) = compile("2021")? {
        if compile("2024")?.is_err() {
            return Ok(Err(messages));
        }
        program.warnings.push(Warning::NeedsVersion("Rust 2024"));
    }
    Ok(Ok(program))
}

fn read_crash<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let start = lines.iter().position(|line| line.starts_with("thread '"))?;
    // The message of a panic is on the line after its place.
    let error = lines.get(start + usize::from(lines[start].contains(" panicked at ")))?;
    Some(Trace { error: (*error).to_owned(), faults: FAULTS, calls: lines[start..].to_vec() })
}
