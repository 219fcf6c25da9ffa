//! The registry of problems.

use common::stress::Problem;
use judge::{BuiltInCase, Catalogue};

/// Every problem, with the fixed cases that `build.rs` found.
pub const CATALOGUE: Catalogue = Catalogue {
    problems: &[
        robot_cleaner::stress::PROBLEM,
        marble_escape::stress::PROBLEM,
        ascending_numbers::stress::PROBLEM,
        doom_number::stress::PROBLEM,
    ],
    cases: include!(concat!(env!("OUT_DIR"), "/cases.rs")),
};

/// Reads a PROBLEM on the command line.
pub fn find(word: &str) -> anyhow::Result<Problem> {
    CATALOGUE.find(word)
}

/// Naming no problem means all of them.
pub fn or_all(chosen: &[Problem]) -> &[Problem] {
    if chosen.is_empty() { CATALOGUE.problems } else { chosen }
}
