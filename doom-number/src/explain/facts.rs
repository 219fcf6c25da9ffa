//! What the worked solution shows, before it is put into words.

use crate::cli::Question;
use crate::digits::{Rank, choices};
use crate::number::{nth, rank};

/// How many neighbours are shown on each side.
const NEIGHBOURS: u64 = 2;

pub(crate) struct Explanation {
    pub wanted: Entry,
    /// One for each digit of the wanted number.
    pub steps: Vec<Step>,
    /// How many doom numbers all the steps skip.
    pub skipped: u128,
    /// The entries around the wanted one, which is among them.
    pub neighbours: Vec<Entry>,
}

/// A doom number, and its place in the sequence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub place: u64,
    pub number: u128,
}

/// The choice of one digit.
#[derive(Debug, PartialEq)]
pub(crate) struct Step {
    /// The digits so far.
    pub prefix: u128,
    pub digits_left: usize,
    /// How many doom numbers this choice skips.
    pub skipped: u128,
    /// Which of the matches is the wanted number.
    pub place: u128,
    /// How many doom numbers start with the digits so far.
    pub matches: u128,
}

impl Explanation {
    pub fn of(question: Question) -> Self {
        let wanted = match question {
            Question::Nth(place) => Entry::at(place),
            Question::RankOf(number) => Entry::at(rank(number)),
        };

        let mut steps = Vec::new();
        let mut skipped = 0;
        // The zeros in front of the number are not shown.
        for choice in choices(wanted.number).iter().filter(|choice| choice.prefix.value > 0) {
            skipped += choice.skipped;
            steps.push(Step {
                prefix: choice.prefix.value,
                digits_left: choice.prefix.digits_left,
                skipped: choice.skipped,
                place: u128::from(wanted.place) - skipped,
                matches: choice.prefix.count(),
            });
        }

        // The first and the last places have neighbours on one side only.
        let near = wanted.place.saturating_sub(NEIGHBOURS)..=wanted.place + NEIGHBOURS;
        let neighbours = near.filter_map(|place| Rank::new(place).ok()).map(Entry::at).collect();
        Self { wanted, steps, skipped, neighbours }
    }
}

impl Entry {
    fn at(place: Rank) -> Self {
        Self { place: place.get(), number: nth(place).get() }
    }
}
