//! `judge` and `export`, and the parts that `verify` and `bench` share with them.
//!
//! This crate knows no problem, and nothing of Cargo or the checkout. Editing a solver therefore
//! does not rebuild it, and it also works in the `four-classics` program.
//!
//! A program goes through these modules in order:
//!
//! 1. `build` compiles it.
//! 2. `runner` runs it on one input, and only tells what happened.
//! 3. `verdict` says what that means, and `trial` goes through the cases to the first failure.
//!    `session` shares the time between the trials of the plain build and the checked one.
//! 4. `investigation` shrinks the failure and gathers evidence, from which `causes` names a mistake.
//! 5. `report` puts it all into words.

mod build;
mod catalogue;
mod causes;
mod command;
mod crash;
mod export;
mod investigation;
mod judging;
mod language;
mod options;
pub mod process;
mod report;
mod runner;
mod session;
mod source_file;
mod trial;
mod verdict;

pub use catalogue::{BuiltInCase, Catalogue};
pub use export::ExportCommand;
pub use judging::cases_per_second;
pub use options::JudgeCommand;
