//! The input of a problem that asks about one number.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, ensure};

use crate::input::{self, Reader};

/// A whole number from 1 to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Positive<const MAX: u64>(u64);

impl<const MAX: u64> Positive<MAX> {
    /// The greatest value.
    pub const MAX: Self = Self(MAX);

    /// Checks that `value` is in range.
    pub fn new(value: u64) -> Result<Self> {
        ensure!((1..=MAX).contains(&value), "expected a number from 1 to {MAX}, found {value}");
        Ok(Self(value))
    }

    /// Reads a line that holds just this number.
    pub fn read(reader: &mut Reader) -> Result<Self> {
        reader.numbers([("N", 1..=MAX)]).map(|[value]| Self(value))
    }

    /// The plain number.
    pub const fn get(self) -> u64 {
        self.0
    }
}

impl<const MAX: u64> FromStr for Positive<MAX> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        input::parse(text.as_bytes(), Self::read)
    }
}

impl<const MAX: u64> fmt::Display for Positive<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
