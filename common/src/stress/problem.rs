//! What the tools know about a problem.

use std::io::Read;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::case::{Case, Depth, Family, Generator, Inputs, Scope};
use super::check::{self, Coverage, Subject};
use super::forms::Layout;
use super::mistake::{Capacity, Mistake};
use crate::cli::{self, Program};
use crate::input::{self, Reader};
use crate::{InputError, Lang, Phrase};

/// Everything that `verify`, `judge`, `export` and `bench` know about a problem.
#[derive(Clone, Copy)]
pub struct Problem {
    /// The name of the crate, its folder and its binary.
    pub name: &'static str,
    /// What the real judge asks for.
    pub statement: Statement,
    /// What the binary prints for these options and this input, without starting a process.
    pub respond: fn(&[String], &str) -> Result<String>,
    /// Whether the binary accepts this input with these options. It solves nothing.
    pub accepts: fn(&[String], &mut dyn Read) -> bool,
    /// Compares all that the binary says about one case with the references.
    pub check: fn(&Subject) -> Result<Coverage>,
    /// Lists of cases that `verify` goes through whole, small before large.
    pub families: fn(Depth) -> Vec<Family>,
    /// The random cases that `verify` adds to the judge's. They may have any size and any option.
    pub generators: &'static [Generator<Case>],
    /// Valid inputs that are simpler than this one, the boldest step first.
    pub smaller: fn(&Case) -> Inputs,
    /// A valid input of the same size, for when no smaller one still fails.
    pub nearby: Option<fn(&str, &mut Rng) -> String>,
    /// What `bench` times.
    pub workloads: &'static [Workload],
    /// The wrong solutions that learners write.
    pub mistakes: fn() -> Vec<Mistake>,
    /// Given an input and the one word that a program printed, says why no right solution could
    /// print that word, if that is so.
    pub impossible: fn(input: &str, printed: &str) -> Option<Phrase>,
    /// Storage that learners give a fixed size, which some inputs outgrow.
    pub capacity: Option<Capacity>,
    /// How to turn an input, if that keeps its answer.
    pub turning: Option<Turning>,
}

/// A program that is right on a turned copy of an input treats some direction differently.
#[derive(Clone, Copy)]
pub struct Turning {
    /// The input after a quarter turn clockwise.
    pub turned: fn(&str) -> String,
    /// The directions that the right solution takes, in words, once the input has had this many
    /// quarter turns. It is `None` if the solution takes none.
    pub route: fn(&str, usize, Lang) -> Option<String>,
}

impl Problem {
    /// The least that the tools need. The answer is compared with the textbook's on the judge's
    /// inputs, nothing is shrunk, and every list is empty.
    pub const fn new<P: Program>(statement: Statement) -> Self {
        Self {
            name: P::NAME,
            statement,
            respond: cli::respond::<P>,
            accepts: |options, input| cli::read::<P>(options, input).is_ok(),
            check: check::answer_and_last_line,
            families: |_| Vec::new(),
            generators: &[],
            smaller: |_| Box::new(std::iter::empty()),
            nearby: None,
            workloads: &[],
            mistakes: Vec::new,
            impossible: |_, _| None,
            capacity: None,
            turning: None,
        }
    }

    /// Compares the binary with the references, with nobody watching.
    pub fn compare(&self, case: &Case, scope: Scope) -> Result<Coverage> {
        Subject { problem: self, case, scope, watcher: &|_| {} }.check()
    }

    /// The input in the judge's exact format, if it is one that the real judge could give.
    pub fn as_judge_input(&self, input: &[u8]) -> Option<String> {
        input::parse(input, self.statement.format).ok()
    }
}

/// A problem as Baekjoon Online Judge sets it. Nothing here can carry an option.
#[derive(Clone, Copy)]
pub struct Statement {
    /// The problem's number there.
    pub number: u32,
    /// Its Korean title there.
    pub title: &'static str,
    /// The time that is allowed for one case.
    pub time: Duration,
    /// The memory that is allowed, in MB.
    pub megabytes: u64,
    /// How an input is written.
    pub layout: Layout,
    /// Reads an input within the judge's limits, and writes it in the judge's exact format.
    pub format: fn(&mut Reader) -> Result<String, InputError>,
    /// The textbook solution's answer to an input in that format.
    pub answer: fn(&str) -> String,
    /// Where the judge's inputs come from.
    pub inputs: JudgeInputs,
}

/// The inputs that someone's own program is tested on, after the fixed ones.
#[derive(Clone, Copy)]
pub enum JudgeInputs {
    /// Each number from 1 to this one.
    NumbersUpTo(u64),
    /// Random inputs, which must keep to the judge's format and limits.
    Generated(&'static [Generator<String>]),
}

/// A row of the benchmark: a kind of input, and the options to time it with.
pub struct Workload {
    pub name: &'static str,
    pub input: fn(&mut Rng) -> String,
    pub options: &'static [&'static str],
    pub yardstick: Yardstick,
}

impl Workload {
    /// A row with these fields, short enough to stand in a table.
    pub const fn new(
        name: &'static str,
        input: fn(&mut Rng) -> String,
        options: &'static [&'static str],
        yardstick: Yardstick,
    ) -> Self {
        Self { name, input, options, yardstick }
    }
}

/// Another program that does the same work as a row of the benchmark.
#[derive(Clone, Copy, PartialEq)]
pub enum Yardstick {
    /// No other program can do it.
    None,
    /// The usual C++ solution, `benches/usual.cpp`, with the same options.
    Usual,
    /// `wc -l`, for a row whose only work is reading.
    CountLines,
}
