//! Counting what a comparison has covered.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard};

use common::stress::{Case, Coverage, Scope};
use common::text::count;
use indicatif::HumanCount;

use super::stages::{Kind, Stage};

#[derive(Default)]
pub struct Tally {
    hasher: RandomState,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    fixed: u64,
    exhaustive: u64,
    listed: u64,
    random: u64,
    damaged: u64,
    known_mistakes: usize,
    /// The hash of each case that was checked in full, so that a repeat is not counted again.
    seen: HashSet<u64>,
    options: BTreeSet<String>,
    greatest: Coverage,
}

impl Tally {
    /// Cases that are not checked in full are only counted, because there can be millions.
    pub fn add_stage(&self, stage: &Stage) {
        match stage.scope {
            Scope::Answer => self.counts().exhaustive += stage.source.len,
            Scope::Refusal => self.counts().damaged += stage.source.len,
            Scope::Everything => {}
        }
    }

    pub fn with_mistakes(self, known_mistakes: usize) -> Self {
        self.counts().known_mistakes = known_mistakes;
        self
    }

    pub fn add(&self, kind: Kind, case: &Case, coverage: &Coverage) {
        let hash = self.hasher.hash_one(case);
        let mut counts = self.counts();
        if !counts.seen.insert(hash) {
            return;
        }
        match kind {
            Kind::Fixed => counts.fixed += 1,
            Kind::Listed => counts.listed += 1,
            Kind::Random => counts.random += 1,
        }
        let words = case.options.iter().flat_map(|word| word.split('='));
        counts.options.extend(words.filter(|word| word.starts_with("--")).map(String::from));
        for &(name, value) in coverage {
            match counts.greatest.iter_mut().find(|(known, _)| *known == name) {
                Some((_, greatest)) => *greatest = value.max(*greatest),
                None => counts.greatest.push((name, value)),
            }
        }
    }

    pub fn has_generated(&self) -> bool {
        let counts = self.counts();
        counts.exhaustive + counts.listed + counts.random > 0
    }

    pub fn summary(&self) -> String {
        let counts = self.counts();
        let [fixed, exhaustive, listed, random, damaged] =
            [counts.fixed, counts.exhaustive, counts.listed, counts.random, counts.damaged]
                .map(HumanCount);
        let mut reached: Vec<_> =
            counts.greatest.iter().map(|(name, value)| format!("{name} {value}")).collect();
        if !counts.options.is_empty() {
            reached.push(format!("using {}", Vec::from_iter(counts.options.clone()).join(" and ")));
        }
        let mut lines = vec![format!(
            "Every output: {fixed} fixed, {listed} listed and {random} random cases, all different."
        )];
        if counts.exhaustive + counts.damaged > 0 {
            lines.push(format!(
                "The answer alone: {exhaustive} exhaustive cases. Refused: {damaged} damaged inputs."
            ));
        }
        if counts.known_mistakes > 0 {
            let mistakes = count(counts.known_mistakes, "known mistake");
            lines.push(format!("The fixed cases catch {mistakes}."));
        }
        if !reached.is_empty() {
            lines.push(format!("Up to: {}.", reached.join(", ")));
        }
        lines.join("\n")
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().expect("no thread panics with the counts")
    }
}
