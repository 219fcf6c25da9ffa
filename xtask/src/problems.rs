//! The registry of problems.

use common::stress::Problem;

pub const ALL: &[Problem] = &[
    robot_cleaner::stress::PROBLEM,
    marble_escape::stress::PROBLEM,
    ascending_numbers::stress::PROBLEM,
    doom_number::stress::PROBLEM,
];

/// Looks a problem up by its name or its number.
pub fn find(word: &str) -> Result<Problem, String> {
    // Completing a name in a shell adds the folder's slash.
    let word = word.trim_end_matches('/');
    let is_meant = |it: &&Problem| it.name == word || it.judge.number.to_string() == word;
    ALL.iter().find(is_meant).copied().ok_or_else(|| {
        let known: Vec<_> =
            ALL.iter().map(|it| format!("{} ({})", it.name, it.judge.number)).collect();
        format!("the problems are {}", known.join(", "))
    })
}

/// Naming no problem means all of them.
pub fn or_all(chosen: &[Problem]) -> &[Problem] {
    if chosen.is_empty() { ALL } else { chosen }
}
