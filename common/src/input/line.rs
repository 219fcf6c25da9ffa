//! One line of input, and errors that point into it.

use std::borrow::Cow;
use std::fmt::{self, Display};

use anyhow::{Error, anyhow};

#[derive(Default)]
pub(super) struct Line {
    pub bytes: Vec<u8>,
    pub number: usize,
}

impl Line {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    pub fn is_blank(&self) -> bool {
        // Most lines are settled by their first byte, without decoding the rest.
        self.bytes.iter().all(|&byte| !byte.is_ascii() || is_separator(byte.into()))
            && self.text().chars().all(is_separator)
    }

    pub fn error(&self, column: Option<usize>, cause: impl Display) -> Error {
        let line = self.number;
        // A file with bare CRs is one long line, and whatever else seems wrong follows from that.
        if self.bytes.trim_ascii_end().contains(&b'\r') {
            return anyhow!("line {line}: expected LF or CRLF line ends, found a bare CR");
        }
        anyhow!("{}: {cause}", Place { line, column })
    }
}

/// What may stand between numbers or cells. U+FEFF is a byte-order mark left in a string.
pub(super) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\u{feff}') || (symbol.is_whitespace() && symbol != '\r')
}

/// Lines and columns count from 1, as in an editor.
pub(super) struct Place {
    pub line: usize,
    pub column: Option<usize>,
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ", column {column}"))
    }
}
