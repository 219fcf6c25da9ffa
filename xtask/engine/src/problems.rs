//! Naming a problem on a command line.

use anyhow::{Result, bail};
use common::stress::Problem;
use common::{Phrase, phrase};

/// Looks a problem up by its name, its number, or its title with or without the spaces.
///
/// # Errors
///
/// Fails with the list of the problems.
pub fn find(problems: &[Problem], word: &str) -> Result<Problem> {
    // Completing a name in a shell adds the folder's slash.
    let word = word.trim_end_matches(std::path::is_separator);
    let joined = |text: &str| text.split_whitespace().collect::<String>();
    let is_meant = |Problem { name, statement, .. }: &&Problem| {
        *name == word
            || statement.number.to_string() == word
            || joined(statement.title) == joined(word)
    };
    let Phrase { en, ko } = list(problems);
    match problems.iter().find(is_meant) {
        Some(&problem) => Ok(problem),
        None => bail!(phrase!(
            "there is no problem \"{word}\". {en}",
            "\"{word}\" 문제는 없습니다. {ko}"
        )),
    }
}

/// A sentence that names the problems.
pub fn list(problems: &[Problem]) -> Phrase {
    let list = |name: fn(&Problem) -> &str| {
        let names = problems.iter().map(|it| format!("{} ({})", name(it), it.statement.number));
        names.collect::<Vec<_>>().join(", ")
    };
    let (names, titles) = (list(|problem| problem.name), list(|problem| problem.statement.title));
    phrase!("The problems are {names}.", "문제 목록: {titles}")
}
