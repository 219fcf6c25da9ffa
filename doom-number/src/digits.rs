//! Pad every number with zeros to 20 digits, so that numbers sort like words. Then find the Nth
//! as in a dictionary: if fewer than N entries start with 0, skip them all and try 1, and so on.
//! When the first digit is settled, do the same for the second.
//!
//! That needs the count of doom numbers with a given prefix. It depends only on how many digits
//! are left and on how many sixes end the prefix, so a table of 21 by 4 holds every count.

use crate::{DoomNumber, Rank};

/// The length of the last doom number that has a [`Rank`].
pub(crate) const DIGITS: usize = 20;

/// The run of sixes that makes a number doomed. Once it is reached, it stays.
const DOOMED: usize = 3;

/// `ENDINGS[left][sixes]`: the ways to add `left` digits after a run of `sixes` and contain 666.
const ENDINGS: [[u128; DOOMED + 1]; DIGITS + 1] = {
    let mut endings = [[0, 0, 0, 1]; DIGITS + 1];
    let mut left = 1;
    while left <= DIGITS {
        // A six lengthens the run, and the nine other digits end it.
        let [none, one, two, doomed] = endings[left - 1];
        endings[left] = [9 * none + one, 9 * none + two, 9 * none + doomed, 10 * doomed];
        left += 1;
    }
    endings
};

/// The doom number at this place in the sequence. Takes time in proportion to the digits.
pub fn nth(rank: Rank) -> DoomNumber {
    let mut to_skip = u128::from(rank.get() - 1);
    let mut prefix = Prefix::EMPTY;
    for _ in 0..DIGITS {
        let mut digit = 0;
        while prefix.then(digit).count() <= to_skip {
            to_skip -= prefix.then(digit).count();
            digit += 1;
        }
        prefix = prefix.then(digit);
    }
    DoomNumber(prefix.value)
}

/// The place of this number in the sequence. Takes time in proportion to the digits.
pub fn rank(number: DoomNumber) -> Rank {
    let smaller: u128 = choices(number).map(|choice| choice.skipped).sum();
    Rank::new(smaller as u64 + 1).expect("a DoomNumber is at most the last one with a rank")
}

/// One digit of a doom number, seen as a choice.
pub(crate) struct Choice {
    /// The digits up to and including this one.
    pub prefix: Prefix,
    /// The doom numbers that agree before this digit, and have a smaller one here.
    pub skipped: u128,
}

/// The choices that lead to this number, padding included.
pub(crate) fn choices(number: DoomNumber) -> impl Iterator<Item = Choice> {
    (0..DIGITS as u32).rev().scan(Prefix::EMPTY, move |prefix, place| {
        let digit = (number.0 / 10_u128.pow(place) % 10) as u8;
        let skipped = (0..digit).map(|smaller| prefix.then(smaller).count()).sum();
        *prefix = prefix.then(digit);
        Some(Choice { prefix: *prefix, skipped })
    })
}

/// The first digits of a padded number.
#[derive(Clone, Copy)]
pub(crate) struct Prefix {
    pub value: u128,
    pub digits_left: usize,
    sixes: usize,
}

impl Prefix {
    const EMPTY: Self = Self { value: 0, digits_left: DIGITS, sixes: 0 };

    fn then(self, digit: u8) -> Self {
        let sixes = match (self.sixes, digit) {
            (DOOMED, _) => DOOMED,
            (sixes, 6) => sixes + 1,
            _ => 0,
        };
        Self {
            value: self.value * 10 + u128::from(digit),
            digits_left: self.digits_left - 1,
            sixes,
        }
    }

    /// How many doom numbers start this way.
    pub fn count(self) -> u128 {
        ENDINGS[self.digits_left][self.sixes]
    }
}
