//! What `cargo xtask` needs to test this problem.

mod check;
mod judge_inputs;
mod mistakes;
mod notation;
mod verify_cases;
mod workloads;

use std::time::Duration;

use common::Lang;
use common::stress::{JudgeInputs, Problem, Statement, Turning};

use crate::cli::Cli;
use crate::room::Room;
use crate::{explain, textbook};
use judge_inputs::JUDGE_SIDE;
use notation::{read, write};

/// The robot cleaner.
pub const PROBLEM: Problem = Problem {
    check: check::check,
    families: verify_cases::families,
    generators: verify_cases::GENERATORS,
    smaller: |case| Box::new(read(&case.input).smaller().map(|room| write(&room))),
    nearby: Some(|input, rng| write(&read(input).nudged(rng))),
    workloads: workloads::ALL,
    mistakes: mistakes::all,
    impossible: mistakes::impossible,
    turning: Some(Turning { turned: |input| write(&read(input).turned()), route }),
    ..Problem::new::<Cli>(STATEMENT)
};

const STATEMENT: Statement = Statement {
    number: 14503,
    title: "로봇 청소기",
    time: Duration::from_secs(2),
    megabytes: 512,
    layout: notation::LAYOUT,
    format: |reader| Ok(Room::read(reader, JUDGE_SIDE)?.to_string()),
    answer: |input| {
        let (room, robot) = textbook::read(input);
        textbook::cells_cleaned(room, robot).to_string()
    },
    inputs: JudgeInputs::Generated(judge_inputs::GENERATORS),
};

fn route(input: &str, quarter_turns: usize, lang: Lang) -> Option<String> {
    let turned = (0..quarter_turns).fold(read(input), |room, _| room.turned());
    explain::route(&write(&turned).parse().ok()?, lang)
}
