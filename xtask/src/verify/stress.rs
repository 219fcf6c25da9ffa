//! Comparing a solver with its naive reference.

use std::collections::BTreeSet;

use anyhow::Result;
use common::stress::{Case, Prediction, Problem};
use indicatif::HumanCount;

use super::watchdog::Watchdog;
use super::{Finding, Verify, solver};
use crate::engine::{self, Failure, Pace, Source};
use crate::terminal;

/// Large enough that threads rarely meet, and small enough that they finish together.
const PACE: Pace = Pace { batch: 256, deadline: None };

pub fn check(problem: &Problem, run: &Verify) -> Result<Finding> {
    let fixed = match solver::call(|| Source::fixed(problem)) {
        Ok(fixed) => fixed,
        Err(details) => {
            return Ok(Finding::Failed { summary: "a case is refused".into(), details });
        }
    };
    let mistakes = match mistakes_caught(problem, &fixed) {
        Ok(caught) => caught,
        Err(details) => return Ok(Finding::Failed { summary: "weak fixed cases".into(), details }),
    };

    let families = (problem.exhaustive)(run.depth()).into_iter().map(Source::from).collect();
    let mut random = vec![Source::random(problem.generators, run.seed, run.cases)];
    random.extend(run.deep.then(|| Source::random(problem.deep_generators, run.seed, run.cases)));
    let stages = [("fixed", vec![fixed]), ("exhaustive", families), ("random", random)];
    let total = |sources: &[Source]| sources.iter().map(|source| source.len).sum::<u64>();

    let (name, replay) = (problem.name, run.replay(problem));
    let watchdog = Watchdog::start(move |case| {
        format!("FAIL {name} does not finish on:\n\n{}\nReplay: {replay}", case.input)
    });
    let compare = |case: &Case| {
        let expected = (problem.naive)(case);
        let solve = || solver::call(|| (problem.respond)(&case.options, &case.input));
        let got = watchdog.watch(case, solve).unwrap_or_else(|failure| failure);
        Ok((got != expected).then_some([expected, got]))
    };

    let cases = stages.iter().map(|(_, sources)| total(sources)).sum();
    let progress = terminal::progress(name, Some(cases));
    for source in stages.iter().flat_map(|(_, sources)| sources) {
        let sweep = engine::sweep(source, PACE, &progress, compare)?;
        if let Some(failure) = sweep.failure {
            let failure = engine::shrink(problem, failure, None, compare)?;
            let details = report(problem, run, &source.origin(sweep.passed), &failure);
            return Ok(Finding::Failed { summary: "differs from the reference".into(), details });
        }
    }
    let counts = stages.map(|(kind, sources)| format!("{} {kind}", HumanCount(total(&sources))));
    Ok(Finding::Passed(format!("{mistakes} mistakes caught, {}", counts.join(" + "))))
}

/// How many known mistakes there are, or a list of those that would pass every fixed case.
fn mistakes_caught(problem: &Problem, fixed: &Source) -> Result<usize, String> {
    let answers: Vec<_> = fixed.cases().map(|case| ((problem.naive)(&case), case.input)).collect();
    let (mut known, mut missed) = (BTreeSet::new(), BTreeSet::new());
    for mistake in (problem.mistakes)() {
        let passes = |(answer, input): &(String, String)| match (mistake.predict)(input) {
            Prediction::Prints(got) | Prediction::PrintsOrCrashes(got) => {
                got.to_string() == *answer
            }
            Prediction::Crashes | Prediction::Hangs => false,
        };
        known.insert(mistake.description);
        if answers.iter().all(passes) {
            let (name, description) = (problem.name, mistake.description);
            missed.insert(format!("No file in {name}/cases catches this: {description}."));
        }
    }
    if missed.is_empty() { Ok(known.len()) } else { Err(Vec::from_iter(missed).join("\n")) }
}

fn report(problem: &Problem, run: &Verify, origin: &str, failure: &Failure<[String; 2]>) -> String {
    let Failure { case: Case { options, input }, fault: [expected, got] } = failure;
    let (name, replay) = (problem.name, run.replay(problem));
    let options: String = options.iter().map(|option| format!(" {option}")).collect();
    let typed = input.replace('\n', "\\n");
    format!(
        "\
{name}{options} differs from its reference on a case from \"{origin}\", shrunk to:

{input}
reference  {expected}
solver     {got}

Explain: printf '{typed}' | cargo run -q -p {name} --{options} --explain
Replay:  {replay}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use common::stress::Mistake;

    const RUN: Verify = Verify { problems: Vec::new(), seed: 7, cases: 100, deep: false };
    const DOOM: Problem = doom_number::stress::PROBLEM;

    fn details(problem: Problem) -> String {
        match check(&problem, &RUN).unwrap() {
            Finding::Passed(summary) => panic!("passed: {summary}"),
            Finding::Failed { details, .. } => details,
        }
    }

    #[test]
    fn a_panic_is_a_failure_with_its_smallest_input() {
        let respond = |options: &[String], input: &str| {
            assert!(input.trim().parse::<u64>()? < 4321, "planted");
            (DOOM.respond)(options, input)
        };
        let details = details(Problem { respond, ..DOOM });
        assert!(details.contains("\"largest-judge-input\", shrunk to:\n\n4321\n"), "{details}");
        assert!(details.contains("solver     panicked at ") && details.contains("planted"));
        assert!(details.ends_with("cargo xtask verify doom-number --seed 7 --cases 100"));
    }

    #[test]
    fn a_mistake_that_no_fixed_case_catches_is_a_failure() {
        fn harmless(input: &str) -> Prediction {
            Prediction::Prints((DOOM.naive)(&Case::new(input.to_owned())).parse().unwrap())
        }
        let problem = Problem { mistakes: || vec![Mistake::new("subtle", harmless)], ..DOOM };
        assert_eq!(details(problem), "No file in doom-number/cases catches this: subtle.");
    }
}
