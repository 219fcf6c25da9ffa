//! `judge` and `export`.
//!
//! This crate knows no problem, and nothing of Cargo or the checkout. Editing a solver therefore
//! does not rebuild it, and it also works in the `four-classics` program.
//!
//! A program goes through these modules in order:
//!
//! 1. `cli` reads the options, and finds the file's problem.
//! 2. `language` builds it, and knows how to read its crashes.
//! 3. `run` runs it on one input, and only tells what happened.
//! 4. `find` goes through the cases, and decides whether a suspect is a failure.
//! 5. `diagnose` shrinks the failure, gathers evidence, and names a cause.
//! 6. `judgement` holds all that was found, and `report` puts it into words.

mod cli;
mod diagnose;
mod find;
mod judgement;
mod judging;
mod language;
mod report;
pub mod run;

pub use cli::{BuiltInCase, Catalogue, ExportCommand, JudgeCommand};
pub use judging::cases_per_second;
