//! Tests and tools for every problem. The rules are in the problems' own crates.

mod bench;
mod cli;
mod dist;
mod problems;
mod verify;
mod workspace;

pub use cli::{learners_main, owners_main};
pub use problems::CATALOGUE;
