//! How many tilts are allowed.

use std::str::FromStr;

use common::text::quote;
use common::{InputError, phrase};

/// The most tilts that a solution may take. The default is the judge's 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// This many or fewer.
    AtMost(usize),
    /// Any number, as in BOJ 15653.
    Unlimited,
}

impl Limit {
    /// Whether a solution of this many tilts is short enough.
    pub(crate) fn allows(self, tilts: usize) -> bool {
        match self {
            Self::AtMost(most) => tilts <= most,
            Self::Unlimited => true,
        }
    }
}

impl Default for Limit {
    fn default() -> Self {
        Self::AtMost(10)
    }
}

impl FromStr for Limit {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if text == "unlimited" {
            return Ok(Self::Unlimited);
        }
        text.parse().map(Self::AtMost).map_err(|_| {
            let found = quote(text);
            InputError::new(phrase!(
                "expected a number of tilts or 'unlimited', found {found}",
                "기울이기 횟수나 'unlimited'를 써야 합니다. 입력된 값: {found}"
            ))
        })
    }
}
