//! The `export` command.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use common::stress::Problem;

use super::catalogue::Catalogue;
use engine::interrupt;
use engine::terminal::{self, say, shell_word};
use engine::{DEFAULT_SEED, Source};

/// Write test cases as NAME.in and NAME.out, for other tools
#[derive(clap::Args)]
pub struct ExportCommand {
    /// The problem's name or number
    problem: String,
    /// A new or empty folder
    dir: PathBuf,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Write N random cases after the fixed ones
    #[arg(long, value_name = "N", default_value_t = 100)]
    cases: u64,
}

impl ExportCommand {
    /// Writes the cases. They appear in the folder only when all of them are ready.
    ///
    /// # Errors
    ///
    /// Fails if the folder is not empty or cannot be written, or after an interruption.
    pub fn run(&self, catalogue: &Catalogue) -> Result<()> {
        let problem = catalogue.find(&self.problem)?;
        let fixed = catalogue.fixed_inputs(&problem);
        let random = Source::for_judging(&problem, &fixed, self.seed, self.cases);
        let total = fixed.len.saturating_add(random.len);
        let write = |folder: &Path| write_cases(&problem, [&fixed, &random], total, folder);
        fill_at_once(&path::absolute(&self.dir)?, write)
            .with_context(|| format!("cannot export to {}", self.dir.display()))?;
        say(format!("Wrote {total} cases to {}", shell_word(&self.dir.to_string_lossy())))
    }
}

/// Has `write` fill a hidden folder, and then moves the result into place.
fn fill_at_once(folder: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    // A folder that exists must stay the same one, because somebody's shell may be in it.
    let exists = folder.exists();
    ensure!(!exists || fs::read_dir(folder)?.next().is_none(), "it is not empty");
    let home = if exists { folder } else { folder.parent().context("it has no parent")? };
    fs::create_dir_all(home)?;
    interrupt::check()?;
    let hidden = tempfile::tempdir_in(home)?;
    let draft = hidden.path().join("cases");
    fs::create_dir(&draft)?;
    write(&draft)?;

    if !exists {
        return Ok(fs::rename(draft, folder)?);
    }
    for file in fs::read_dir(draft)?.collect::<Result<Vec<_>, _>>()? {
        fs::rename(file.path(), folder.join(file.file_name()))?;
    }
    Ok(())
}

fn write_cases(
    problem: &Problem,
    sources: [&Source<String>; 2],
    total: u64,
    folder: &Path,
) -> Result<()> {
    let progress = terminal::progress("exporting", Some(total));
    let digits = total.to_string().len();
    let mut written = 0;
    for source in sources {
        for number in 0..source.len {
            interrupt::check()?;
            written += 1;
            let words =
                source.origin(number).replace(|symbol: char| !symbol.is_alphanumeric(), "-");
            let path = folder.join(format!("{written:0digits$}-{words}"));
            let input = source.get(number);
            fs::write(path.with_extension("out"), (problem.statement.answer)(&input) + "\n")?;
            fs::write(path.with_extension("in"), input)?;
            progress.inc(1);
        }
    }
    Ok(())
}
