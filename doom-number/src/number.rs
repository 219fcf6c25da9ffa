//! The two kinds of input: a place in the sequence, and a member of it.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use common::Positive;
use common::input::{self, Reader};

use crate::nth;

/// A place in the sequence, from 1 to 10^18.
pub type Rank = Positive<1_000_000_000_000_000_000>;

/// A number that contains 666 and has a [`Rank`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoomNumber(pub(crate) u128);

impl DoomNumber {
    /// Checks that `value` contains 666, and is no greater than the 10^18th number that does.
    pub fn new(value: u128) -> Result<Self> {
        let last = nth(Rank::MAX);
        ensure!(value <= last.0, "expected a number up to {last}, found {value}");
        ensure!(
            value.to_string().contains("666"),
            "expected a number with 666 in it, found {value}"
        );
        Ok(Self(value))
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let [value] = reader.numbers([("the number to rank", 666..=nth(Rank::MAX).0)])?;
        Self::new(value).context(reader.place())
    }

    /// The plain number.
    pub const fn get(self) -> u128 {
        self.0
    }
}

impl FromStr for DoomNumber {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        input::parse(text.as_bytes(), Self::read)
    }
}

impl fmt::Display for DoomNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
