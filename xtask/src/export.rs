//! `cargo xtask export`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use common::stress::Problem;

use crate::engine::Source;
use crate::terminal::{self, say, shell_word};
use crate::{DEFAULT_SEED, problems};

/// Write test cases as NAME.in and NAME.out, for other tools
#[derive(clap::Args)]
pub struct Export {
    /// A crate name or a problem number
    #[arg(value_parser = problems::find)]
    problem: Problem,
    /// A new or empty folder
    dir: PathBuf,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Random cases after the fixed ones
    #[arg(long, value_name = "N", default_value_t = 100)]
    cases: u64,
}

impl Export {
    pub fn run(&self) -> Result<()> {
        let Self { problem, dir, .. } = self;
        let fixed = Source::fixed(problem)?;
        let random = Source::for_judging(problem, &fixed, self.seed, self.cases);
        let cannot = || format!("cannot write to {}", dir.display());
        fs::create_dir_all(dir).with_context(cannot)?;
        ensure!(fs::read_dir(dir)?.next().is_none(), "{} is not empty", dir.display());

        let total = fixed.len.saturating_add(random.len);
        let progress = terminal::progress("exporting", Some(total));
        let digits = total.to_string().len();
        let cases = [&fixed, &random].into_iter().flat_map(|source| {
            (0..source.len).map(move |index| (source.origin(index), source.case(index)))
        });
        for (number, (origin, case)) in (1..).zip(progress.wrap_iter(cases)) {
            let words = origin.replace(|symbol: char| !symbol.is_alphanumeric(), "-");
            let path = dir.join(format!("{number:0digits$}-{words}"));
            fs::write(path.with_extension("out"), (problem.naive)(&case) + "\n")
                .and_then(|()| fs::write(path.with_extension("in"), case.input))
                .with_context(cannot)?;
        }
        say!("Wrote {total} cases to {}", shell_word(&dir.to_string_lossy()));
        Ok(())
    }
}
