//! The one error of parsing an input, or of building one in code.

use std::fmt;

use crate::{Phrase, phrase};

/// Why an input was refused, and where.
///
/// It prints as one line, such as `line 4, column 7: expected one of 0 1, found '2'`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: Option<usize>,
    column: Option<usize>,
    message: Phrase,
}

impl InputError {
    /// An error that has no place in a text.
    pub fn new(message: Phrase) -> Self {
        Self { line: None, column: None, message }
    }

    /// The same error, placed on a line.
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn in_column(self, column: Option<usize>) -> Self {
        Self { column, ..self }
    }

    /// The line, counted from 1. An input that was built in code has none.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column, in characters and counted from 1, if the fault is at one place in the line.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// What was expected and what was found, without the place.
    pub fn message(&self) -> &str {
        &self.message.en
    }

    pub(crate) fn with_its_place(&self) -> Phrase {
        let Phrase { en, ko } = &self.message;
        match (self.line, self.column) {
            (Some(line), Some(column)) => phrase!(
                "line {line}, column {column}: {en}",
                "{line}번째 줄 {column}번째 글자: {ko}"
            ),
            (Some(line), None) => phrase!("line {line}: {en}", "{line}번째 줄: {ko}"),
            (None, _) => self.message.clone(),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_its_place().fmt(f)
    }
}

impl std::error::Error for InputError {}
