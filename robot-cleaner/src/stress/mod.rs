//! What `cargo xtask` needs to test this problem.

mod generators;
mod mistakes;
pub mod naive;
mod notation;

use std::time::Duration;

use anyhow::{Result, ensure};
use common::Size;
use common::cli::{Program, respond};
use common::stress::{Depth, Family, Judge, JudgeInputs, Problem, Workload, every_grid};

use crate::{Room, cli::Cli};
use generators::square_room;
use notation::{read, write};

/// The longest side that the judge gives.
const JUDGE_SIDE: usize = 50;

/// The robot cleaner.
pub const PROBLEM: Problem = Problem {
    name: Cli::NAME,
    judge: Judge {
        number: 14503,
        time: Duration::from_secs(2),
        megabytes: 512,
        format: judge_format,
        inputs: JudgeInputs::Generated,
    },
    respond: respond::<Cli>,
    naive: |case| naive::cells_cleaned(&case.input).to_string(),
    exhaustive,
    generators: generators::JUDGE_SIZED,
    deep_generators: generators::LARGER,
    smaller: |case| Box::new(read(&case.input).smaller().map(|room| write(&room))),
    nearby: Some(|input, rng| write(&read(input).nudged(rng))),
    mistakes: mistakes::all,
    workloads: &[
        Workload {
            name: "50x50, open",
            options: &["", "--explain", "--svg"],
            input: |rng| square_room(50, 0, rng),
        },
        Workload {
            name: "5000x5000, open",
            options: &["", "--explain"],
            input: |rng| square_room(5000, 0, rng),
        },
        Workload {
            name: "5000x5000, 1% walls",
            options: &[""],
            input: |rng| square_room(5000, 1, rng),
        },
    ],
};

fn judge_format(input: &str) -> Result<String> {
    let room: Room = input.parse()?;
    ensure!(
        room.walls().size().longer_side() <= JUDGE_SIDE,
        "the judge's sides end at {JUDGE_SIDE}"
    );
    Ok(room.to_string())
}

fn exhaustive(depth: Depth) -> Vec<Family> {
    let longest = if depth == Depth::Deep { 7 } else { 6 };
    let is_wanted = |size: Size| size.longer_side() <= longest && size.rows.min(size.cols) <= 6;
    every_grid(is_wanted, &[b"^", b">", b"v", b"<"], write)
}
