//! Naming the mistake behind a failure.
//!
//! `investigation` runs the program to gather evidence. Each rule is a pure function of that
//! evidence, and says nothing unless a run showed it.

mod answers;
mod cause;
mod clues;
mod compiling;
mod crashes;
mod evidence;
mod experiments;
mod investigation;
mod output;
#[cfg(test)]
mod tests;

pub use cause::{Cause, Deeper, Diagnosis, LastLine};
pub use clues::Clue;
pub use compiling::of_compile_error;
use evidence::Evidence;
pub use investigation::{Findings, Investigation};

/// From the most specific cause to the least. The first that fits is the one that we give.
const RULES: &[fn(&Evidence) -> Option<Diagnosis>] = &[
    crashes::opens_a_local_file,
    crashes::reads_an_unset_variable,
    crashes::misses_a_return,
    crashes::goes_too_deep,
    crashes::storage_is_too_small,
    crashes::crashes,
    crashes::ends_badly,
    output::writes_to_a_file,
    output::prints_nothing,
    output::prints_space_first,
    output::prints_too_much,
    output::prints_a_fraction,
    output::varies,
    answers::never_changes,
    answers::makes_a_known_mistake,
    answers::is_impossible,
];

fn of_failure(evidence: &Evidence) -> Option<Diagnosis> {
    RULES.iter().find_map(|rule| rule(evidence))
}
