//! Naming a problem on a command line.

use anyhow::{Result, bail};
use common::stress::Problem;

/// Looks a problem up by its name or its number.
///
/// # Errors
///
/// Fails with the list of the problems.
pub fn find(problems: &[Problem], word: &str) -> Result<Problem> {
    // Completing a name in a shell adds the folder's slash.
    let word = word.trim_end_matches('/');
    let is_meant = |it: &&Problem| it.name == word || it.statement.number.to_string() == word;
    match problems.iter().find(is_meant) {
        Some(&problem) => Ok(problem),
        None => bail!("there is no problem \"{word}\". The problems are {}", list(problems)),
    }
}

/// The names and numbers of the problems, for a message.
pub fn list(problems: &[Problem]) -> String {
    let names = problems.iter().map(|it| format!("{} ({})", it.name, it.statement.number));
    names.collect::<Vec<_>>().join(", ")
}
