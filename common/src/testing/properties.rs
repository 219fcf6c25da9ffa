//! What holds for every problem, on seeded random input.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::cli::Program;
use crate::input;
use crate::stress::{Case, Generator, JudgeInputs, Problem, Rng};
use crate::text::{PAGE_WIDTH, Style};

/// Settings under which proptest tries the same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Cases from any of these generators.
pub fn cases_from(generators: &'static [Generator]) -> impl Strategy<Value = Case> {
    let case = |(generator, seed): (Index, u64)| {
        (generator.get(generators).case)(&mut Rng::with_seed(seed))
    };
    any::<(Index, u64)>().no_shrink().prop_map(case)
}

/// Checks the parser, the solver, the explanation, the generators and the shrinking steps.
pub fn check_properties<P: Program>(problem: &Problem) {
    let cases = || cases_from(problem.generators);
    check(cases(), |case| {
        let answer = (problem.respond)(&case.options, &case.input).expect("the case is valid");
        assert_eq!(answer, (problem.naive)(&case));
        check_explanation::<P>(&case.input, &answer);
        check_neighbours(problem, &case);
    });

    let bytes = || prop_oneof![any::<u8>(), select(&b"0123 \n\r,#.RBO\xff\xfe"[..])];
    let damaged = (cases(), any::<Index>(), 0..4_usize, prop::collection::vec(bytes(), 0..4));
    let damaged = damaged.prop_map(|(case, place, cut, patch)| {
        let mut bytes = case.input.into_bytes();
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + cut), patch);
        bytes
    });
    check(prop_oneof![damaged, prop::collection::vec(bytes(), 0..40)], |bytes| {
        let program = P::default();
        match input::parse(&bytes[..], |reader| program.read(reader)) {
            Ok(input) => assert!(!program.answer(&input).is_empty()),
            Err(error) => assert!(format!("{error:#}").starts_with("line "), "{error:#}"),
        }
    });
}

fn check_explanation<P: Program>(text: &str, answer: &str) {
    let program = P::default();
    let input = input::parse(text.as_bytes(), |reader| program.read(reader)).expect("it is valid");
    let plain = program.explain(&input, Style::Plain);
    assert_eq!(plain.lines().last(), Some(answer));
    assert!(plain.lines().count() < 200);
    assert!(plain.lines().all(|line| line.len() <= PAGE_WIDTH), "{plain}");

    let coloured = program.explain(&input, Style::Coloured);
    let after_code = |piece| str::split_once(piece, 'm').expect("a colour code ends in m").1;
    assert_eq!(format!("m{coloured}").split('\x1b').map(after_code).collect::<String>(), plain);
}

/// Parsing and printing a generated input, or one that shrinking leads to, gives it back.
fn check_neighbours(problem: &Problem, case: &Case) {
    let nearby = problem.nearby.map(|nearby| nearby(&case.input, &mut Rng::with_seed(0)));
    let smaller: Vec<_> = (problem.smaller)(case).take(20).collect();
    assert!(smaller.iter().all(|input| input.len() <= case.input.len() && *input != case.input));
    for input in smaller.iter().chain(&nearby).chain([&case.input]) {
        match problem.judge.inputs {
            JudgeInputs::Generated => {
                assert_eq!((problem.judge.format)(input).ok().as_ref(), Some(input))
            }
            JudgeInputs::NumbersUpTo(_) => assert!((problem.respond)(&case.options, input).is_ok()),
        }
    }
}

fn check<S: Strategy>(values: S, test: impl Fn(S::Value)) {
    let outcome = TestRunner::new(seeded()).run(&values, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}
