//! What `cargo xtask` needs to test this problem.

mod generators;
mod mistakes;
pub mod naive;
mod notation;

use std::time::Duration;

use anyhow::{Result, ensure};
use common::Size;
use common::cli::{Program, respond};
use common::stress::{Case, Depth, Family, Judge, JudgeInputs, Problem, Workload, every_grid};

use crate::{Board, cli::Cli};
use generators::square_board;
use notation::{read, write};

/// The longest side that the judge gives.
const JUDGE_SIDE: usize = 10;

/// Marble escape.
pub const PROBLEM: Problem = Problem {
    name: Cli::NAME,
    judge: Judge {
        number: 13460,
        time: Duration::from_secs(2),
        megabytes: 512,
        format: judge_format,
        inputs: JudgeInputs::Generated,
    },
    respond: respond::<Cli>,
    naive: naive_answer,
    exhaustive,
    generators: generators::JUDGE_SIZED,
    deep_generators: generators::LARGER,
    smaller: |case| Box::new(read(&case.input).smaller().map(|board| write(&board))),
    nearby: Some(|input, rng| write(&read(input).nudged(rng))),
    mistakes: mistakes::all,
    workloads: &[
        Workload {
            name: "10x10, 20-30% walls",
            options: &["", "--explain", "--svg"],
            input: |rng| square_board(10, rng),
        },
        Workload {
            name: "128x128, 20-30% walls",
            options: &["", "--max-tilts unlimited", "--explain"],
            input: |rng| square_board(128, rng),
        },
    ],
};

fn judge_format(input: &str) -> Result<String> {
    let board: Board = input.parse()?;
    ensure!(
        board.walls().size().longer_side() <= JUDGE_SIDE,
        "the judge's sides end at {JUDGE_SIDE}"
    );
    Ok(board.to_string())
}

fn naive_answer(case: &Case) -> String {
    let limit = case.options.last().map_or(10, |limit| limit.parse().unwrap_or(usize::MAX));
    let tilts = naive::Board::parse(&case.input).fewest_tilts(limit);
    tilts.map_or("-1".to_owned(), |tilts| tilts.to_string())
}

fn exhaustive(depth: Depth) -> Vec<Family> {
    let largest = if depth == Depth::Deep { 6 * 6 } else { 5 * 6 };
    every_grid(|size: Size| size.longer_side() <= 6 && size.area() <= largest, &[b"RBO"], write)
}
