//! A member of the sequence, and the two ways between it and its place.

use std::fmt;
use std::str::FromStr;

use common::input::{self, Reader};
use common::{InputError, Text, phrase};

use crate::digits::{Rank, choices, number_at};

/// The doom number at this place in the sequence. The time is in proportion to the digits.
pub fn nth(rank: Rank) -> DoomNumber {
    DoomNumber(number_at(rank))
}

/// The place of this number in the sequence. The time is in proportion to the digits.
pub fn rank(number: DoomNumber) -> Rank {
    let smaller: u128 = choices(number.0).iter().map(|choice| choice.skipped).sum();
    Rank::new(smaller as u64 + 1).expect("every DoomNumber has a rank")
}

/// A number that contains 666 and has a [`Rank`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoomNumber(u128);

impl DoomNumber {
    /// Checks that `value` is in the sequence.
    ///
    /// # Errors
    ///
    /// Fails if `value` does not contain 666, or is greater than the 10^18th number that does.
    pub fn new(value: u128) -> Result<Self, InputError> {
        let last = number_at(Rank::MAX);
        if value > last {
            return Err(InputError::new(phrase!(
                "expected a number up to {last}, found {value}",
                "{last} 이하여야 합니다. 입력된 값: {value}"
            )));
        }
        if !value.to_string().contains("666") {
            return Err(InputError::new(phrase!(
                "expected a number with 666 in it, found {value}",
                "666이 들어가는 수여야 합니다. 입력된 값: {value}"
            )));
        }
        Ok(Self(value))
    }

    /// The plain number.
    pub const fn get(self) -> u128 {
        self.0
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut numbers = reader.numbers()?;
        let value = numbers
            .take(Text::new("the number to rank", "순서를 구할"), 666..=number_at(Rank::MAX))?;
        numbers.end()?;
        Self::new(value).map_err(|error| error.on_line(reader.line_number()))
    }
}

impl FromStr for DoomNumber {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        input::parse(text.as_bytes(), Self::read)
    }
}

impl fmt::Display for DoomNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
