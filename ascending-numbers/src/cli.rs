//! The problem as its binary presents it.

use anyhow::Result;
use common::cli::{Parser, Program};
use common::input::Reader;
use common::text::Style;
use common::{InputError, Lang, Text};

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
    const ABOUT: Text = Text::new(
        "\
Counts the strings of N digits that never decrease from left to right, modulo 10007 (BOJ 11057).
A digit may equal the one before it, and a string may start with 0.

Input:   One line has N, from 1 to 10^18.
Example: echo 3 | ascending-numbers    prints 220",
        "\
길이가 N인 오르막 수의 개수를 10007로 나눈 나머지를 구합니다 (BOJ 11057 오르막 수).
이웃한 숫자가 같아도 되고, 0으로 시작해도 됩니다.

입력: 한 줄에 N이 주어집니다 (1 이상 10^18 이하).
예시: echo 3 | ascending-numbers    출력: 220",
    );
    const OPTIONS: Text = Text::new(
        "  --exact          Print the whole count, with no modulo (N up to 50000)\n",
        "  --exact          나머지가 아닌 전체 개수를 출력합니다 (N은 50000까지)\n",
    );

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

    fn explain(&self, question: &Question, _: Style, lang: Lang) -> String {
        explain::explain(*question, lang)
    }
}
