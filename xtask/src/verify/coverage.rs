//! Counting what a comparison has covered.

use std::collections::{BTreeSet, HashSet};

use common::stress::{Case, Coverage, Scope};
use common::text::count;
use indicatif::HumanCount;

use super::outcome::{Outcome, Status};
use super::stages::{Kind, Stage};

/// All the cases but the exhaustive ones, of which there can be millions, and none twice.
#[derive(Default)]
pub struct Tally {
    /// The hash of each case, so that a repeat is not counted again.
    seen: HashSet<u64>,
    /// The count for each [`Kind`].
    cases: [u64; 4],
    options: BTreeSet<String>,
    greatest: Coverage,
}

impl Tally {
    pub fn add(&mut self, kind: Kind, case: &Case, hash: u64, coverage: Coverage) {
        self.cases[kind as usize] += u64::from(self.seen.insert(hash));
        let words = case.options.iter().flat_map(|word| word.split('='));
        self.options.extend(words.filter(|word| word.starts_with("--")).map(String::from));
        for (name, value) in coverage {
            match self.greatest.iter_mut().find(|(known, _)| *known == name) {
                Some((_, greatest)) => *greatest = value.max(*greatest),
                None => self.greatest.push((name, value)),
            }
        }
    }

    /// The outcome when all of these stages have passed.
    pub fn passed(self, stages: &[Stage], known_mistakes: usize) -> Outcome {
        let exhaustive = stages.iter().filter(|stage| stage.scope == Scope::Answer);
        let exhaustive = HumanCount(exhaustive.map(|stage| stage.source.len).sum());
        let [fixed, listed, random, damaged] = self.cases.map(HumanCount);
        let mut reached: Vec<_> =
            self.greatest.iter().map(|(name, value)| format!("{name} {value}")).collect();
        if !self.options.is_empty() {
            reached.push(format!("using {}", Vec::from_iter(self.options).join(" and ")));
        }
        let mut lines = vec![format!(
            "Every output: {fixed} fixed, {listed} listed and {random} random cases, all different."
        )];
        if exhaustive.0 + damaged.0 > 0 {
            lines.push(format!(
                "The answer alone: {exhaustive} exhaustive cases. Refused: {damaged} damaged inputs."
            ));
        }
        if known_mistakes > 0 {
            let mistakes = count(known_mistakes, "known mistake");
            lines.push(format!("The fixed cases catch {mistakes}."));
        }
        if !reached.is_empty() {
            lines.push(format!("Up to: {}.", reached.join(", ")));
        }
        let has_generated = exhaustive.0 + listed.0 + random.0 > 0;
        let status = if has_generated { Status::Passed } else { Status::NothingGenerated };
        Outcome { status, text: lines.join("\n") }
    }
}
