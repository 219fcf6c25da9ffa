//! The input of a problem that asks about one number.

use std::fmt;
use std::str::FromStr;

use crate::input::{self, Reader};
use crate::{InputError, Text, phrase};

/// A whole number from 1 to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Positive<const MAX: u64>(u64);

impl<const MAX: u64> Positive<MAX> {
    /// The greatest value.
    pub const MAX: Self = Self(MAX);

    /// Checks that `value` is in range.
    ///
    /// # Errors
    ///
    /// Fails if `value` is 0 or greater than `MAX`.
    pub fn new(value: u64) -> Result<Self, InputError> {
        if !(1..=MAX).contains(&value) {
            let message = phrase!(
                "expected a number from 1 to {MAX}, found {value}",
                "1 이상 {MAX} 이하여야 합니다. 입력된 값: {value}"
            );
            return Err(InputError::new(message));
        }
        Ok(Self(value))
    }

    /// The plain number.
    pub const fn get(self) -> u64 {
        self.0
    }
}

impl Reader<'_> {
    /// Reads a line that holds just N.
    ///
    /// # Errors
    ///
    /// Fails on any other line, or if N is not from 1 to `MAX`.
    pub fn positive<const MAX: u64>(&mut self) -> Result<Positive<MAX>, InputError> {
        let mut numbers = self.numbers()?;
        let value = numbers.take(Text::new("N", "N"), 1..=MAX)?;
        numbers.end()?;
        Positive::new(value)
    }
}

impl<const MAX: u64> FromStr for Positive<MAX> {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        input::parse(text.as_bytes(), |reader| reader.positive())
    }
}

impl<const MAX: u64> fmt::Display for Positive<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
