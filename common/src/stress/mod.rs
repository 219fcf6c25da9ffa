//! How a problem describes itself to `cargo xtask`, which holds no problem's rules.

mod every_grid;
mod numbers;
mod shrink;
mod sketch;

use std::time::Duration;

use anyhow::Result;
pub use every_grid::every_grid;
pub use fastrand::Rng;
pub use numbers::smaller_numbers;
pub use sketch::{FLOOR, Sketch, WALL};

/// Everything that `verify`, `judge`, `export` and `bench` know about a problem.
#[derive(Clone, Copy)]
pub struct Problem {
    /// The name of the crate, its folder and its binary.
    pub name: &'static str,
    /// What the real judge asks.
    pub judge: Judge,
    /// The binary, in this process: [`respond`](crate::cli::respond).
    pub respond: fn(&[String], &str) -> Result<String>,
    /// The second opinion, which shares no code with the solver.
    pub naive: fn(&Case) -> String,
    /// Whole families of inputs, small before large.
    pub exhaustive: fn(Depth) -> Vec<Family>,
    /// The sources of random cases.
    pub generators: &'static [Generator],
    /// More sources for `verify --deep`, which need not keep to the judge's limits.
    pub deep_generators: &'static [Generator],
    /// Valid inputs that are simpler than this one, the boldest step first.
    pub smaller: fn(&Case) -> Inputs,
    /// A valid input of the same size, for when no smaller one still fails.
    pub nearby: Option<fn(&str, &mut Rng) -> String>,
    /// The wrong solutions that learners write.
    pub mistakes: fn() -> Vec<Mistake>,
    /// What `bench` times.
    pub workloads: &'static [Workload],
}

/// A problem as Baekjoon Online Judge sets it.
#[derive(Clone, Copy)]
pub struct Judge {
    /// The problem's number there.
    pub number: u32,
    /// The time allowed for one case.
    pub time: Duration,
    /// The memory allowed, in MB.
    pub megabytes: u64,
    /// Rewrites an input in the judge's exact format, or refuses one past the judge's limits.
    pub format: fn(&str) -> Result<String>,
    /// Where the judge's inputs come from.
    pub inputs: JudgeInputs,
}

/// The inputs that someone's own program is tested on, after the fixed ones.
#[derive(Clone, Copy)]
pub enum JudgeInputs {
    /// Each number from 1 to this one.
    NumbersUpTo(u64),
    /// Those of [`Problem::generators`], which must keep to the judge's format and limits.
    Generated,
}

/// One run of a binary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Its command-line options.
    pub options: Vec<String>,
    /// Its standard input.
    pub input: String,
}

impl Case {
    /// A case with no options.
    pub fn new(input: String) -> Self {
        Self { options: Vec::new(), input }
    }

    /// A case whose input is one number.
    pub fn number(number: u64) -> Self {
        Self::new(format!("{number}\n"))
    }

    /// The same case with one more option.
    pub fn with(mut self, option: impl ToString) -> Self {
        self.options.push(option.to_string());
        self
    }
}

/// Inputs made on demand.
pub type Inputs = Box<dyn Iterator<Item = String>>;

/// How far `verify` goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Seconds.
    Default,
    /// Minutes.
    Deep,
}

/// Every case of some kind, numbered so that threads can share them out.
pub struct Family {
    /// What the cases have in common.
    pub name: String,
    /// How many there are.
    pub len: u64,
    /// The case with this number, from 0.
    pub case: Box<dyn Fn(u64) -> Case + Sync>,
}

impl Family {
    /// One case for each number from 1 to `last`.
    pub fn up_to(name: &str, last: u64, case: fn(u64) -> Case) -> Self {
        Self { name: name.to_owned(), len: last, case: Box::new(move |index| case(index + 1)) }
    }
}

/// A source of random cases, aimed at one hard region.
pub struct Generator {
    /// The region.
    pub name: &'static str,
    /// Its share of the cases, relative to the other generators.
    pub weight: u64,
    /// Makes a case. It never calls the solver, so a broken solver meets the same cases.
    pub case: fn(&mut Rng) -> Case,
}

/// One way of writing a wrong solution. Several may share a description.
pub struct Mistake {
    /// What is wrong, in a sentence.
    pub description: &'static str,
    /// What that solution does on an input.
    pub predict: Box<dyn Fn(&str) -> Prediction + Sync>,
}

impl Mistake {
    /// A mistake that behaves as `predict` says.
    pub fn new(
        description: &'static str,
        predict: impl Fn(&str) -> Prediction + Sync + 'static,
    ) -> Self {
        Self { description, predict: Box::new(predict) }
    }
}

/// What a wrong solution does on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// It prints this.
    Prints(i64),
    /// It is close to running out of something, and details decide.
    PrintsOrCrashes(i64),
    /// It ends with an error.
    Crashes,
    /// It never ends.
    Hangs,
}

/// A row of the benchmark.
pub struct Workload {
    /// The kind of input.
    pub name: &'static str,
    /// Each set of options to time it with, as typed.
    pub options: &'static [&'static str],
    /// Makes one such input.
    pub input: fn(&mut Rng) -> String,
}
