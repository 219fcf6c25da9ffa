//! How many tilts are allowed.

use std::str::FromStr;

use anyhow::{Error, Result, anyhow};
use common::text::quote;

/// The most tilts that a solution may take. The default is the judge's 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// This many or fewer.
    AtMost(usize),
    /// Any number, as in BOJ 15653.
    Unlimited,
}

impl Limit {
    /// The limit as a number. No search lasts for `usize::MAX` tilts.
    pub(crate) fn tilts(self) -> usize {
        match self {
            Self::AtMost(tilts) => tilts,
            Self::Unlimited => usize::MAX,
        }
    }
}

impl Default for Limit {
    fn default() -> Self {
        Self::AtMost(10)
    }
}

impl FromStr for Limit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "unlimited" => Ok(Self::Unlimited),
            _ => text.parse().map(Self::AtMost).map_err(|_| {
                anyhow!("expected a number of tilts or 'unlimited', found {}", quote(text))
            }),
        }
    }
}
