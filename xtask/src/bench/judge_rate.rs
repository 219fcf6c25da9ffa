//! How many cases a second `judge` runs, beside the shell loop that people write for the job.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use common::stress::Problem;

use crate::engine::Source;
use crate::judge::{Build, Program, Trial};
use crate::process::{self, Limits};
use crate::{terminal, workspace};

const LOOP_CASES: u64 = 100;

/// Each only hands over a case made earlier, so a real generator would be slower.
const GENERATORS: [(&str, &str); 2] = [
    ("cat", "cat $i.in"),
    ("Python", "python3 -c 'import random, sys; print(open(sys.argv[1]).read())' $i.in"),
];

/// Judges the problem's `tests/right.cpp`, if it has one.
pub fn measure(problem: &Problem, seed: u64) -> Result<String> {
    let source = workspace::root().join(problem.name).join("tests/right.cpp");
    let is_installed = |tool| Command::new(tool).arg("--version").output().is_ok();
    if !(source.exists() && is_installed("g++") && is_installed("python3")) {
        return Ok("  judge: not timed without tests/right.cpp, g++ and python3".to_owned());
    }
    let Build::Ready(program) = Program::compile(&source, false)? else {
        bail!("{} does not compile", workspace::relative(&source));
    };
    let cases = Source::for_judging(problem, &Source::fixed(problem)?, seed, 100_000);
    let started = Instant::now();
    let sweep = Trial::new(problem, &program, None).sweep(&cases, Some(Duration::from_secs(2)))?;
    let rate = sweep.passed as f64 / started.elapsed().as_secs_f64();
    ensure!(sweep.failure.is_none(), "{} is not right", workspace::relative(&source));

    let _progress = terminal::progress("shell loops", None);
    let folder = tempfile::tempdir()?;
    workspace::run(
        Command::new("g++").args(["-O2", "-o", "right"]).arg(source).current_dir(&folder),
    )?;
    for (index, case) in (1..=LOOP_CASES).zip(cases.cases()) {
        fs::write(folder.path().join(format!("{index}.in")), case.input)?;
    }
    let mut line = format!("  judge: {rate:.0} cases/s");
    for (name, generator) in GENERATORS {
        let times = rate / loop_rate(folder.path(), generator)?;
        line += &format!(", {times:.1}x a shell loop fed by {name}");
    }
    Ok(line)
}

fn loop_rate(folder: &Path, generator: &str) -> Result<f64> {
    let script = format!(
        "set -e; for i in $(seq {LOOP_CASES}); do
           {generator} > case; ./right < case > mine; ./right < case > theirs; diff mine theirs
         done"
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).current_dir(folder);
    let run = process::run(&mut shell, tempfile::tempfile()?, Limits::generous(120))?;
    ensure!(run.end.is_success(), "the shell loop failed: {}", terminal::excerpt(&run.stderr));
    Ok(LOOP_CASES as f64 / run.time.as_secs_f64())
}
