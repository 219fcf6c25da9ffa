//! Tests and tools for every problem. The rules are in the problems' own crates.
//!
//! `cargo xtask` is built without the feature `tools`, so that `verify` waits for nothing else. It
//! has Cargo build and start the program `tools` for any other command.

mod cli;
#[cfg(feature = "tools")]
pub mod tools;
mod verify;
mod workspace;

pub use cli::main;
use common::stress::Problem;

/// Every problem.
pub const PROBLEMS: &[Problem] = &[
    robot_cleaner::stress::PROBLEM,
    marble_escape::stress::PROBLEM,
    ascending_numbers::stress::PROBLEM,
    doom_number::stress::PROBLEM,
];
