//! What `cargo xtask` needs to test this problem.

mod mistakes;
mod naive;

use std::time::Duration;

use common::Positive;
use common::cli::{Program, respond};
use common::stress::{
    Case, Depth, Family, Generator, Inputs, Judge, JudgeInputs, Problem, Workload, smaller_numbers,
};

use crate::cli::Cli;

/// The greatest N that the judge gives.
const JUDGE_MAX: u64 = 10_000;

/// The doom number.
pub const PROBLEM: Problem = Problem {
    name: Cli::NAME,
    judge: Judge {
        number: 1436,
        time: Duration::from_secs(2),
        megabytes: 128,
        format: |input| Ok(format!("{}\n", input.parse::<Positive<JUDGE_MAX>>()?)),
        inputs: JudgeInputs::NumbersUpTo(JUDGE_MAX),
    },
    respond: respond::<Cli>,
    naive: |case| match case.options.is_empty() {
        true => naive::nth(number(&case.input)).to_string(),
        false => naive::rank(number(&case.input)).to_string(),
    },
    exhaustive: |depth| {
        let last = if depth == Depth::Deep { 1_000_000 } else { JUDGE_MAX };
        let inverse = |place| Case::number(naive::nth(place)).with("--rank");
        vec![
            Family::up_to("every N", last, Case::number),
            Family::up_to("every answer with --rank", last, inverse),
        ]
    },
    generators: &[Generator {
        name: "past the judge's range",
        weight: 1,
        case: |rng| Case::number(rng.u64(JUDGE_MAX..=40_000)),
    }],
    deep_generators: &[],
    smaller,
    nearby: None,
    mistakes: mistakes::all,
    workloads: &[
        Workload {
            name: "N near 10000",
            options: &["", "--explain"],
            input: |rng| format!("{}\n", rng.u64(9000..=JUDGE_MAX)),
        },
        Workload {
            name: "N near 10^6",
            options: &[""],
            input: |rng| format!("{}\n", 1_000_000 - rng.u64(..1000)),
        },
        Workload {
            name: "N near 10^18",
            options: &["", "--explain"],
            input: |rng| format!("{}\n", 10_u64.pow(18) - rng.u64(..1000)),
        },
        Workload {
            name: "19 digits",
            options: &["--rank"],
            input: |rng| format!("{}666\n", rng.u64(10_u64.pow(15)..10_u64.pow(16))),
        },
    ],
};

fn smaller(case: &Case) -> Inputs {
    let line = |number| format!("{number}\n");
    match case.options.is_empty() {
        true => Box::new(smaller_numbers(number(&case.input)).map(line)),
        false => {
            Box::new(smaller_numbers(naive::rank(number(&case.input))).map(naive::nth).map(line))
        }
    }
}

fn number(input: &str) -> u64 {
    input.trim().parse().expect("a case is one number")
}
