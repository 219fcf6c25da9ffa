//! JavaScript. Building it only means checking its syntax.

use std::path::Path;
use std::{fs, io};

use anyhow::Result;
use engine::memory;

use super::crash::{self, Fault, Faults};
use super::{Allowance, Language, Messages, Program, Syntax, Warning, Workshop};
use crate::run::{Executable, Launch, MEGABYTE};

pub const NODE: Language = Language {
    extensions: &["js", "mjs", "cjs"],
    syntax: Syntax { spaces: &['\u{a0}', '\u{202f}', '\u{3000}', '\u{feff}'], ..Syntax::LIKE_C },
    build,
    read_crash: |lines| crash::with_calls_below(lines, "    at ", FAULTS),
    tiny_program: "console.log(1)",
    ..Language::USUAL
};

const FAULTS: Faults = &[
    ("ENOENT", Fault::NoSuchFile),
    ("Maximum call stack size", Fault::StackFull),
    ("Division by zero", Fault::DivisionByZero),
];

fn build(workshop: &Workshop) -> Result<Result<Program, Messages>> {
    let node = Launch::new(workshop.real_program("node", &["-p", "process.execPath"])?);
    let check_as = |kind| {
        // This also keeps out any `package.json` in a folder above.
        workshop.add("package.json", &format!(r#"{{"type": "{kind}"}}"#))?;
        workshop.run(node.clone().args(["--check", &workshop.file_name]))
    };
    let is_module = match check_as("commonjs")? {
        Ok(_) => false,
        Err(_) if check_as("module")?.is_ok() => true,
        Err(messages) => return Ok(Err(messages)),
    };

    let limits = workshop.settings.limits(Allowance::SCRIPT);
    // This is well within the real stack, so endless recursion ends with Node's own message.
    let stack = limits.memory.min(memory::free().unwrap_or(u64::MAX)) / 4;
    let node = if cfg!(windows) {
        let starter = workshop.add("windows.cjs", include_str!("windows.js"))?;
        node.arg(starter).arg((stack / MEGABYTE).to_string())
    } else {
        node.arg(format!("--stack-size={}", stack / 1024))
    };
    let script = workshop.path(&workshop.file_name);
    let plain = Executable { furnish, ..Executable::new(node.clone().arg(&script), limits) };
    if is_module {
        return Ok(Ok(Program { warnings: vec![Warning::EsModule], ..plain.into() }));
    }
    let driver = workshop.add("driver.js", include_str!("driver.js"))?;
    Ok(Ok(plain.warm(node.arg(driver).arg(script), u64::MAX).into()))
}

/// At the real judge, a program can read `dev/stdin` with no slash in front.
fn furnish(folder: &Path) -> io::Result<()> {
    fs::create_dir(folder.join("dev"))?;
    #[cfg(unix)]
    std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"))?;
    Ok(())
}
