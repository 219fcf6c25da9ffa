//! Where cases come from.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result};
use common::stress::{Case, Family, Generator, JudgeInputs, Problem, Rng};

use crate::workspace;

/// Numbered cases. Each is made from its index alone, so none has to be stored or made in turn.
pub struct Source {
    pub len: u64,
    case: Box<dyn Fn(u64) -> Case + Sync>,
    origin: Box<dyn Fn(u64) -> String + Sync>,
}

impl Source {
    /// The files under a problem's `cases`, in the judge's exact format, small before large.
    pub fn fixed(problem: &Problem) -> Result<Self> {
        let load = |path: &Path| {
            let text = workspace::read_text(path)?;
            let input = (problem.judge.format)(&String::from_utf8_lossy(&text))
                .with_context(|| format!("{} is not a judge's input", workspace::relative(path)))?;
            let name = path.file_stem().unwrap_or_default().display().to_string();
            anyhow::Ok((Case::new(input), name))
        };
        let paths = workspace::files(&workspace::root().join(problem.name).join("cases"), "in")?;
        let mut cases = paths.iter().map(|path| load(path)).collect::<Result<Vec<_>>>()?;
        cases.sort_by_key(|(case, _)| (case.input.len(), case.input.clone()));
        Ok(Self::list(cases))
    }

    /// Cases from the generators, interleaved by weight.
    pub fn random(generators: &'static [Generator], seed: u64, len: u64) -> Self {
        let rounds = generators.iter().map(|generator| generator.weight).max().unwrap_or(0);
        let turns: Vec<_> = (0..rounds)
            .flat_map(|round| generators.iter().filter(move |generator| generator.weight > round))
            .collect();
        let len = if turns.is_empty() { 0 } else { len };
        let generator = move |index: u64| turns[(index % turns.len() as u64) as usize];
        let name = generator.clone();
        // Scrambled, so that nearby seeds share no cases.
        let base = Rng::with_seed(seed).u64(..);
        Self {
            len,
            case: Box::new(move |index| (generator(index).case)(&mut Rng::with_seed(base ^ index))),
            origin: Box::new(move |index| name(index).name.to_owned()),
        }
    }

    /// At most `len` inputs that the real judge could give, to follow the `fixed` ones.
    pub fn for_judging(problem: &Problem, fixed: &Self, seed: u64, len: u64) -> Self {
        let JudgeInputs::NumbersUpTo(last) = problem.judge.inputs else {
            return Self::random(problem.generators, seed, len);
        };
        let powers = std::iter::successors(Some(1_u64), |power| power.checked_mul(10));
        let boundaries = powers.chain([last]).flat_map(|edge| [edge - 1, edge, edge + 1]);
        let mut others: Vec<_> = (1..=last).collect();
        Rng::with_seed(seed).shuffle(&mut others);

        let mut seen: HashSet<_> = fixed.cases().map(|case| case.input).collect();
        let cases = (boundaries.map(|number| (number, "boundary")))
            .chain(others.into_iter().map(|number| (number, "whole range")))
            .filter(|(number, _)| (1..=last).contains(number))
            .map(|(number, origin)| (Case::number(number), origin.to_owned()))
            .filter(|(case, _)| seen.insert(case.input.clone()));
        Self::list(cases.take(len.try_into().unwrap_or(usize::MAX)).collect())
    }

    fn list(named: Vec<(Case, String)>) -> Self {
        let (cases, origins): (Vec<_>, Vec<_>) = named.into_iter().unzip();
        Self {
            len: cases.len() as u64,
            case: Box::new(move |index| cases[index as usize].clone()),
            origin: Box::new(move |index| origins[index as usize].clone()),
        }
    }

    pub fn case(&self, index: u64) -> Case {
        (self.case)(index)
    }

    /// The name of the file, family or generator that a case comes from.
    pub fn origin(&self, index: u64) -> String {
        (self.origin)(index)
    }

    pub fn cases(&self) -> impl Iterator<Item = Case> {
        (0..self.len).map(|index| self.case(index))
    }
}

impl From<Family> for Source {
    fn from(Family { name, len, case }: Family) -> Self {
        Self { len, case, origin: Box::new(move |_| name.clone()) }
    }
}
