//! How many cases a second `judge` runs in each language, beside the shell loop that people write.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use common::stress::Problem;
use engine::terminal::{self, say};
use engine::{DEFAULT_SEED, Source};

use super::tools::{compile_cpp, is_installed};
use crate::tools::CATALOGUE;
use crate::workspace;

const LOOP_CASES: u64 = 200;

/// The name, the file in a problem's `tests` and the tool of each language but C++.
const OTHER_LANGUAGES: [(&str, &str, &str); 4] = [
    ("Python", "right.py", "python3"),
    ("PyPy", "right.py", "pypy3"),
    ("Java", "right.java", "javac"),
    ("Node", "right.js", "node"),
];

/// Judges each right program in the problem's `tests` folder.
pub fn show(problem: &Problem) -> Result<()> {
    let tests = workspace::root().join(problem.name).join("tests");
    let folder = tempfile::tempdir()?;
    if !compile_cpp(&tests.join("right.cpp"), &folder.path().join("right"))? {
        return say("  The judge is not timed, because that needs g++ and tests/right.cpp.");
    }
    let cpp_rate = judge::cases_per_second(&CATALOGUE, problem, &tests.join("right.cpp"), false)?;
    let times = cpp_rate / loop_rate(problem, folder.path())?;
    say(format!("  judge, C++:    {cpp_rate:5.0} cases/s, {times:.1}x a shell loop"))?;

    for (language, file, tool) in OTHER_LANGUAGES {
        if tests.join(file).exists() && is_installed(tool) {
            let rate =
                judge::cases_per_second(&CATALOGUE, problem, &tests.join(file), tool == "pypy3")?;
            let label = format!("{language}:");
            say(format!(
                "  judge, {label:7} {rate:5.0} cases/s, {:.2}x the rate of C++",
                rate / cpp_rate
            ))?;
        }
    }
    Ok(())
}

/// Its generator is `cat` on cases that were made earlier, so a loop with a real one is slower.
fn loop_rate(problem: &Problem, folder: &Path) -> Result<f64> {
    let _progress = terminal::progress("shell loop", None);
    let inputs =
        Source::for_judging(problem, &CATALOGUE.fixed_inputs(problem), DEFAULT_SEED, LOOP_CASES);
    for (number, input) in (1..).zip(inputs.iter()) {
        fs::write(folder.join(format!("{number}.in")), input)?;
    }
    let script = format!(
        "set -e; for i in $(seq {}); do
           cat $i.in > case; ./right < case > mine; ./right < case > theirs; diff mine theirs
         done",
        inputs.len
    );
    let started = Instant::now();
    workspace::run(Command::new("sh").args(["-c", &script]).current_dir(folder))?;
    Ok(inputs.len as f64 / started.elapsed().as_secs_f64())
}
