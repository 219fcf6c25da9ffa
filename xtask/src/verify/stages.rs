//! The cases that `verify` goes through for one problem.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use common::stress::{Case, Depth, Family, Prediction, Problem, Scope};
use engine::Source;

use super::options::Options;
use crate::workspace;

/// How many of the random inputs are damaged, and how many times each.
const TO_DAMAGE: u64 = 60;
const DAMAGES: u64 = 150;

/// Where a case comes from.
#[derive(Clone, Copy)]
pub enum Kind {
    Fixed,
    Listed,
    Random,
    Damaged,
}

/// Some cases, and how to treat them.
pub struct Stage {
    pub kind: Kind,
    pub scope: Scope,
    pub source: Source<Case>,
}

/// The fixed cases come first.
pub fn all(problem: &Problem, options: &Options) -> Result<Vec<Stage>> {
    let (seed, random_cases) = (options.seed, options.random_cases(problem));
    let in_full = |kind, source| Stage { kind, scope: Scope::Everything, source };
    let mut fixed = fixed_cases(problem)?;
    if options.depth == Depth::Quick {
        fixed.retain(|(_, case)| is_of_the_judges_size(problem, case));
        let random = Source::for_judging(problem, &Source::list(Vec::new()), seed, random_cases);
        let random = in_full(Kind::Random, random.map(Case::new));
        return Ok(vec![in_full(Kind::Fixed, Source::list(fixed)), random]);
    }

    let random = Source::for_verifying(problem, seed, random_cases);
    let mut families = (problem.families)(options.depth);
    families.push(damaged(problem, random.iter().take(TO_DAMAGE as usize).collect()));

    let mut stages = vec![in_full(Kind::Fixed, Source::list(fixed))];
    for (number, family) in (1..).zip(families) {
        // Each family has a seed of its own, or they would all draw the same random numbers.
        let (scope, seed) = (family.scope, seed ^ (number << 48));
        let kind = if scope == Scope::Refusal { Kind::Damaged } else { Kind::Listed };
        stages.push(Stage { kind, scope, source: Source::family(family, seed) });
    }
    stages.push(in_full(Kind::Random, random));
    Ok(stages)
}

/// The files in `cases`, each with its name, small before large.
fn fixed_cases(problem: &Problem) -> Result<Vec<(String, Case)>> {
    let mut fixed = Vec::new();
    for path in workspace::files(&workspace::root().join(problem.name).join("cases"), ".in")? {
        let name = workspace::relative(&path);
        let case = Case::load(&path).with_context(|| format!("cannot read {name}"))?;
        fixed.push((name, case));
    }
    fixed.sort_by_key(|(_, case)| case.input.len());
    Ok(fixed)
}

/// A case that the binary refuses is not left out as too large. It has to fail.
fn is_of_the_judges_size(problem: &Problem, case: &Case) -> bool {
    let mut input = case.input.as_bytes();
    problem.as_judge_input(input).is_some() || !(problem.accepts)(&case.options, &mut input)
}

fn damaged(problem: &Problem, cases: Vec<Case>) -> Family {
    let layout = problem.statement.layout;
    Family {
        name: "damaged inputs".to_owned(),
        len: cases.len() as u64 * DAMAGES,
        scope: Scope::Refusal,
        case: Box::new(move |number, rng| {
            let Case { options, input } = &cases[(number / DAMAGES) as usize];
            Case { options: options.clone(), input: layout.damaged(input, rng) }
        }),
    }
}

/// How many known mistakes there are. It fails if one would pass every fixed case that `judge` has.
pub fn mistakes_caught(problem: &Problem, fixed: &Source<Case>) -> Result<usize> {
    let plain = fixed.iter().filter(|case| case.options.is_empty());
    let inputs = plain.filter_map(|case| problem.as_judge_input(case.input.as_bytes()));
    let answered: Vec<_> =
        inputs.map(|input| ((problem.statement.answer)(&input), input)).collect();

    let mut known = BTreeSet::new();
    for mistake in (problem.mistakes)() {
        let passes = |(answer, input): &(String, String)| {
            answer.parse().map(Prediction::Prints) == Ok((mistake.predict)(input))
        };
        let (name, summary) = (problem.name, mistake.lesson.summary.en);
        ensure!(
            !answered.iter().all(passes),
            "No file in {name}/cases catches this mistake: {summary}."
        );
        known.insert(summary);
    }
    Ok(known.len())
}
