//! The fast solver: choose the answer one digit at a time (digit DP).
//!
//! The textbook solution counts upward and tests every number. That is fine for N = 10,000, but the
//! answer for N = 10^18 has 20 digits, and nobody can count that far.
//!
//! So find the answer as you find a word in a dictionary. Pad every number with zeros to 20 digits.
//! If fewer than N doom numbers start with 0, skip them all and try 1, and so on. When the first
//! digit is settled, do the same for the second.
//!
//! That needs the count of the doom numbers that start with some digits. It depends on just two
//! things: how many digits are left, and how many sixes are at the end of the start. So one small
//! table holds every count:
//!
//! ```text
//!   digits left   after no six   after 6   after 66   after 666
//!        0              0            0         0            1
//!        1              0            0         1           10
//!        2              0            1        10          100
//!        3              1           10       100         1000
//! ```
//!
//! Take N = 7, with four digits. Each of `0___` to `5___` has 1 doom number, so we skip those six.
//! `6___` has 10, and we want the first of them. `60__` to `65__` have none, and `66__` has 10. In
//! the same way we reach `666_`, and then `6660`.

use common::Positive;

/// A place in the sequence, from 1 to 10^18.
pub type Rank = Positive<1_000_000_000_000_000_000>;

/// The length of the last doom number that has a [`Rank`].
const DIGITS: usize = 20;

/// The run of sixes that makes a doom number. Once it is reached, later digits do not undo it.
const DOOMED: usize = 3;

/// `ENDINGS[left][sixes]` is the table above: the ways to add `left` digits after a run of `sixes`,
/// so that the whole contains 666. The compiler fills it in.
const ENDINGS: [[u128; DOOMED + 1]; DIGITS + 1] = {
    let mut endings = [[0, 0, 0, 1]; DIGITS + 1];
    let mut left = 1;
    while left <= DIGITS {
        // A six makes the run longer, and the nine other digits end it.
        let [none, one, two, doomed] = endings[left - 1];
        endings[left] = [9 * none + one, 9 * none + two, 9 * none + doomed, 10 * doomed];
        left += 1;
    }
    endings
};

/// The doom number at this place in the sequence.
pub(crate) fn number_at(rank: Rank) -> u128 {
    // This many doom numbers start with `prefix` and are smaller than the one that we want.
    let mut to_skip = u128::from(rank.get() - 1);
    let mut prefix = Prefix::EMPTY;
    for _ in 0..DIGITS {
        // Try 0, 1, 2 and so on. While all the numbers that go on with this digit are too small,
        // skip them at once.
        let mut digit = 0;
        while prefix.then(digit).count() <= to_skip {
            to_skip -= prefix.then(digit).count();
            digit += 1;
        }
        // The answer is among the numbers that go on with this digit.
        prefix = prefix.then(digit);
    }
    prefix.value
}

/// One digit of a doom number, seen as a choice.
pub(crate) struct Choice {
    /// The digits up to and including this one.
    pub prefix: Prefix,
    /// How many doom numbers have the same digits before this one, and a smaller digit here.
    pub skipped: u128,
}

/// The choices that lead to this number, with the zeros in front of it.
pub(crate) fn choices(number: u128) -> Vec<Choice> {
    let mut choices = Vec::with_capacity(DIGITS);
    let mut prefix = Prefix::EMPTY;
    for place in (0..DIGITS as u32).rev() {
        let digit = (number / 10_u128.pow(place) % 10) as u8;
        let skipped = (0..digit).map(|smaller| prefix.then(smaller).count()).sum();
        prefix = prefix.then(digit);
        choices.push(Choice { prefix, skipped });
    }
    choices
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

    /// These digits, and then one more.
    fn then(self, digit: u8) -> Self {
        let sixes = if self.sixes == DOOMED {
            DOOMED
        } else if digit == 6 {
            self.sixes + 1
        } else {
            0
        };
        let value = self.value * 10 + u128::from(digit);
        Self { value, digits_left: self.digits_left - 1, sixes }
    }

    /// How many doom numbers start this way.
    pub fn count(self) -> u128 {
        ENDINGS[self.digits_left][self.sixes]
    }
}
