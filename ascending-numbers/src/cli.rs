//! The problem as its binary presents it.

use anyhow::Result;
use common::InputError;
use common::cli::{Parser, Program};
use common::input::Reader;
use common::text::Style;

use crate::count::{ExactLength, Length, count_exact, count_modulo};
use crate::explain;

/// The command line of `ascending-numbers`.
#[derive(Default)]
pub struct Cli {
    exact: bool,
}

/// A length, and which count of it is wanted.
#[derive(Clone, Copy)]
pub enum Question {
    /// The count modulo 10,007.
    Modulo(Length),
    /// The whole count.
    Exact(ExactLength),
}

impl Program for Cli {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: &str = "\
Counts the strings of N digits that never decrease from left to right, modulo 10007 (BOJ 11057).
A digit may equal the one before it, and a string may start with 0.

Input:   One line has N, from 1 to 10^18.
Example: echo 3 | ascending-numbers    prints 220";
    const OPTIONS: &str =
        "  --exact          Print the whole count, with no modulo (N up to 50000)\n";

    type Input = Question;

    fn option(&mut self, name: &str, _: &mut Parser) -> Result<bool> {
        match name {
            "exact" => self.exact = true,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read(&self, reader: &mut Reader) -> Result<Question, InputError> {
        if self.exact {
            reader.positive().map(Question::Exact)
        } else {
            reader.positive().map(Question::Modulo)
        }
    }

    fn answer(&self, question: &Question) -> String {
        match *question {
            Question::Modulo(length) => count_modulo(length).to_string(),
            Question::Exact(length) => count_exact(length).to_string(),
        }
    }

    fn explain(&self, question: &Question, _: Style) -> String {
        explain::explain(*question)
    }
}
