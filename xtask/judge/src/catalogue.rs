//! The problems that a program was built with, and their fixed cases.

use std::path::{self, Path};

use anyhow::{Result, bail};
use common::input;
use common::stress::Problem;

use crate::engine::Source;

/// What `judge` and `export` can work on.
pub struct Catalogue {
    /// Every problem.
    pub problems: &'static [Problem],
    /// Every fixed case that has no options.
    pub cases: &'static [BuiltInCase],
}

/// A file from a problem's `cases` folder.
pub struct BuiltInCase {
    /// The problem's name.
    pub problem: &'static str,
    /// The file's name, without `.in`.
    pub name: &'static str,
    /// The file as it was saved.
    pub bytes: &'static [u8],
}

impl Catalogue {
    /// Looks a problem up by its name or its number.
    ///
    /// # Errors
    ///
    /// Fails with the list of the problems.
    pub fn find(&self, word: &str) -> Result<Problem> {
        // Completing a name in a shell adds the folder's slash.
        let word = word.trim_end_matches('/');
        let is_meant = |it: &&Problem| it.name == word || it.judge.number.to_string() == word;
        match self.problems.iter().find(is_meant) {
            Some(&problem) => Ok(problem),
            None => bail!("there is no problem \"{word}\". The problems are {}", self.list()),
        }
    }

    /// The problem that a path names, as in `13460_kim.py` or `백준/Gold/13460. 구슬 탈출 2/a.py`.
    pub(crate) fn problem_in(&self, file: &Path) -> Result<Problem> {
        let mut named = self.named_in(file);
        if named.is_empty() {
            // The folder that we are in may have the number.
            named = self.named_in(&path::absolute(file)?);
        }
        let how_many = match named[..] {
            [problem] => return Ok(problem),
            [] => "no problem",
            _ => "more than one problem",
        };
        bail!(
            "the path {} names {how_many}, so give the problem before the file. The problems are {}",
            file.display(),
            self.list()
        )
    }

    fn named_in(&self, file: &Path) -> Vec<Problem> {
        let path = file.to_string_lossy();
        let is_named = |problem: &&Problem| {
            let mut numbers = path.split(|symbol: char| !symbol.is_ascii_digit());
            path.contains(problem.name) || numbers.any(|it| it.parse() == Ok(problem.judge.number))
        };
        self.problems.iter().filter(is_named).copied().collect()
    }

    /// The names and numbers of the problems, for a message.
    pub fn list(&self) -> String {
        let names = self.problems.iter().map(|it| format!("{} ({})", it.name, it.judge.number));
        names.collect::<Vec<_>>().join(", ")
    }

    /// The fixed cases that the real judge could give, in its exact format, small before large.
    pub fn fixed_inputs(&self, problem: &Problem) -> Source<String> {
        let mut inputs = Vec::new();
        for case in self.cases.iter().filter(|case| case.problem == problem.name) {
            // A case past the judge's limits is only for `verify`.
            if let Ok(input) = input::parse(case.bytes, problem.judge.format) {
                inputs.push((case.name.to_owned(), input));
            }
        }
        inputs.sort_by_key(|(_, input)| (input.len(), input.clone()));
        inputs.dedup_by(|(_, input), (_, earlier)| input == earlier);
        Source::list(inputs)
    }
}
