//! What holds for every problem, on seeded random input.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::cli::Program;
use crate::input;
use crate::stress::{Case, JudgeInputs, Problem, Rng, Scope, Subject};
use crate::text::Style;

/// Settings under which proptest tries the same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Checks the parser, the solver, the colours, the generators and the shrinking steps.
pub fn check_properties<P: Program>(problem: &Problem) {
    let compare = |case: &Case| {
        let subject = Subject::new(problem.respond, case, Scope::Everything);
        if let Err(mismatch) = (problem.check)(&subject) {
            panic!("{mismatch:#}");
        }
    };
    check(judge_inputs(problem), |input| {
        compare(&Case::new(input.clone()));
        check_colours::<P>(&input);
        check_judge_side(problem, &input);
    });
    if !problem.generators.is_empty() {
        check(any::<(Index, u64)>().no_shrink(), |(generator, seed)| {
            let case = (generator.get(problem.generators).make)(&mut Rng::with_seed(seed));
            compare(&case);
            for input in (problem.smaller)(&case).take(2) {
                assert!((problem.respond)(&case.options, &input).is_ok(), "{input}");
            }
        });
    }
    check_damaged_input::<P>(problem);
}

fn judge_inputs(problem: &Problem) -> impl Strategy<Value = String> + use<> {
    let inputs = problem.judge.inputs;
    any::<(Index, u64)>().no_shrink().prop_map(move |(choice, seed)| match inputs {
        JudgeInputs::NumbersUpTo(last) => format!("{}\n", seed % last + 1),
        JudgeInputs::Generated(generators) => {
            (choice.get(generators).make)(&mut Rng::with_seed(seed))
        }
    })
}

/// An explanation as a terminal gets it, with each escape character written as `ESC`.
pub fn with_colours<P: Program>(input: &str) -> String {
    explain::<P>(input, Style::Coloured).replace('\x1b', "ESC")
}

fn explain<P: Program>(text: &str, style: Style) -> String {
    let program = P::default();
    let input = input::parse(text.as_bytes(), |reader| program.read(reader)).expect("it is valid");
    program.explain(&input, style)
}

/// Without its colour codes, a coloured explanation is the plain one.
fn check_colours<P: Program>(input: &str) {
    let coloured = explain::<P>(input, Style::Coloured);
    let mut pieces = coloured.split('\x1b');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        plain += piece.split_once('m').expect("a colour code ends in m").1;
    }
    assert_eq!(plain, explain::<P>(input, Style::Plain));
}

/// The input, and each one that shrinking leads to, is exactly one that the judge could give.
fn check_judge_side(problem: &Problem, input: &str) {
    let answer = (problem.respond)(&[], input).expect("the input is valid");
    assert_eq!((problem.judge.impossible)(input, &answer), None);

    let mut inputs: Vec<_> = (problem.smaller)(&Case::new(input.to_owned())).take(20).collect();
    assert!(inputs.iter().all(|smaller| smaller.len() <= input.len() && smaller != input));
    inputs.push(input.to_owned());
    if let Some(nearby) = problem.nearby {
        inputs.push(nearby(input, &mut Rng::with_seed(0)));
    }
    for input in inputs {
        assert_eq!(input::parse(input.as_bytes(), problem.judge.format).as_ref(), Ok(&input));
    }
}

/// Damaged input gets an answer, or an error with a line. It never panics.
fn check_damaged_input<P: Program>(problem: &Problem) {
    let bytes = || prop_oneof![any::<u8>(), select(&b"0123 \n\r,#.RBO\xff\xfe"[..])];
    let patch = prop::collection::vec(bytes(), 0..4);
    let damaged = (judge_inputs(problem), any::<Index>(), 0..4_usize, patch);
    let damaged = damaged.prop_map(|(input, place, cut, patch)| {
        let mut bytes = input.into_bytes();
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + cut), patch);
        bytes
    });
    check(prop_oneof![damaged, prop::collection::vec(bytes(), 0..40)], |bytes| {
        let program = P::default();
        match input::parse(&bytes[..], |reader| program.read(reader)) {
            Ok(input) => assert!(!program.answer(&input).is_empty()),
            Err(error) => assert!(error.line().is_some(), "{error}"),
        }
    });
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
