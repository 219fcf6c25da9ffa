//! Python. Building it only means checking its syntax.

use anyhow::Result;

use super::crash::{Fault, Faults, Trace};
use super::{Allowance, Language, LanguageOption, Messages, Program, Syntax, Warning, Workshop};
use crate::run::{Executable, Launch};

pub const PYTHON: Language = Language {
    extensions: &["py"],
    syntax: Syntax {
        comments: &[("#", "\n")],
        quotes: &["\"\"\"", "'''", "\"", "'"],
        ..Syntax::LIKE_C
    },
    build,
    read_crash,
    tiny_program: "print(1)",
    option: Some(LanguageOption::PyPy),
    tells_values: true,
    can_choose_stack: false,
    deeper_recursion: Some(
        "import sys; sys.setrecursionlimit(10**5); sys.setrecursionlimit = lambda limit: None\n",
    ),
    ..Language::USUAL
};

const FAULTS: Faults = &[
    ("FileNotFoundError: ", Fault::NoSuchFile),
    ("RecursionError: ", Fault::RecursionLimit),
    ("MemoryError", Fault::NoMemory),
    ("can't start new thread", Fault::NoMemory),
    ("pop from an empty", Fault::EmptyContainer),
    ("pop from empty", Fault::EmptyContainer),
    // With no type before it, this comes from `heappop` as well as from an index.
    ("IndexError: index out of range", Fault::Other),
    ("index out of range", Fault::BadIndex),
    ("invalid literal for int()", Fault::NotANumber),
    ("EOFError: ", Fault::EndOfInput),
    ("ZeroDivisionError: ", Fault::DivisionByZero),
    ("UnboundLocalError: ", Fault::UnsetLocal),
];

fn build(workshop: &Workshop) -> Result<Result<Program, Messages>> {
    // One hash seed could hide a dependence on the order of a set. PyPy's sets have a fixed order.
    let (extra_megabytes, cases_for_a_seed) =
        if workshop.settings.pypy { (128, u64::MAX) } else { (32, 500) };
    let ask = |name| {
        workshop
            .real_program(name, &["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"])
    };
    let python = if workshop.settings.pypy {
        ask("pypy3")?
    } else if cfg!(windows) {
        // Any of these may be missing, or may be a stub that only offers the Store.
        ask("python").or_else(|error| ask("py").or_else(|_| ask("python3")).map_err(|_| error))?
    } else {
        ask("python3")?
    };
    // `-I` ignores the user's own settings and packages. The real judge turns warnings off.
    let python = Launch::new(python).args(["-I", "-X", "utf8", "-W", "ignore"]);
    let driver = workshop.add("driver.py", include_str!("driver.py"))?;
    let script = workshop.path(&workshop.file_name);
    let driver = |command| python.clone().arg(&driver).arg(command).arg(&script);

    let outside_packages = match workshop.run(driver("check"))? {
        Ok(names) => names,
        Err(messages) => return Ok(Err(messages)),
    };
    let limits = workshop.settings.limits(Allowance { extra_megabytes, ..Allowance::SCRIPT });
    let plain = Executable::new(python.clone().arg(&script), limits);
    let mut program =
        Program::from(plain.warm(driver("serve"), cases_for_a_seed).watched(driver("watch")));
    program.warnings.extend(outside_packages.lines().map(|it| Warning::OutsidePackage(it.into())));
    Ok(Ok(program))
}

/// Python lists the calls from the outside in, and then the exception.
fn read_crash<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let start =
        lines.iter().rposition(|line| line.ends_with("Traceback (most recent call last):"))? + 1;
    let end = start + lines[start..].iter().position(|line| !line.starts_with(' '))?;
    let calls = lines[start..end].iter().rev().copied().collect();
    Some(Trace { error: lines[end].to_owned(), faults: FAULTS, calls })
}
