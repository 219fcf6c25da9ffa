//! What `cargo xtask` needs to test this problem.

mod boards;
mod check;
mod explorer;
mod judge_inputs;
mod mistakes;
mod notation;
mod verify_cases;
mod workloads;

use std::time::Duration;

use common::Lang;
use common::stress::{JudgeInputs, Problem, Statement, Turning};

use crate::board::Board;
use crate::cli::Cli;
use crate::limit::Limit;
use crate::solution::Outcome;
use crate::{explain, textbook};
use judge_inputs::JUDGE_SIDE;
use notation::{read, write};

/// Marble escape.
pub const PROBLEM: Problem = Problem {
    check: check::check,
    families: verify_cases::families,
    generators: verify_cases::GENERATORS,
    smaller: |case| Box::new(read(&case.input).smaller().map(|board| write(&board))),
    nearby: Some(|input, rng| write(&read(input).nudged(rng))),
    workloads: workloads::ALL,
    mistakes: mistakes::all,
    impossible: mistakes::impossible,
    capacity: Some(mistakes::FIXED_QUEUE),
    turning: Some(Turning { turned: |input| write(&read(input).turned()), route }),
    ..Problem::new::<Cli>(STATEMENT)
};

const STATEMENT: Statement = Statement {
    number: 13460,
    title: "구슬 탈출 2",
    time: Duration::from_secs(2),
    megabytes: 512,
    layout: notation::LAYOUT,
    format: |reader| Ok(Board::read(reader, JUDGE_SIDE)?.to_string()),
    answer: |input| {
        let (board, start) = textbook::read(input);
        check::answer(textbook::fewest_tilts(&board, start, 10))
    },
    inputs: JudgeInputs::Generated(judge_inputs::GENERATORS),
};

fn route(input: &str, quarter_turns: usize, lang: Lang) -> Option<String> {
    let Outcome::Solved(tilts) = Outcome::of(&input.parse().ok()?, Limit::default()) else {
        return None;
    };
    let names = tilts.iter().map(|tilt| explain::name(tilt.direction.turned(quarter_turns), lang));
    Some(names.collect::<Vec<_>>().join(", "))
}
