//! How a problem describes itself to `cargo xtask`, which holds no problem's rules, and the tools
//! that problems share for making and checking test cases.

mod case;
mod check;
mod compare;
mod every_grid;
mod forms;
mod mistake;
mod numbers;
mod options;
mod problem;
mod shrink;
mod sketch;

pub use case::{Case, Depth, Family, Generator, Inputs, Scope};
pub use check::{Coverage, Side, Subject};
pub use compare::{same, same_lists};
pub use every_grid::every_grid;
pub use fastrand::Rng;
pub use forms::{Layout, tidy_number};
pub use mistake::{Capacity, Lesson, Mistake, Prediction};
pub use numbers::{any_magnitude, any_size, edges, smaller_numbers};
pub use options::Options;
pub use problem::{JudgeInputs, Problem, Statement, Turning, Workload, Yardstick};
pub use sketch::{FLOOR, Sketch, WALL};
