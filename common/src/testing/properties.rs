//! What holds for every problem, on seeded random input.

use crate::cli::{self, Program};
use crate::stress::{Case, JudgeInputs, Problem, Rng, Scope};
use crate::text::Style;
use crate::{Lang, input};

/// The sources of chance for a property test. They are the same on every run.
pub fn seeded() -> impl Iterator<Item = Rng> {
    (0..256).map(Rng::with_seed)
}

/// Checks the parser, the solver, the colours, the generators and the shrinking steps.
pub fn check_properties<P: Program>(problem: &Problem) {
    let compare = |case: &Case| {
        if let Err(mismatch) = problem.compare(case, Scope::Everything) {
            panic!("{mismatch:#}\non {case:?}");
        }
    };
    for mut rng in seeded() {
        let input = judge_input(problem, &mut rng);
        compare(&Case::new(input.clone()));
        check_colours::<P>(&input);
        check_judge_side(problem, &input);
        check_damaged_input::<P>(input, &mut rng);

        if let Some(generator) = rng.choice(problem.generators) {
            let case = (generator.make)(&mut rng);
            compare(&case);
            for input in (problem.smaller)(&case).take(2) {
                assert!((problem.respond)(&case.options, &input).is_ok(), "{input}");
            }
        }
    }
}

fn judge_input(problem: &Problem, rng: &mut Rng) -> String {
    match problem.statement.inputs {
        JudgeInputs::NumbersUpTo(last) => format!("{}\n", rng.u64(1..=last)),
        JudgeInputs::Generated(all) => (all[rng.usize(..all.len())].make)(rng),
    }
}

/// An explanation as a terminal gets it, with each escape character written as `ESC`.
pub fn with_colours<P: Program>(input: &str) -> String {
    explain::<P>(input, Style::Coloured).replace('\x1b', "ESC")
}

fn explain<P: Program>(text: &str, style: Style) -> String {
    let input = cli::read::<P>(&[], text.as_bytes()).expect("it is valid");
    P::default().explain(&input, style, Lang::En)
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
    assert_eq!((problem.impossible)(input, &answer), None);

    let mut inputs: Vec<_> = (problem.smaller)(&Case::new(input.to_owned())).take(20).collect();
    assert!(inputs.iter().all(|smaller| smaller.len() <= input.len() && smaller != input));
    inputs.push(input.to_owned());
    if let Some(turning) = problem.turning {
        let turned = (turning.turned)(input);
        assert_eq!((problem.statement.answer)(&turned), answer, "{turned}");
        inputs.push(turned);
    }
    if let Some(nearby) = problem.nearby {
        inputs.push(nearby(input, &mut Rng::with_seed(0)));
    }
    for input in inputs {
        assert_eq!(problem.as_judge_input(input.as_bytes()).as_ref(), Some(&input));
    }
}

/// Damaged input gets an answer, or an error with a line. It never panics.
fn check_damaged_input<P: Program>(input: String, rng: &mut Rng) {
    const LIKELY: &[u8] = b"0123 \n\r,#.RBO\xff\xfe";
    let mut junk = |most: usize| {
        let byte =
            |rng: &mut Rng| if rng.bool() { rng.u8(..) } else { LIKELY[rng.usize(..LIKELY.len())] };
        (0..rng.usize(..most)).map(|_| byte(rng)).collect::<Vec<u8>>()
    };
    let (only_junk, patch) = (junk(40), junk(4));
    let mut patched = input.into_bytes();
    let start = rng.usize(..patched.len());
    patched.splice(start..patched.len().min(start + rng.usize(..4)), patch);

    for bytes in [only_junk, patched] {
        match input::parse(&bytes[..], |reader| P::default().read(reader)) {
            Ok(input) => assert!(!P::default().answer(&input).is_empty()),
            Err(error) => assert!(error.line().is_some(), "{error}"),
        }
    }
}
