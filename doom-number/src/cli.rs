//! The problem as its binary presents it.

use anyhow::Result;
use common::cli::{Parser, Program};
use common::input::Reader;
use common::text::Style;
use common::{InputError, Lang, Text};

use crate::digits::Rank;
use crate::explain;
use crate::number::{DoomNumber, nth, rank};

/// The command line of `doom-number`.
#[derive(Default)]
pub struct Cli {
    rank: bool,
}

/// Which way the sequence is looked up.
#[derive(Clone, Copy)]
pub enum Question {
    /// Which number is at this place?
    Nth(Rank),
    /// At which place is this number?
    RankOf(DoomNumber),
}

impl Program for Cli {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: Text = Text::new(
        "\
Finds the Nth smallest number whose digits contain 666 (BOJ 1436).

Input:   One line has N, from 1 to 10^18.
Example: echo 7 | doom-number    prints 6660",
        "\
666이 들어가는 수 중에서 N번째로 작은 수를 구합니다 (BOJ 1436 영화감독 숌).

입력: 한 줄에 N이 주어집니다 (1 이상 10^18 이하).
예시: echo 7 | doom-number    출력: 6660",
    );
    const OPTIONS: Text = Text::new(
        "  --rank           Read a number that contains 666, and print its N\n",
        "  --rank           666이 들어가는 수를 읽고, 몇 번째인지 출력합니다\n",
    );

    type Input = Question;

    fn option(&mut self, name: &str, _: &mut Parser) -> Result<bool> {
        match name {
            "rank" => self.rank = true,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read(&self, reader: &mut Reader) -> Result<Question, InputError> {
        if self.rank {
            DoomNumber::read(reader).map(Question::RankOf)
        } else {
            reader.positive().map(Question::Nth)
        }
    }

    fn answer(&self, question: &Question) -> String {
        match *question {
            Question::Nth(place) => nth(place).to_string(),
            Question::RankOf(number) => rank(number).to_string(),
        }
    }

    fn explain(&self, question: &Question, style: Style, lang: Lang) -> String {
        format!("{}\n{}", explain::explain(*question, style, lang), self.answer(question))
    }
}
