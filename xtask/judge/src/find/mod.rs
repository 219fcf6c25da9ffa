//! Finding the first case that a program fails.
//!
//! `verdict` and `suspect` decide, and are pure. `trial` runs what they ask for.

mod checks;
mod plan;
mod suspect;
mod tester;
mod trial;
mod verdict;

pub use checks::Examination;
pub use plan::{Plan, USUAL_CASES};
pub use suspect::{Check, may_explain};
pub use tester::Tester;
pub use trial::{Fluke, Trial};
pub use verdict::{Attempt, Failure, Finder, Verdict};
