//! C and C++.

mod checker;
mod crash;

use anyhow::{Result, ensure};
use common::phrase;
use rayon::prelude::*;

use super::{
    Allowance, Checks, Language, LanguageOption, Messages, Program, Warning, Watch, Workshop,
    line_in,
};
use crate::run::{Executable, Launch, Limits};
pub use checker::{Checker, Filling, Variable};

pub const C: Language = Language {
    extensions: &["c"],
    build: |workshop| build(workshop, &[C11]),
    read_crash: crash::read,
    read_notes,
    tiny_program: "#include <stdio.h>\nint main(void) { puts(\"1\"); }",
    option: Some(LanguageOption::Sanitize),
    ..Language::USUAL
};

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "C"],
    build: |workshop| build(workshop, &CPP_STANDARDS),
    tiny_program: "#include <cstdio>\nint main() { std::puts(\"1\"); }",
    usual_version: Some((
        "C++17",
        "int main() { int both[2] = {}; auto [a, b] = both; return a + b; }",
    )),
    ..C
};

/// A version of a language that the real judge offers.
#[derive(Clone, Copy, PartialEq)]
struct Standard {
    compiler: &'static str,
    name: &'static str,
    flag: &'static str,
}

const C11: Standard = Standard { compiler: "gcc", name: "C11", flag: "-std=gnu11" };
/// In the order in which they are tried.
const CPP_STANDARDS: [Standard; 5] = [
    Standard { compiler: "g++", name: "C++17", flag: "-std=gnu++17" },
    Standard { compiler: "g++", name: "C++20", flag: "-std=gnu++20" },
    Standard { compiler: "g++", name: "C++14", flag: "-std=gnu++14" },
    Standard { compiler: "g++", name: "C++23", flag: "-std=gnu++2b" },
    Standard { compiler: "g++", name: "C++11", flag: "-std=gnu++11" },
];

/// The real judge's older GCC accepts what these name. GCC 14 and Clang refuse it by default.
const OLD_C: &[&str] = &[
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
];

/// The real judge has `<bits/stdc++.h>`, and Clang's library does not. Ours stands in with these.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator \
    limits list map memory numeric queue random regex set sstream stack stdexcept string tuple \
    unordered_map unordered_set utility valarray vector";

/// The plain build, and the checked one beside it.
fn build(workshop: &Workshop, standards: &[Standard]) -> Result<Result<Program, Messages>> {
    workshop.add("driver.c", include_str!("driver.c"))?;
    let headers = USUAL_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
    workshop.add("include/bits/stdc++.h", &headers.collect::<String>())?;

    let usual = standards[0];
    let (standard, checks) = rayon::join(
        || in_any_standard(workshop, standards),
        || Checker::first_build(workshop, usual),
    );
    let standard = match standard? {
        Ok(standard) => standard,
        Err(messages) => return Ok(Err(messages)),
    };
    let mut program =
        Program::from(executable(workshop, "main", workshop.settings.limits(Allowance::NONE)));
    if standard == usual {
        program.checks = checks?;
    } else {
        program.checks = Checker::first_build(workshop, standard)?;
        // An old compiler fails on the flag itself, which says nothing about the program.
        if knows(workshop, usual, usual.flag)? {
            program.warnings.push(Warning::NeedsVersion(standard.name));
        }
    }
    let is_refused = workshop.settings.sanitize && matches!(program.checks, Checks::Unavailable);
    ensure!(
        !is_refused,
        phrase!(
            "--sanitize needs a compiler that has the sanitizers",
            "--sanitize 옵션을 쓰려면 sanitizer를 지원하는 컴파일러가 필요합니다"
        )
    );
    Ok(Ok(program))
}

