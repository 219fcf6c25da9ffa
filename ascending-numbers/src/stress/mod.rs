//! What `cargo xtask` needs to test this problem.

mod mistakes;
mod naive;

use std::time::Duration;

use common::Positive;
use common::cli::{Program, respond};
use common::stress::{
    Case, Family, Generator, Judge, JudgeInputs, Problem, Workload, smaller_numbers,
};

use crate::{ExactLength, cli::Cli};

/// The greatest N that the judge gives.
const JUDGE_MAX: u64 = 1000;

/// Ascending numbers.
pub const PROBLEM: Problem = Problem {
    name: Cli::NAME,
    judge: Judge {
        number: 11057,
        time: Duration::from_secs(1),
        megabytes: 256,
        format: |input| Ok(format!("{}\n", input.parse::<Positive<JUDGE_MAX>>()?)),
        inputs: JudgeInputs::NumbersUpTo(JUDGE_MAX),
    },
    respond: respond::<Cli>,
    naive: |case| match case.options.is_empty() {
        true => naive::count_modulo(length(&case.input)).to_string(),
        false => naive::count_exact(length(&case.input)).to_string(),
    },
    exhaustive: |_| {
        let exact = |length| Case::number(length).with("--exact");
        vec![
            Family::up_to("every N", JUDGE_MAX, Case::number),
            Family::up_to("every N with --exact", ExactLength::MAX.get(), exact),
        ]
    },
    generators: &[Generator {
        name: "past the judge's range",
        weight: 1,
        case: |rng| Case::number(rng.u64(JUDGE_MAX..=200_000)),
    }],
    deep_generators: &[],
    smaller: |case| Box::new(smaller_numbers(length(&case.input) as u64).map(|n| format!("{n}\n"))),
    nearby: None,
    mistakes: mistakes::all,
    workloads: &[
        Workload {
            name: "N near 1000",
            options: &["", "--exact", "--explain"],
            input: |rng| format!("{}\n", rng.u64(900..=JUDGE_MAX)),
        },
        Workload {
            name: "N near 10^7",
            options: &[""],
            input: |rng| format!("{}\n", 10_000_000 - rng.u64(..1000)),
        },
        Workload {
            name: "N near 10^18",
            options: &["", "--explain"],
            input: |rng| format!("{}\n", 10_u64.pow(18) - rng.u64(..1000)),
        },
    ],
};

fn length(input: &str) -> usize {
    input.trim().parse().expect("a case is one number")
}
