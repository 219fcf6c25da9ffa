//! The problems that a program was built with, and their fixed cases.

use anyhow::Result;
use common::stress::Problem;
use engine::Source;
use unicode_normalization::UnicodeNormalization;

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
        // A Mac takes the Hangul of a folder's name apart.
        engine::problems::find(self.problems, &String::from_iter(word.nfc()))
    }

    /// The fixed cases that the real judge could give, in its exact format, small before large.
    pub fn fixed_inputs(&self, problem: &Problem) -> Source<String> {
        let mut inputs = Vec::new();
        for case in self.cases.iter().filter(|case| case.problem == problem.name) {
            // A case past the judge's limits is only for `verify`.
            if let Some(input) = problem.as_judge_input(case.bytes) {
                inputs.push((case.name.to_owned(), input));
            }
        }
        inputs.sort_by_key(|(_, input)| (input.len(), input.clone()));
        inputs.dedup_by(|(_, input), (_, earlier)| input == earlier);
        Source::list(inputs)
    }
}
