//! The engine finds planted bugs and shrinks them, the same way on any number of threads.

use common::stress::{Case, Problem};
use indicatif::ProgressBar;
use rayon::ThreadPoolBuilder;

use super::{Pace, Source, shrink, sweep};
use crate::problems;

const ROBOT: Problem = robot_cleaner::stress::PROBLEM;
const MARBLES: Problem = marble_escape::stress::PROBLEM;

/// The first random case that `is_wrong` on: its index, and its input before and after shrinking.
fn hunt(problem: &Problem, threads: usize, is_wrong: fn(&Case) -> bool) -> (u64, String, String) {
    let check = |case: &Case| Ok(is_wrong(case).then_some(()));
    let source = Source::random(problem.generators, 3, 100_000);
    let pace = Pace { batch: 4, deadline: None };
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let sweep = pool.install(|| sweep(&source, pace, &ProgressBar::hidden(), check)).unwrap();
    let failure = sweep.failure.expect("the planted bug is found");
    let found = failure.case.input.clone();
    (sweep.passed, found, shrink(problem, failure, None, check).unwrap().case.input)
}

fn cells(input: &str) -> usize {
    input.split_whitespace().take(2).map(|side| side.parse::<usize>().unwrap()).product()
}

#[test]
fn an_eleventh_tilt_is_found_and_shrunk_alike_on_any_threads() {
    let is_wrong = |case: &Case| {
        let lenient = case.clone().with("--max-tilts").with(11);
        (MARBLES.respond)(&lenient.options, &case.input).unwrap() != (MARBLES.naive)(case)
    };
    let alone = hunt(&MARBLES, 1, is_wrong);
    let (_, found, shrunk) = &alone;
    assert!(is_wrong(&Case::new(shrunk.clone())));
    assert!(cells(found) > 42 && cells(shrunk) <= 42, "{found}{shrunk}");
    assert_eq!(hunt(&MARBLES, 2, is_wrong), alone);
    assert_eq!(hunt(&MARBLES, 7, is_wrong), alone);
}

#[test]
fn a_counter_of_three_bits_is_found_and_shrunk() {
    let overflows = |case: &Case| (ROBOT.naive)(case).parse::<u32>().unwrap() > 7;
    let (_, found, shrunk) = hunt(&ROBOT, 2, overflows);
    assert!(cells(&found) > 25 && (24..=25).contains(&cells(&shrunk)), "{found}{shrunk}");
}

#[test]
fn the_earliest_of_many_failures_wins() {
    let problem = problems::find("1436").unwrap();
    let source = (problem.exhaustive)(common::stress::Depth::Default).remove(0).into();
    let pool = ThreadPoolBuilder::new().num_threads(8).build().unwrap();
    let check = |case: &Case| Ok((case.input.len() > "999\n".len()).then_some(()));
    let pace = Pace { batch: 1, deadline: None };
    let sweep = pool.install(|| sweep(&source, pace, &ProgressBar::hidden(), check)).unwrap();
    assert_eq!((sweep.passed, sweep.failure.unwrap().case), (999, Case::number(1000)));
}

#[test]
fn the_seed_chooses_the_cases() {
    let cases = |seed| Source::random(MARBLES.generators, seed, 50).cases().collect::<Vec<_>>();
    let (first, second) = (cases(1), cases(2));
    assert_eq!(first, cases(1));
    assert!(first.iter().all(|case| !second.contains(case)));
}

#[test]
fn judging_covers_a_range_once_with_boundaries_first() {
    let problem = problems::find("ascending-numbers/").unwrap();
    let fixed = Source::fixed(&problem).unwrap();
    let rest = Source::for_judging(&problem, &fixed, 1, u64::MAX);
    let number = |case: Case| case.input.trim().parse::<u64>().unwrap();
    assert_eq!(rest.cases().map(number).take(6).collect::<Vec<_>>(), [10, 11, 99, 100, 101, 999]);
    let mut all: Vec<_> = fixed.cases().chain(rest.cases()).map(number).collect();
    all.sort();
    assert_eq!(all, Vec::from_iter(1..=1000));
}
