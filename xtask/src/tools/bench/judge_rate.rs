//! How many cases a second `judge` runs in each language.

use anyhow::Result;
use common::stress::Problem;
use engine::terminal::say;

use super::is_installed;
use crate::tools::CATALOGUE;
use crate::workspace;

/// The name, the file in a problem's `tests`, and the tool of each language.
const LANGUAGES: [(&str, &str, &str); 5] = [
    ("C++", "right.cpp", "g++"),
    ("Python", "right.py", "python3"),
    ("PyPy", "right.py", "pypy3"),
    ("Java", "right.java", "javac"),
    ("Node", "right.js", "node"),
];

/// Judges each right program in the problem's `tests` folder.
pub fn show(problem: &Problem) -> Result<()> {
    let mut first = None;
    for (language, file, tool) in LANGUAGES {
        let file = workspace::root().join(problem.name).join("tests").join(file);
        if file.exists() && is_installed(tool) {
            let rate = judge::cases_per_second(&CATALOGUE, problem, &file, tool == "pypy3")?;
            let (other, its_rate) = *first.get_or_insert((language, rate));
            let (label, ratio) = (format!("{language}:"), rate / its_rate);
            say(format!("  judge, {label:7} {rate:5.0} cases/s, {ratio:.2}x the rate of {other}"))?;
        }
    }
    Ok(())
}
