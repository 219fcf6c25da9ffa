//! The engine finds planted faults and shrinks them, the same way on any number of threads.

use std::time::Duration;

use common::stress::{Case, Problem};
use engine::{Pace, Source, shrink, sweep};
use rayon::ThreadPoolBuilder;
use xtask::tools::CATALOGUE;

const ROBOT: Problem = robot_cleaner::stress::PROBLEM;
const MARBLES: Problem = marble_escape::stress::PROBLEM;

fn random(problem: &Problem, seed: u64, len: u64) -> Source<String> {
    Source::for_judging(problem, &CATALOGUE.fixed_inputs(problem), seed, len)
}

/// The number of the first case that fails.
fn first_failure(len: u64, threads: usize, fails: impl Fn(u64) -> bool + Sync) -> u64 {
    let pace = Pace { threads, deadline: None };
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let check = |number| Ok(fails(number).then_some(()));
    let sweep = pool.install(|| sweep(0..len, pace, check)).unwrap();
    assert!(sweep.failure.is_some());
    sweep.reached
}

/// The cells of the first random input that `is_wrong` on, before and after shrinking.
fn hunt(problem: &Problem, is_wrong: fn(&str) -> bool) -> (usize, usize) {
    let cells = |input: &str| {
        input.split_whitespace().take(2).map(|side| side.parse::<usize>().unwrap()).product()
    };
    let source = random(problem, 3, 100_000);
    let found = source.get(first_failure(source.len, 2, |number| is_wrong(&source.get(number))));
    let mut fails = |case: &Case| Ok(is_wrong(&case.input));
    let shrunk =
        shrink(problem, Case::new(found.clone()), Duration::from_secs(600), &mut fails).unwrap();
    assert!(is_wrong(&shrunk.case.input) && !shrunk.ran_out_of_time);
    (cells(&found), cells(&shrunk.case.input))
}

#[test]
fn an_eleventh_tilt_is_found_and_shrunk() {
    let needs_eleven =
        |input: &str| (MARBLES.respond)(&["--max-tilts=11".into()], input).unwrap() == "11";
    let (found, shrunk) = hunt(&MARBLES, needs_eleven);
    assert!(found > 42 && shrunk <= 42, "{found} {shrunk}");
}

#[test]
fn a_counter_of_three_bits_is_found_and_shrunk() {
    let (found, shrunk) =
        hunt(&ROBOT, |input| (ROBOT.statement.answer)(input).parse::<u32>().unwrap() > 7);
    assert!(found > 25 && (24..=25).contains(&shrunk), "{found} {shrunk}");
}

#[test]
fn shrinking_says_when_it_runs_out_of_time() {
    let case = Case::new(random(&ROBOT, 1, 1).get(0));
    let shrunk = shrink(&ROBOT, case.clone(), Duration::ZERO, &mut |_| Ok(true)).unwrap();
    assert!(shrunk.ran_out_of_time && shrunk.case == case);
}

#[test]
fn the_earliest_of_many_failures_wins_on_any_threads() {
    for threads in [1, 2, 7] {
        assert_eq!(first_failure(10_000, threads, |number| number >= 999), 999);
    }
}

#[test]
fn the_seed_chooses_the_cases() {
    let cases = |seed| random(&MARBLES, seed, 50).iter().collect::<Vec<_>>();
    let (first, second) = (cases(1), cases(2));
    assert_eq!(first, cases(1));
    assert!(first.iter().all(|case| !second.contains(case)));
}

#[test]
fn a_title_may_come_from_a_macs_folder() {
    let taken_apart = "\u{110b}\u{1169}\u{1105}\u{1173}\u{1106}\u{1161}\u{11a8} \u{1109}\u{116e}/";
    assert_eq!(CATALOGUE.find(taken_apart).unwrap().name, "ascending-numbers");
}

#[test]
fn judging_covers_a_range_once_with_boundaries_first() {
    let problem = CATALOGUE.find("ascending-numbers/").unwrap();
    let rest = random(&problem, 1, u64::MAX);
    let number = |input: String| input.trim().parse::<u64>().unwrap();
    assert_eq!(rest.iter().map(number).take(6).collect::<Vec<_>>(), [10, 11, 99, 100, 101, 999]);
    let mut all: Vec<_> =
        CATALOGUE.fixed_inputs(&problem).iter().chain(rest.iter()).map(number).collect();
    all.sort();
    assert_eq!(all, Vec::from_iter(1..=1000));
}
