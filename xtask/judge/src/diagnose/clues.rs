//! Facts that were seen and that narrow the search, though they do not name the mistake.

use std::collections::BTreeMap;

use common::stress::Lesson;

use super::answers;
use super::cause::{Cause, Diagnosis};
use super::evidence::Evidence;
use crate::find::Verdict;
use crate::language::Value;

/// The most lines that are named for a program that does not finish.
const MOST_LINES: usize = 5;

#[derive(Debug, PartialEq)]
pub enum Clue {
    /// The program was found on these lines before it was stopped.
    Running { lines: Vec<usize>, is_smallest_fixed_case: bool },
    /// What the names held when it crashed, from the innermost call outward.
    Values(Vec<Value>),
    /// One known mistake gives the same output on the failing input, and on `same` of `tried` others.
    NearlyKnown { lesson: Lesson, same: usize, tried: usize },
    /// The program is right on this copy of the failing input, which is turned clockwise.
    Turned { input: String, quarter_turns: usize },
}

pub(super) fn all(evidence: &Evidence, diagnosis: Option<&Diagnosis>) -> Vec<Clue> {
    let mut clues = Vec::new();
    let cause = diagnosis.map(|diagnosis| &diagnosis.cause);
    if !evidence.seen.values.is_empty() && cause.is_none_or(Cause::is_about_the_problem) {
        clues.push(Clue::Values(evidence.seen.values.clone()));
    }
    clues.extend(where_it_runs(evidence));
    if cause.is_none_or(Cause::leaves_the_logic_open) {
        clues.extend(answers::nearly_a_known_mistake(evidence));
        clues.extend(right_when_turned(evidence));
    }
    clues
}

fn where_it_runs(evidence: &Evidence) -> Option<Clue> {
    // What came before the last half of the run is over, so it is not where the program is stuck.
    let samples = &evidence.attempt().samples;
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for &line in &samples[samples.len() / 2..] {
        // Java and C put the jump back to the start of a loop on its closing brace.
        let line = evidence.source.map_or(line, |source| source.opening_of(line));
        *counts.entry(line).or_default() += 1;
    }
    let mut lines: Vec<_> = counts.keys().copied().collect();
    lines.sort_by_key(|line| std::cmp::Reverse(counts[line]));
    lines.truncate(MOST_LINES);
    lines.sort();
    let is_smallest_fixed_case = evidence.seen.is_a_fixed_case;
    (evidence.failure.verdict == Verdict::TimeLimit && !lines.is_empty())
        .then_some(Clue::Running { lines, is_smallest_fixed_case })
}

fn right_when_turned(evidence: &Evidence) -> Option<Clue> {
    let (quarter_turns, right) =
        (1..).zip(&evidence.seen.turned).find(|(_, it)| it.verdict().is_none())?;
    Some(Clue::Turned { input: right.input.clone(), quarter_turns })
}
