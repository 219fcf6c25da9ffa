//! Counting what a comparison has covered.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard};

use common::stress::{Case, Coverage};
use common::text::count;
use indicatif::HumanCount;

/// Where a case comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Fixed,
    Exhaustive,
    Listed,
    Random,
}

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
    /// The hash of each case that was checked in full, so that a repeat is not counted again.
    seen: HashSet<u64>,
    options: BTreeSet<String>,
    greatest: Coverage,
}

impl Tally {
    /// An exhaustive list has no repeats, so its cases need not be remembered.
    pub fn add_exhaustive(&self, cases: u64) {
        self.counts().exhaustive += cases;
    }

    pub fn add(&self, kind: Kind, case: &Case, coverage: &Coverage) {
        let hash = self.hasher.hash_one(case);
        let mut counts = self.counts();
        if !counts.seen.insert(hash) {
            return;
        }
        match kind {
            Kind::Fixed => counts.fixed += 1,
            Kind::Exhaustive => counts.exhaustive += 1,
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

    /// It has up to three lines.
    pub fn summary(&self, known_mistakes: usize) -> String {
        let counts = self.counts();
        let [fixed, exhaustive, listed, random] =
            [counts.fixed, counts.exhaustive, counts.listed, counts.random].map(HumanCount);
        let mut reached: Vec<_> =
            counts.greatest.iter().map(|(name, value)| format!("{name} {value}")).collect();
        if !counts.options.is_empty() {
            reached.push(format!("using {}", Vec::from_iter(counts.options.clone()).join(" and ")));
        }
        let mut summary = format!(
            "Every output: {fixed} fixed, {listed} listed and {random} random cases, all different.\n\
             The answer alone: {exhaustive} exhaustive cases. The fixed cases catch {}.",
            count(known_mistakes, "known mistake"),
        );
        if !reached.is_empty() {
            summary += &format!("\nUp to: {}.", reached.join(", "));
        }
        summary
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().expect("no thread panics with the counts")
    }
}
