//! Reads input a line at a time. It forgives how a file was saved, and names the place of a fault.

mod lines;
mod numbers;
mod rows;
mod symbols;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::text::quote;
use crate::{InputError, phrase};
use lines::Lines;
pub use numbers::Numbers;
pub use rows::{Legend, Row};

/// Reads the file with `read`. The path `-` means standard input.
///
/// # Errors
///
/// Fails if the file cannot be read, or as [`parse`] does.
pub fn load<T>(
    path: &Path,
    read: impl FnOnce(&mut Reader) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let source: Box<dyn Read> = if path.as_os_str() != "-" {
        Box::new(open(path)?)
    } else if io::stdin().is_terminal() {
        // Someone who types wants the answer after the last line. The decoder would wait for three
        // bytes, and the check for extra lines would wait for Ctrl-D.
        return read(&mut Reader::new(&mut io::stdin().lock()));
    } else {
        Box::new(io::stdin().lock())
    };
    parse(source, read)
}

fn open(path: &Path) -> Result<File, InputError> {
    let name = path.display();
    if path.is_dir() {
        return Err(InputError::new(phrase!(
            "cannot read {name}: it is a folder",
            "폴더는 읽을 수 없습니다: {name}"
        )));
    }
    File::open(path).map_err(|error| {
        InputError::new(phrase!(
            "cannot read {name}: {error}",
            "{name} 파일을 읽을 수 없습니다: {error}"
        ))
    })
}

/// Reads all of `source` with `read`.
///
/// # Errors
///
/// Fails if `read` fails, or if it leaves a line that is not blank.
pub fn parse<T>(
    source: impl Read,
    read: impl FnOnce(&mut Reader) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let mut text = decode(source);
    let mut reader = Reader::new(&mut text);
    let value = read(&mut reader)?;
    if reader.lines.advance()? {
        let extra = reader.lines.current();
        let found = quote(&extra.text());
        let message = phrase!(
            "expected the end of the input, found {found}",
            "입력이 끝나야 하는데 내용이 더 있습니다: {found}"
        );
        return Err(extra.error(None, message));
    }
    Ok(value)
}

/// Turns saved bytes into UTF-8, going by their byte-order mark if they have one.
pub fn decode(source: impl Read) -> impl Read {
    // Only UTF-16 goes through this buffer. Clearing a large one would slow every small input.
    let buffer = [0; 1024];
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build_with_buffer(source, buffer)
        .expect("the buffer can hold a character")
}

/// Reads an input as lines of [numbers](Self::numbers) and [rows of a grid](Self::grid).
pub struct Reader<'a> {
    lines: Lines<'a>,
    /// The cells of the row that was read last. All the rows share this space.
    cells: Vec<u8>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a mut dyn Read) -> Self {
        Self { lines: Lines::new(source), cells: Vec::new() }
    }

    /// The number of the line that was read last, for [`InputError::on_line`].
    pub fn line_number(&self) -> usize {
        self.lines.current().number
    }
}
