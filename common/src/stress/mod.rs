//! How a problem describes itself to `cargo xtask`, which holds no problem's rules, and the tools
//! that problems share for making and checking test cases.

mod case;
mod check;
mod drawing;
mod every_grid;
mod forms;
mod mistake;
mod numbers;
mod problem;
mod shrink;
mod sketch;

pub use case::{Case, Depth, Family, Generator, Inputs, Scope};
pub use check::{Coverage, Options, Subject, numbers_in, paragraphs, same, same_lists};
pub use drawing::Drawing;
pub use every_grid::every_grid;
pub use fastrand::Rng;
pub use forms::{Layout, tidy_number, tidy_numbers};
pub use mistake::{Capacity, Mistake, Prediction};
pub use numbers::{any_magnitude, edges, smaller_numbers};
pub use problem::{Judge, JudgeInputs, Problem, Respond, Workload, Yardstick};
pub use sketch::{FLOOR, Sketch, WALL};
