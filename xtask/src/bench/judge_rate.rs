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

const LOOP_CASES: u64 = 200;

/// Judges the problem's `tests/right.cpp`, if it has one.
pub fn measure(problem: &Problem, seed: u64) -> Result<String> {
    let source = workspace::root().join(problem.name).join("tests/right.cpp");
    if !source.exists() || Command::new("g++").arg("--version").output().is_err() {
        return Ok("  judge: not timed without tests/right.cpp and g++".to_owned());
    }
    let Build::Ready(program) = Program::compile(&source, false)? else {
        bail!("{} does not compile", workspace::relative(&source));
    };
    let cases = Source::for_judging(problem, &Source::fixed(problem)?, seed, 100_000);
    let started = Instant::now();
    let sweep = Trial::new(problem, &program, None).sweep(&cases, Some(Duration::from_secs(2)))?;
    let rate = sweep.passed as f64 / started.elapsed().as_secs_f64();
    ensure!(sweep.failure.is_none(), "{} is not right", workspace::relative(&source));

    let _progress = terminal::progress("shell loop", None);
    let folder = tempfile::tempdir()?;
    workspace::run(
        Command::new("g++").args(["-O2", "-o", "right"]).arg(source).current_dir(&folder),
    )?;
    for (index, case) in (1..=LOOP_CASES).zip(cases.cases()) {
        fs::write(folder.path().join(format!("{index}.in")), case.input)?;
    }
    let times = rate / loop_rate(folder.path())?;
    Ok(format!("  judge: {rate:.0} cases/s, {times:.1}x a shell loop"))
}

/// Its generator is `cat` on cases made earlier, so a loop with a real one would be slower.
fn loop_rate(folder: &Path) -> Result<f64> {
    let script = format!(
        "set -e; for i in $(seq {LOOP_CASES}); do
           cat $i.in > case; ./right < case > mine; ./right < case > theirs; diff mine theirs
         done"
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).current_dir(folder);
    let run = process::run(&mut shell, process::input("")?, Limits::generous(120))?;
    ensure!(run.end.is_success(), "the shell loop failed: {}", terminal::excerpt(&run.stderr));
    Ok(LOOP_CASES as f64 / run.time.as_secs_f64())
}
