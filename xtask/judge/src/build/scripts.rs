//! Python and JavaScript. Building one only means checking its syntax.

use std::ffi::OsString;

use anyhow::{Result, bail};

use super::launch::{Executable, Launch, Quick};
use super::program::Parts;
use super::workshop::{Messages, Workshop};
use crate::process::{self, Limits};

pub(super) fn python(
    workshop: &Workshop,
    limits: Limits,
    pypy: bool,
) -> Result<Result<Parts, Messages>> {
    let name = if pypy { "pypy3" } else { "python3" };
    let python = real_program(workshop, name, &["-I", "-c", "import sys; print(sys.executable)"])?;
    let mut check = workshop.tool(&python);
    check.args(["-I", "-m", "py_compile", &workshop.file_name]);
    if let Err(messages) = workshop.run(check)? {
        return Ok(Err(messages));
    }

    // `-I` ignores the user's own settings and packages.
    let launch = Launch::new(&python).args(["-I", "-X", "utf8"]);
    let driver = workshop.add("driver.py", include_str!("../drivers/driver.py"))?;
    let mut parts = parts(workshop, launch, driver.into(), limits);
    if let Some(package) = outside_package(workshop, &python)? {
        parts
            .before_you_submit
            .push(format!("do without {package}. The judge has only the standard library."));
    }
    Ok(Ok(parts))
}

/// The first import that is not from the standard library. It may work here, but not at the judge.
fn outside_package(workshop: &Workshop, python: &OsString) -> Result<Option<String>> {
    let mut question = workshop.tool(python);
    question.args(["-I", "-S", "-c", "import sys; print(*sys.stdlib_module_names)"]);
    // Before version 3.10, Python cannot tell.
    let Ok(standard) = workshop.run(question)? else { return Ok(None) };
    for line in workshop.source.code().lines() {
        let Some(rest) = line.strip_prefix("import ").or(line.strip_prefix("from ")) else {
            continue;
        };
        let name = rest
            .trim_start()
            .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
            .next();
        if let Some(name) = name.filter(|&name| !standard.split_whitespace().any(|it| it == name)) {
            return Ok(Some(name.to_owned()));
        }
    }
    Ok(None)
}

pub(super) fn node(workshop: &Workshop, limits: Limits) -> Result<Result<Parts, Messages>> {
    // Without this, a `package.json` in a folder above could turn the file into a module.
    workshop.add("package.json", "{}")?;
    let node = real_program(workshop, "node", &["-p", "process.execPath"])?;
    let mut check = workshop.tool(&node);
    check.args(["--check", &workshop.file_name]);
    if let Err(messages) = workshop.run(check)? {
        return Ok(Err(messages));
    }

    // This is well within the real stack, so endless recursion ends with Node's own message.
    let stack = limits.memory.min(process::free_memory().unwrap_or(u64::MAX)) / 4;
    let node = Launch::new(node).arg(format!("--stack-size={}", stack / 1024));
    let driver = workshop.add("driver.js", include_str!("../drivers/driver.js"))?;
    Ok(Ok(parts(workshop, node, driver.into(), limits)))
}

fn parts(workshop: &Workshop, runtime: Launch, driver: OsString, limits: Limits) -> Parts {
    let script = workshop.path(&workshop.file_name);
    let quick = Quick::Warm(runtime.clone().arg(driver).arg(&script));
    Parts::new(Executable { fresh: runtime.arg(script), quick, limits })
}

/// Asks a runtime where it is. The name on `PATH` is often a version manager's script, which takes
/// longer to start than the runtime itself.
fn real_program(workshop: &Workshop, name: &str, question: &[&str]) -> Result<OsString> {
    let mut runtime = workshop.tool(name);
    runtime.args(question);
    match workshop.run(runtime)? {
        Ok(path) => Ok(path.trim_end().into()),
        Err(messages) => bail!("{name} does not start: {}", messages.0.trim()),
    }
}
