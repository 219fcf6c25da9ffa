//! The cases that `verify` goes through for one problem.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use common::input;
use common::stress::{Case, Prediction, Problem, Scope};
use judge::engine::Source;

use super::coverage::Kind;
use super::options::Verify;
use crate::workspace;

/// Some cases, and how to treat them.
pub struct Stage {
    pub kind: Kind,
    pub scope: Scope,
    pub source: Source<Case>,
}

/// The fixed cases come first.
pub fn all(problem: &Problem, options: &Verify) -> Result<Vec<Stage>> {
    let seed = options.seed;
    let mut fixed = Vec::new();
    for path in workspace::files(&workspace::root().join(problem.name).join("cases"), "in")? {
        let name = workspace::relative(&path);
        let case = Case::load(&path).with_context(|| format!("cannot read {name}"))?;
        fixed.push((name, case));
    }
    fixed.sort_by_key(|(_, case)| case.input.len());

    let mut stages =
        vec![Stage { kind: Kind::Fixed, scope: Scope::Everything, source: Source::list(fixed) }];
    for (number, family) in (1..).zip((problem.families)(options.depth())) {
        let kind = if family.scope == Scope::Answer { Kind::Exhaustive } else { Kind::Listed };
        // Each family has a seed of its own, or they would all draw the same random numbers.
        stages.push(Stage {
            kind,
            scope: family.scope,
            source: Source::family(family, seed ^ (number << 48)),
        });
    }
    let random = Source::for_verifying(problem, seed, options.random_cases());
    stages.push(Stage { kind: Kind::Random, scope: Scope::Everything, source: random });
    Ok(stages)
}

/// How many known mistakes there are. It fails if one would pass every fixed case that `judge` has.
pub fn mistakes_caught(problem: &Problem, fixed: &Source<Case>) -> Result<usize> {
    let plain = fixed.iter().filter(|case| case.options.is_empty());
    let inputs = plain.flat_map(|case| input::parse(case.input.as_bytes(), problem.judge.format));
    let answered: Vec<_> = inputs.map(|input| ((problem.judge.answer)(&input), input)).collect();

    let mut known = BTreeSet::new();
    for mistake in (problem.judge.mistakes)() {
        let passes = |(answer, input): &(String, String)| match (mistake.predict)(input) {
            Prediction::Prints(printed) => printed.to_string() == *answer,
            Prediction::Hangs => false,
        };
        let (name, summary) = (problem.name, mistake.summary);
        ensure!(
            !answered.iter().all(passes),
            "No file in {name}/cases catches this mistake: {summary}."
        );
        known.insert(summary);
    }
    Ok(known.len())
}
