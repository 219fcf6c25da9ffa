//! Naming the mistake behind a failure. Each cause is a pure function of the evidence, and says
//! nothing unless the evidence shows it.

mod answers;
mod compiling;
mod crashes;
mod evidence;
mod files;
mod output;

pub use compiling::of_compile_error;
pub use evidence::{Cause, Evidence};

/// From the most specific cause to the least. The first that fits is the one that we give.
const CAUSES: &[fn(&Evidence) -> Option<Cause>] = &[
    files::reads_a_local_file,
    files::writes_to_a_local_file,
    crashes::misses_a_return,
    crashes::recursion_is_too_deep,
    crashes::storage_is_too_small,
    crashes::goes_out_of_bounds,
    crashes::throws,
    crashes::ends_badly,
    output::prints_nothing,
    output::prints_space_first,
    output::prints_too_much,
    output::prints_a_fraction,
    output::varies,
    answers::never_changes,
    answers::makes_a_known_mistake,
    answers::is_impossible,
];

pub fn of_failure(evidence: &Evidence) -> Option<Cause> {
    CAUSES.iter().find_map(|cause| cause(evidence))
}
