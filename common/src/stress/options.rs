//! A case's options, as a reference reads them: without the solver's parser or its types.

use anyhow::{Result, bail};

use super::case::Case;

/// The words that the reference has not taken yet.
pub struct Options<'a>(Vec<&'a str>);

impl<'a> Options<'a> {
    pub fn of(case: &'a Case) -> Self {
        Self(case.options.iter().flat_map(|word| word.splitn(2, '=')).collect())
    }

    /// Takes an option that has no value, and tells whether it was there.
    pub fn flag(&mut self, name: &str) -> bool {
        let was_there = self.0.contains(&name);
        self.0.retain(|&word| word != name);
        was_there
    }

    /// Takes an option, and returns its value.
    pub fn value(&mut self, name: &str) -> Option<&'a str> {
        let place = self.0.windows(2).position(|pair| pair[0] == name)?;
        self.0.remove(place);
        Some(self.0.remove(place))
    }

    /// Fails on an option that is left, because the reference would answer another question.
    pub fn end(self) -> Result<()> {
        match self.0.first() {
            Some(word) => bail!("The check in src/stress does not know the option {word}."),
            None => Ok(()),
        }
    }
}
