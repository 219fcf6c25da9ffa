//! The problems that a program was built with, and their fixed cases.

use std::path::{self, Path};

use anyhow::{Result, bail};
use common::input;
use common::stress::Problem;
use common::{Phrase, phrase};

use engine::Source;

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
        engine::problems::find(self.problems, word)
    }

    /// The problem that a path names, as in `13460_kim.py` or `백준/Gold/13460. 구슬 탈출 2/a.py`.
    pub(crate) fn problem_in(&self, file: &Path) -> Result<Problem> {
        let mut named = self.named_in(file);
        if named.is_empty() {
            // The folder that we are in may have the number.
            named = self.named_in(&path::absolute(file)?);
        }
        let (path, Phrase { en, ko }) = (file.display(), engine::problems::list(self.problems));
        match named[..] {
            [problem] => Ok(problem),
            [] => bail!(phrase!(
                "the path {path} names no problem, so give the problem before the file. {en}",
                "{path} 경로로는 어느 문제인지 알 수 없습니다. 파일 앞에 문제를 적어 주세요. {ko}"
            )),
            _ => bail!(phrase!(
                "the path {path} names more than one problem, so give the problem before the file. {en}",
                "{path} 경로에 문제가 여러 개 들어 있습니다. 파일 앞에 문제를 적어 주세요. {ko}"
            )),
        }
    }

    fn named_in(&self, file: &Path) -> Vec<Problem> {
        let path = file.to_string_lossy();
        let is_named = |problem: &&Problem| {
            let mut numbers = path.split(|symbol: char| !symbol.is_ascii_digit());
            path.contains(problem.name)
                || numbers.any(|it| it.parse() == Ok(problem.statement.number))
        };
        self.problems.iter().filter(is_named).copied().collect()
    }

    /// The fixed cases that the real judge could give, in its exact format, small before large.
    pub fn fixed_inputs(&self, problem: &Problem) -> Source<String> {
        let mut inputs = Vec::new();
        for case in self.cases.iter().filter(|case| case.problem == problem.name) {
            // A case past the judge's limits is only for `verify`.
            if let Ok(input) = input::parse(case.bytes, problem.statement.format) {
                inputs.push((case.name.to_owned(), input));
            }
        }
        inputs.sort_by_key(|(_, input)| (input.len(), input.clone()));
        inputs.dedup_by(|(_, input), (_, earlier)| input == earlier);
        Source::list(inputs)
    }
}
