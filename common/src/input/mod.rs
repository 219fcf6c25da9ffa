//! Reads input a line at a time, forgiving how it was saved and naming the place of any fault.

mod line;
mod numbers;
mod rows;

use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};

use anyhow::{Error, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::text::quote;
use line::{Line, Place};
pub use rows::{Legend, Row};

/// The most bytes in one line and the blank lines before it. This is what stops endless input.
const MAX_LINE: u64 = 1 << 20;

/// Reads all of `source` with `read`, and refuses anything left over.
pub fn parse<T>(
    mut source: impl BufRead,
    read: impl FnOnce(&mut Reader) -> Result<T>,
) -> Result<T> {
    let mut reader = Reader::new(&mut source);
    let value = read(&mut reader)?;
    if reader.advance()? {
        let found = quote(&reader.line.text());
        return Err(reader
            .line
            .error(None, format!("expected the end of the input, found {found}")));
    }
    Ok(value)
}

/// Turns saved bytes into UTF-8, going by their byte-order mark if they have one.
pub fn decode(source: impl Read) -> impl BufRead {
    // The large buffer saves system calls and is never cleared. The decoder needs the other two
    // cleared, which would be most of the work on a small input if they were large too.
    let source = BufReader::with_capacity(1 << 16, source);
    let decoder = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build_with_buffer(source, [0; 1 << 10])
        .expect("the buffer can hold a character");
    BufReader::with_capacity(1 << 11, decoder)
}

/// A stream of UTF-8 lines. It holds one line at a time, and never reads ahead of what is asked.
pub struct Reader<'a> {
    source: &'a mut dyn BufRead,
    line: Line,
    /// The current line without its separators, when it is a row of a grid.
    cells: Vec<u8>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(source: &'a mut dyn BufRead) -> Self {
        Self { source, line: Line::default(), cells: Vec::new() }
    }

    /// The place of the line read last, such as `line 4`, to use as an error's context.
    pub fn place(&self) -> impl Display + Send + Sync + use<> {
        Place { line: self.line.number, column: None }
    }

    /// Moves to the next line that is not blank, and tells whether there is one.
    fn advance(&mut self) -> Result<bool> {
        let mut budget = MAX_LINE;
        loop {
            let Line { bytes, number } = &mut self.line;
            bytes.clear();
            *number += 1;
            let length = self.source.take(budget + 1).read_until(b'\n', bytes)? as u64;
            if length == 0 {
                return Ok(false);
            }
            bytes.truncate(bytes.trim_ascii_end().len());
            budget = budget.checked_sub(length).ok_or_else(|| too_long(&self.line))?;
            if !self.line.is_blank() {
                return Ok(true);
            }
        }
    }
}

fn too_long(line: &Line) -> Error {
    let found = if line.is_blank() { "only blank space".to_owned() } else { quote(&line.text()) };
    line.error(None, format!("expected a line within {} MiB, found {found}", MAX_LINE >> 20))
}
