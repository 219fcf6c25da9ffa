//! What `cargo xtask` needs to test this problem.

mod check;
mod matrix;
mod mistakes;

use std::time::Duration;

use common::stress::{
    Case, Depth, Family, Generator, JudgeInputs, Layout, Problem, Rng, Statement,
};
use common::stress::{Workload, Yardstick, any_magnitude, edges, smaller_numbers, tidy_number};

use crate::cli::Cli;
use crate::textbook;

/// The greatest N that the judge gives.
const JUDGE_MAX: u64 = 1000;

/// The limits that the manual promises. They are written again here, so that a change is noticed.
const MAX: u64 = 10_u64.pow(18);
const EXACT_MAX: u64 = 50_000;

const PERIOD: u64 = textbook::MODULUS as u64;

/// Ascending numbers.
pub const PROBLEM: Problem = Problem {
    check: check::check,
    families,
    generators: GENERATORS,
    smaller: |case| {
        let lengths = smaller_numbers(tidy_number(&case.input) as u64);
        Box::new(lengths.map(|length| format!("{length}\n")))
    },
    workloads: &[
        Workload::new("N near 1000", |rng| near(JUDGE_MAX, rng), &[], Yardstick::Usual),
        Workload::new("N near 1000", |rng| near(JUDGE_MAX, rng), &["--exact"], Yardstick::None),
        Workload::new("N near 10^7", |rng| near(10_000_000, rng), &[], Yardstick::Usual),
        Workload::new("N near 10^18", |rng| near(MAX, rng), &[], Yardstick::None),
        Workload::new("N near 10^18", |rng| near(MAX, rng), &["--explain"], Yardstick::None),
    ],
    mistakes: mistakes::all,
    impossible: mistakes::impossible,
    ..Problem::new::<Cli>(STATEMENT)
};

const STATEMENT: Statement = Statement {
    number: 11057,
    title: "오르막 수",
    time: Duration::from_secs(1),
    megabytes: 256,
    layout: Layout::ONE_LINE,
    format: |reader| Ok(format!("{}\n", reader.positive::<JUDGE_MAX>()?)),
    answer: |input| textbook::count(tidy_number(input) as usize).to_string(),
    inputs: JudgeInputs::NumbersUpTo(JUDGE_MAX),
};

const GENERATORS: &[Generator<Case>] = &[
    Generator {
        name: "any N",
        weight: 6,
        make: |rng| Case::number(any_magnitude(JUDGE_MAX..=MAX, rng)),
    },
    Generator {
        name: "N near a multiple of the modulus",
        weight: 2,
        make: |rng| {
            Case::number(any_magnitude(1..=MAX / PERIOD, rng) * PERIOD - 12 + rng.u64(..24))
        },
    },
    Generator {
        name: "any N with --exact",
        weight: 2,
        make: |rng| exact(rng.u64(JUDGE_MAX..=EXACT_MAX)),
    },
];

fn families(_: Depth) -> Vec<Family> {
    let explained = |most: u64| {
        // The answers start again at each multiple of the modulus, and are 0 just before it.
        let near_multiples = (1..=4).flat_map(|times| times * PERIOD - 12..times * PERIOD + 12);
        (1..=JUDGE_MAX).chain(near_multiples).map(u128::from).chain(edges(1..=most.into()))
    };
    vec![
        Family::exhaustive("every N", EXACT_MAX, |index| Case::number(index + 1)),
        Family::exhaustive("every N with --exact", EXACT_MAX, |index| exact(index + 1)),
        Family::for_each("small N and edges", explained(MAX), |n, _| Case::number(n)),
        Family::for_each("small N and edges with --exact", explained(EXACT_MAX), |n, _| exact(n)),
    ]
}

fn exact(length: impl Into<u128>) -> Case {
    Case::number(length).with("--exact")
}

fn near(length: u64, rng: &mut Rng) -> String {
    format!("{}\n", length - rng.u64(..100))
}