/// Compiles with the first standard that works. If none does, the errors are the usual one's.
fn in_any_standard(
    workshop: &Workshop,
    standards: &[Standard],
) -> Result<Result<Standard, Messages>> {
    let Err(messages) = compile_plain(workshop, standards[0])? else { return Ok(Ok(standards[0])) };
    if is_from_linker(&messages) {
        return Ok(Err(messages));
    }
    let is_valid = |&&standard: &&Standard| {
        let check = compiler(workshop, standard).args(["-w", "-fsyntax-only"]);
        matches!(workshop.run(check), Ok(Ok(_)))
    };
    match standards[1..].par_iter().find_first(is_valid) {
        Some(&standard) => Ok(compile_plain(workshop, standard)?.map(|_| standard)),
        None => Ok(Err(messages)),
    }
}

fn compile_plain(workshop: &Workshop, standard: Standard) -> Result<Result<String, Messages>> {
    let compiler = linker(workshop, standard, "main").arg("-O2");
    // A static program starts in half the time, but not every system can link one.
    match workshop.run(compiler.clone().arg("-static"))? {
        Err(messages) if is_from_linker(&messages) => workshop.run(compiler),
        result => Ok(result),
    }
}

fn compiler(workshop: &Workshop, standard: Standard) -> Launch {
    Launch::new(standard.compiler)
        .args(if standard == C11 { OLD_C } else { &[] })
        .args([standard.flag, "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"])
        .arg(&workshop.file_name)
}

/// Whether the compiler has this flag. GCC and Clang differ, and so do their versions.
fn knows(workshop: &Workshop, standard: Standard, flag: &str) -> Result<bool> {
    Ok(workshop.run(Launch::new(standard.compiler).args([flag, "-E", "-x", "c", "-"]))?.is_ok())
}

/// A command that makes a whole program. It has our driver in it, where there is a `fork`.
fn linker(workshop: &Workshop, standard: Standard, output: &str) -> Launch {
    let linker = compiler(workshop, standard).args(["-w", "-lm", "-o", output]);
    if cfg!(windows) {
        // The usual stack is small, and an old MinGW's usual `printf` does not know all of C.
        let stack = workshop.settings.limits(Allowance::NONE).stack();
        return linker.arg(format!("-Wl,--stack,{stack}")).arg("-D__USE_MINGW_ANSI_STDIO=1");
    }
    // With the first two, an address tells its line. At a random address, older sanitizers also
    // sometimes fail to start on newer kernels.
    let fixed_address = cfg!(target_os = "linux").then_some("-no-pie");
    linker.args(fixed_address).args(["-g1", "driver.c"])
}

fn executable(workshop: &Workshop, name: &str, limits: Limits) -> Executable {
    let launch = Launch::new(workshop.path(name));
    let fresh = Executable::new(launch.clone(), limits);
    if cfg!(windows) { fresh } else { fresh.warm(launch.clone(), 2_000).watched(launch) }
}

/// Each of the driver's notes is the addresses of the calls, and `addr2line` knows their lines.
fn read_notes(workshop: &Workshop, notes: &str) -> Watch {
    // Address 0 has no line, and so marks the end of a look.
    let addresses =
        notes.lines().rev().take(100).flat_map(|look| look.split_whitespace().chain(["0"]));
    let addr2line = Launch::new("addr2line").args(["-a", "-i", "-e", "main"]).args(addresses);
    let Ok(Ok(places)) = workshop.run(addr2line) else { return Watch::default() };
    let places: Vec<_> = places.lines().collect();
    let looks = places.split(|place| {
        place.strip_prefix("0x").is_some_and(|it| it.bytes().all(|digit| digit == b'0'))
    });
    let own_line = |look: &[&str]| {
        look.iter().find_map(|it| line_in(it, &workshop.source.name).filter(|&line| line > 0))
    };
    Watch { samples: looks.rev().filter_map(own_line).collect(), values: Vec::new() }
}

fn is_from_linker(messages: &Messages) -> bool {
    messages.0.contains("ld returned") || messages.0.contains("linker command failed")
}
