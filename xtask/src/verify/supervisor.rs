//! Running one problem's comparison in a child process, and finding the case if that hangs or dies.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use anyhow::Result;
use common::stress::{Depth, Problem};
use common::text::quote;
use judge::{interrupt, process};
use tempfile::TempDir;

use super::journal::{self, Heading};
use super::mismatch::Mismatch;
use super::options::Verify;
use super::outcome::Outcome;

/// How often we look at the child. Time is counted in these, so a pause by Ctrl-Z does not count.
const TICK: Duration = Duration::from_millis(20);
/// More memory than this means a loop that never stops adding to something.
const MOST_MEMORY: u64 = 6 << 30;

pub fn compare(problem: &Problem, options: &Verify, save: Option<&Path>) -> Result<Outcome> {
    let mut args = options.args(problem).into_iter().map(Into::into).collect::<Vec<PathBuf>>();
    if let Some(file) = save {
        args.extend(["--save".into(), file.into()]);
    }
    let (folder, end) = run_child(&args, options.depth())?;
    let report = |page: &Path, message: String| {
        let journal::Entry { origin, case } = journal::read_entry(page)?;
        Mismatch { origin, case, flag: None, message }.report(problem, options, save)
    };

    let how = match end {
        End::Finished(outcome) => return Ok(outcome),
        End::Hung { page, after } => {
            let message =
                format!("The solver or a reference is still running after {} s.", after.as_secs());
            return Ok(Outcome::Hung(report(&page, message)?));
        }
        End::Died(how) => how,
    };
    // Each thread had a case. The guilty one also fails alone.
    let mut pages = journal::busy_pages(folder.path())?;
    for (page, _) in &pages {
        let alone = [&args[..], &["--only".into(), page.clone()]].concat();
        if !matches!(run_child(&alone, options.depth())?.1, End::Finished(_)) {
            return Ok(Outcome::Failed(report(page, how)?));
        }
    }
    Ok(Outcome::Failed(match pages.pop() {
        Some((page, _)) => report(&page, format!("{how}\nIt does not happen on this case alone."))?,
        None => format!("{how}\nReplay: {}", options.replay(problem)),
    }))
}

enum End {
    Finished(Outcome),
    Hung {
        page: PathBuf,
        after: Duration,
    },
    /// With a sentence that says how.
    Died(String),
}

/// Returns the folder of the child's journal too.
fn run_child(args: &[PathBuf], depth: Depth) -> Result<(TempDir, End)> {
    interrupt::check()?;
    let folder = tempfile::tempdir()?;
    let printed = folder.path().join("stdout");
    let mut command = Command::new(env::current_exe()?);
    command.args(args).arg("--journal").arg(folder.path());
    // A backtrace would only be thrown away, and making one for each error slows the shrinking.
    command.env("RUST_BACKTRACE", "0").stdin(Stdio::null()).stdout(File::create(&printed)?);

    let mut child = command.spawn()?;
    let end = watch(&mut child, folder.path(), depth);
    child.kill()?;
    child.wait()?;

    let mut end = end?;
    let printed = fs::read(printed)?;
    if matches!(end, End::Finished(Outcome::Passed(_))) && !printed.is_empty() {
        let printed = quote(&String::from_utf8_lossy(&printed));
        end = End::Finished(Outcome::Failed(format!(
            "Only a main may print, but the library prints {printed}."
        )));
    }
    Ok((folder, end))
}

fn watch(child: &mut Child, folder: &Path, depth: Depth) -> Result<End> {
    let most_memory = MOST_MEMORY.min(process::free_memory().unwrap_or(u64::MAX));
    // How long each page has had its present entry.
    let mut ages: HashMap<PathBuf, (Heading, Duration)> = HashMap::new();
    loop {
        thread::sleep(TICK);
        let status = child.try_wait()?;
        interrupt::check()?;
        if let Some(status) = status {
            // The exit code is not enough: code under test could have called `exit(0)`.
            return Ok(match Outcome::load(folder) {
                Some(outcome) => End::Finished(outcome),
                None => End::Died(format!(
                    "The process ends ({status}), as it does when the stack overflows."
                )),
            });
        }
        if process::resident_memory(child.id()) > most_memory {
            return Ok(End::Died(format!("The process takes more than {} MB.", most_memory >> 20)));
        }
        for (page, heading) in journal::busy_pages(folder)? {
            let age = match ages.get(&page) {
                Some(&(earlier, age)) if earlier == heading => age + TICK,
                _ => Duration::ZERO,
            };
            if age > patience(heading, depth) {
                return Ok(End::Hung { page, after: age });
            }
            ages.insert(page, (heading, age));
        }
    }
}

/// This is over five times what the slowest case takes.
fn patience(heading: Heading, depth: Depth) -> Duration {
    let seconds = if depth == Depth::Deep { 60 } else { 8 };
    Duration::from_secs(seconds + heading.length / 10_000_000)
}
