//! The problem as its binary presents it.

use anyhow::Result;
use common::cli::{Parser, Program};
use common::input::Reader;
use common::text::Style;

use crate::{ExactLength, Length, count_exact, count_modulo, explain};

/// The command line of `ascending-numbers`.
#[derive(Default)]
pub struct Cli {
    exact: bool,
}

/// A length, and which count of it is wanted.
#[derive(Clone, Copy)]
pub enum Question {
    Modulo(Length),
    Exact(ExactLength),
}

impl Program for Cli {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: &str = "\
Counts the strings of N digits that never decrease from left to right, modulo 10007 (BOJ 11057).
Equal neighbours and leading zeros count.

Input:   N, from 1 to 10^18.
Example: echo 3 | ascending-numbers    prints 220";
    const OPTIONS: &str = "  --exact          Print the count unreduced (N up to 50000)\n";

    type Input = Question;

    fn option(&mut self, name: &str, _: &mut Parser) -> Result<bool> {
        match name {
            "exact" => self.exact = true,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read(&self, reader: &mut Reader) -> Result<Question> {
        if self.exact {
            ExactLength::read(reader).map(Question::Exact)
        } else {
            Length::read(reader).map(Question::Modulo)
        }
    }

    fn answer(&self, question: &Question) -> String {
        match *question {
            Question::Modulo(length) => count_modulo(length).to_string(),
            Question::Exact(length) => count_exact(length).to_string(),
        }
    }

    fn explain(&self, question: &Question, _: Style) -> String {
        format!("{}\n{}", explain::explain(*question), self.answer(question))
    }
}
