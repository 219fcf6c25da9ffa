//! What `cargo xtask` needs to test this problem.

mod check;
mod counting;
mod mistakes;

use std::time::Duration;

use common::stress::{
    Case, Depth, Family, Generator, Inputs, JudgeInputs, Layout, Problem, Rng, Statement,
};
use common::stress::{Workload, Yardstick, any_magnitude, edges, smaller_numbers, tidy_number};

use crate::cli::Cli;
use check::{MAX_PLACE, TEXTBOOK, nth};
use counting::count_up_to;

/// The greatest N that the judge gives.
const JUDGE_MAX: u64 = 10_000;

/// The doom number.
pub const PROBLEM: Problem = Problem {
    check: check::check,
    families,
    generators: GENERATORS,
    smaller,
    workloads: &[
        Workload::new("N near 10000", |rng| near(JUDGE_MAX, rng), &[], Yardstick::Usual),
        Workload::new("N near 10^6", |rng| near(1_000_000, rng), &[], Yardstick::Usual),
        Workload::new("N near 10^18", |rng| near(MAX_PLACE, rng), &[], Yardstick::None),
        Workload::new("N near 10^18", |rng| near(MAX_PLACE, rng), &["--explain"], Yardstick::None),
        Workload::new(
            "many sixes",
            |rng| format!("{}\n", many_sixes(rng)),
            &["--rank"],
            Yardstick::None,
        ),
    ],
    mistakes: mistakes::all,
    impossible: mistakes::impossible,
    ..Problem::new::<Cli>(STATEMENT)
};

const STATEMENT: Statement = Statement {
    number: 1436,
    title: "영화감독 숌",
    time: Duration::from_secs(2),
    megabytes: 128,
    layout: Layout::ONE_LINE,
    format: |reader| Ok(format!("{}\n", reader.positive::<JUDGE_MAX>()?)),
    answer: |input| TEXTBOOK[tidy_number(input) as usize - 1].to_string(),
    inputs: JudgeInputs::NumbersUpTo(JUDGE_MAX),
};

const GENERATORS: &[Generator<Case>] = &[
    Generator {
        name: "any N",
        weight: 1,
        make: |rng| either_way(any_magnitude(JUDGE_MAX..=MAX_PLACE, rng).into(), rng),
    },
    Generator {
        name: "many sixes",
        weight: 1,
        make: |rng| either_way(count_up_to(many_sixes(rng)), rng),
    },
];

fn families(depth: Depth) -> Vec<Family> {
    let last = if depth == Depth::Deep { 1_000_000 } else { TEXTBOOK.len() as u64 };
    // Both N and the answer must cross every edge.
    let mut places = edges(1..=MAX_PLACE.into());
    for edge in edges(666..=nth(MAX_PLACE.into()) - 1) {
        places.extend([count_up_to(edge), count_up_to(edge) + 1]);
    }
    places.extend(1..=200);
    places.retain(|&place| place <= MAX_PLACE.into());
    vec![
        Family::exhaustive("every N", last, |index| Case::number(index + 1)),
        Family::exhaustive("every answer with --rank", last, |index| {
            ranking(u128::from(index) + 1)
        }),
        Family::for_each("small N and edges", places.clone(), |place, _| Case::number(place)),
        Family::for_each("small N and edges with --rank", places, |place, _| ranking(place)),
    ]
}

/// A doom number of any length, in which half of the digits are sixes.
fn many_sixes(rng: &mut Rng) -> u128 {
    let mut digits = String::new();
    for _ in 0..rng.usize(4..=16) {
        digits.push(if rng.bool() { '6' } else { rng.digit(10) });
    }
    digits.insert_str(rng.usize(..=digits.len()), "666");
    tidy_number(&digits)
}

fn either_way(place: u128, rng: &mut Rng) -> Case {
    if rng.bool() { Case::number(place) } else { ranking(place) }
}

/// The case whose answer with `--rank` is this place.
fn ranking(place: u128) -> Case {
    Case::number(nth(place)).with("--rank")
}

fn smaller(case: &Case) -> Inputs {
    let number = tidy_number(&case.input);
    if case.options.iter().any(|option| option == "--rank") {
        Box::new(
            smaller_numbers(count_up_to(number) as u64).map(|place| ranking(place.into()).input),
        )
    } else {
        Box::new(smaller_numbers(number as u64).map(|place| Case::number(place).input))
    }
}

fn near(place: u64, rng: &mut Rng) -> String {
    format!("{}\n", place - rng.u64(..1000))
}
