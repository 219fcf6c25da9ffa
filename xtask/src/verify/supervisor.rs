//! Running one problem's comparison in a child process, and finding the case if that process dies.
//!
//! A process that aborts or overflows its stack cannot tell us on which case. So we start it again
//! with a diary, in which it writes each case before it runs it, one at a time.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use common::stress::{Case, Problem};
use common::text::quote;
use engine::interrupt;

use super::mismatch::Mismatch;
use super::options::Options;
use super::outcome::{Outcome, Status};

const DIARY: &str = "diary";

pub fn compare(problem: &Problem, options: &Options) -> Result<Outcome> {
    interrupt::check()?;
    let folder = tempfile::tempdir()?;
    let first_end = match run_child(problem, options, folder.path())? {
        Ok(outcome) => return Ok(outcome),
        Err(end) => end,
    };

    File::create(folder.path().join(DIARY))?;
    let how = |end| format!("The process ends ({end}), as it does when the stack overflows.");
    let mismatch = match run_child(problem, options, folder.path())? {
        Ok(outcome) if outcome.status.is_failure() => return Ok(outcome),
        Ok(_) => {
            let message = how(first_end) + "\nIt does not happen with one case at a time.";
            Mismatch { origin: "the comparison".into(), case: None, flag: None, message }
        }
        Err(end) => Diary::last_entry(folder.path(), how(end))?,
    };
    Ok(Outcome { status: Status::Failed, text: mismatch.report(problem, options) })
}

/// The child's outcome, or how it ended without one.
fn run_child(
    problem: &Problem,
    options: &Options,
    folder: &Path,
) -> Result<Result<Outcome, ExitStatus>> {
    let printed = folder.join("stdout");
    let mut command = Command::new(&options.program);
    command.args(options.args(problem)).arg("--child").arg(folder);
    if let Some(file) = &options.save {
        command.arg("--save").arg(file);
    }
    // A backtrace would only be thrown away, and making one for each error slows the shrinking.
    command.env("RUST_BACKTRACE", "0").stdin(Stdio::null()).stdout(File::create(&printed)?);
    if folder.join(DIARY).exists() {
        command.env("RAYON_NUM_THREADS", "1");
    }

    let mut child = command.spawn()?;
    while child.try_wait()?.is_none() && interrupt::check().is_ok() {
        thread::sleep(Duration::from_millis(5));
    }
    child.kill()?;
    let end = child.wait()?;
    interrupt::check()?;

    // The exit code is not enough: code under test could have called `exit(0)`.
    let Some(outcome) = Outcome::load(folder) else { return Ok(Err(end)) };
    let printed = fs::read(printed)?;
    if !outcome.status.is_failure() && !printed.is_empty() {
        let printed = quote(&String::from_utf8_lossy(&printed));
        let text = format!("Only a main may print, but the library prints {printed}.");
        return Ok(Ok(Outcome { status: Status::Failed, text }));
    }
    Ok(Ok(outcome))
}

/// A file that holds the one thing that the child is doing.
pub struct Diary(File);

impl Diary {
    /// There is one only if the parent asks for it.
    pub fn open(folder: &Path) -> Option<Self> {
        File::options().write(true).open(folder.join(DIARY)).ok().map(Self)
    }

    pub fn write(&self, origin: &str, case: Option<&Case>) -> Result<()> {
        let entry = match case {
            Some(case) => format!("{origin}\n{}\n{}", case.options.join(" "), case.input),
            None => origin.to_owned(),
        };
        (&self.0).rewind()?;
        (&self.0).write_all(entry.as_bytes())?;
        Ok(self.0.set_len(entry.len() as u64)?)
    }

    fn last_entry(folder: &Path, message: String) -> Result<Mismatch> {
        let entry = fs::read_to_string(folder.join(DIARY))?;
        let mut parts = entry.splitn(3, '\n');
        let origin = parts.next().unwrap_or_default().to_owned();
        let case = parts.next().zip(parts.next()).map(|(options, input)| Case {
            options: options.split_whitespace().map(String::from).collect(),
            input: input.to_owned(),
        });
        Ok(Mismatch { origin, case, flag: None, message })
    }
}
