//! C and C++.

use anyhow::Result;
use rayon::prelude::*;

use super::launch::{Executable, Launch, Quick};
use super::program::{Checked, Parts};
use super::workshop::{Messages, Workshop};
use crate::language::Language;
use crate::process::Limits;

/// A version of a language that the real judge offers.
#[derive(Clone, Copy, PartialEq)]
struct Standard {
    name: &'static str,
    flag: &'static str,
}

const C11: Standard = Standard { name: "C11", flag: "-std=gnu11" };
const CPP17: Standard = Standard { name: "C++17", flag: "-std=gnu++17" };
/// These are tried, in this order, on a file that is not C++17.
const OTHER_CPP: [Standard; 4] = [
    Standard { name: "C++20", flag: "-std=gnu++20" },
    Standard { name: "C++14", flag: "-std=gnu++14" },
    Standard { name: "C++23", flag: "-std=gnu++2b" },
    Standard { name: "C++11", flag: "-std=gnu++11" },
];

/// The real judge's older GCC accepts what these name. GCC 14 and Clang refuse it by default.
const OLD_C: &[&str] = &[
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

const SANITIZER: &[&str] = &["-g", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
/// This accepts `fill(&a[0][0], &a[N][0], x)`, which is common, and which `undefined` refuses.
/// `return` is there because a missing one can look like an access outside an array.
const BOUNDS: &[&str] = &["-O1", "-fsanitize=address,object-size,return"];
const STRICT: &[&str] = &["-O2", "-fsanitize=address,undefined"];

/// The plain build, and the checked one beside it.
pub(super) fn build(
    workshop: &Workshop,
    limits: Limits,
    checked_limits: Limits,
) -> Result<Result<Parts, Messages>> {
    let usual = usual_standard(workshop);
    let checked = |standard| compile_sanitized(workshop, standard, BOUNDS, "checked");
    let (plain, first_try) = rayon::join(
        || in_any_standard(workshop, |standard| compile_plain(workshop, standard)),
        || checked(usual),
    );
    let standard = match plain? {
        Ok(standard) => standard,
        Err(messages) => return Ok(Err(messages)),
    };

    let mut parts =
        parts(workshop, standard, Executable::native(Launch::new(workshop.path("main")), limits));
    let checked = if standard == usual { first_try? } else { checked(standard)? };
    parts.checked = match checked {
        Ok(()) => Checked::Ready(sanitized(workshop, "checked", checked_limits)),
        Err(_) => Checked::Unavailable,
    };
    Ok(Ok(parts))
}

/// One strict build, for `--sanitize`.
pub(super) fn build_sanitized(
    workshop: &Workshop,
    limits: Limits,
) -> Result<Result<Parts, Messages>> {
    let standard = in_any_standard(workshop, |it| compile_sanitized(workshop, it, STRICT, "main"))?;
    Ok(standard.map(|standard| parts(workshop, standard, sanitized(workshop, "main", limits))))
}

fn parts(workshop: &Workshop, standard: Standard, plain: Executable) -> Parts {
    let mut parts = Parts::new(plain);
    parts.preprocessor = Some(compiler(workshop, standard).arg("-E"));
    if standard != usual_standard(workshop) {
        let name = standard.name;
        parts
            .before_you_submit
            .push(format!("choose {name} there. The file does not compile as C++17."));
    }
    parts
}

fn usual_standard(workshop: &Workshop) -> Standard {
    if workshop.source.language == Language::C { C11 } else { CPP17 }
}

/// Compiles with the first standard that works. If none does, the errors are the usual one's.
fn in_any_standard(
    workshop: &Workshop,
    compile: impl Fn(Standard) -> Result<Result<(), Messages>>,
) -> Result<Result<Standard, Messages>> {
    let usual = usual_standard(workshop);
    let Err(messages) = compile(usual)? else { return Ok(Ok(usual)) };
    if usual == C11 || is_from_linker(&messages) {
        return Ok(Err(messages));
    }
    let is_valid = |&standard: &Standard| {
        matches!(run(workshop, compiler(workshop, standard).arg("-fsyntax-only")), Ok(Ok(())))
    };
    match OTHER_CPP.into_par_iter().find_first(is_valid) {
        Some(standard) => Ok(compile(standard)?.map(|()| standard)),
        None => Ok(Err(messages)),
    }
}

fn compile_plain(workshop: &Workshop, standard: Standard) -> Result<Result<(), Messages>> {
    let compiler = compiler(workshop, standard).args(["-O2", "-o", "main", "-lm"]);
    // A static program starts in half the time, but not every system can link one.
    match run(workshop, compiler.clone().arg("-static"))? {
        Err(messages) if is_from_linker(&messages) => run(workshop, compiler),
        result => Ok(result),
    }
}

fn compile_sanitized(
    workshop: &Workshop,
    standard: Standard,
    checks: &[&str],
    output: &str,
) -> Result<Result<(), Messages>> {
    let mut compiler = compiler(workshop, standard).args(SANITIZER).args(checks);
    if cfg!(target_os = "linux") {
        // At a random address, older sanitizers sometimes fail to start on newer kernels.
        compiler = compiler.arg("-no-pie");
    }
    run(workshop, compiler.args(["-o", output, "-lm"]))
}

fn sanitized(workshop: &Workshop, name: &str, limits: Limits) -> Executable {
    // Judges do not mind how memory is freed, or whether it is.
    const OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
                           detect_stack_use_after_return=0:max_malloc_fill_size=0:handle_abort=1";
    let launch = Launch::new(workshop.path(name)).variable("UBSAN_OPTIONS", "print_stacktrace=1");
    Executable {
        fresh: launch.clone().variable("ASAN_OPTIONS", OPTIONS),
        // Finding the lines for a report takes far longer than the run.
        quick: Quick::Process(
            Launch::new(launch.program).variable("ASAN_OPTIONS", format!("{OPTIONS}:symbolize=0")),
        ),
        limits,
    }
}

fn compiler(workshop: &Workshop, standard: Standard) -> Launch {
    let compiler =
        if standard == C11 { Launch::new("gcc").args(OLD_C) } else { Launch::new("g++") };
    compiler.args([standard.flag, "-w", "-DONLINE_JUDGE", "-DBOJ", &workshop.file_name])
}

fn run(workshop: &Workshop, compiler: Launch) -> Result<Result<(), Messages>> {
    let mut tool = workshop.tool(compiler.program);
    tool.args(compiler.args);
    Ok(workshop.run(tool)?.map(|_| ()))
}

fn is_from_linker(messages: &Messages) -> bool {
    messages.0.contains("ld returned") || messages.0.contains("linker command failed")
}
