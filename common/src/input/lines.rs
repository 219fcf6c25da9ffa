//! Splitting a stream into lines, and making errors that point into one.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use super::symbols::has_meaning;
use crate::text::quote;
use crate::{InputError, Phrase, phrase};

/// The most bytes in one line and the blank lines before it. This is what stops endless input.
const MAX_LINE: usize = 1 << 20;

/// The buffer starts small for a small input, and grows to save system calls on a large one.
const SMALL_BUFFER: usize = 1 << 10;
const LARGE_BUFFER: usize = 1 << 17;

/// The lines of a stream. Unlike [`io::BufRead::lines`], it lends each line and does not copy it.
pub(super) struct Lines<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// The part of the buffer that holds the current line.
    line: Range<usize>,
    /// The part that has come from the source, and lies after the current line.
    unread: Range<usize>,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { source, buffer: vec![0; SMALL_BUFFER], line: 0..0, unread: 0..0, number: 0 }
    }

    /// The line that was read last. At the end of the input it is empty.
    pub fn current(&self) -> Line<'_> {
        Line { bytes: self.buffer[self.line.clone()].trim_ascii_end(), number: self.number }
    }

    /// Moves to the next line that is not blank, and tells whether there is one.
    pub fn advance(&mut self) -> Result<bool, InputError> {
        let mut bytes_left = MAX_LINE;
        loop {
            self.take_line(bytes_left).map_err(|error| {
                InputError::new(phrase!(
                    "cannot read the input: {error}",
                    "입력을 읽을 수 없습니다: {error}"
                ))
            })?;
            if self.line.is_empty() {
                return Ok(false);
            }
            if self.line.len() > bytes_left {
                return Err(self.current().too_long());
            }
            if !self.current().is_blank() {
                return Ok(true);
            }
            bytes_left -= self.line.len();
        }
    }

    /// Takes bytes up to a newline or the end of the input, or until there are more than `most`.
    fn take_line(&mut self, most: usize) -> io::Result<()> {
        let mut length = 0;
        loop {
            let unread = &self.buffer[self.unread.clone()];
            if let Some(newline) = memchr::memchr(b'\n', &unread[length..]) {
                length += newline + 1;
                break;
            }
            length = unread.len();
            if length > most || self.read_more()? == 0 {
                break;
            }
        }
        self.line = self.unread.start..self.unread.start + length;
        self.unread.start = self.line.end;
        self.number += 1;
        Ok(())
    }

    /// Adds to the unread bytes, and tells how many it added.
    fn read_more(&mut self) -> io::Result<usize> {
        let size = self.buffer.len();
        if self.unread.end == size {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
            if size < LARGE_BUFFER || self.unread.len() == size {
                self.buffer.resize(2 * size, 0);
            }
        }
        loop {
            match self.source.read(&mut self.buffer[self.unread.end..]) {
                Ok(added) => {
                    self.unread.end += added;
                    return Ok(added);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}

/// One line, without the white space at its end.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub bytes: &'a [u8],
    pub number: usize,
}

impl<'a> Line<'a> {
    pub fn text(self) -> Cow<'a, str> {
        // The strict check is many times quicker, and only a line that we refuse fails it.
        match str::from_utf8(self.bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => String::from_utf8_lossy(self.bytes),
        }
    }

    /// An error in this line. If the file was saved in a way that we cannot read, then that is the
    /// real cause, and it replaces `message`.
    pub fn error(self, column: Option<usize>, message: Phrase) -> InputError {
        let error = if let Some(error) = self.encoding_error() {
            error
        } else if self.bytes.contains(&b'\r') {
            InputError::new(phrase!(
                "expected LF or CRLF line ends, found a bare CR",
                "줄바꿈은 LF 또는 CRLF여야 하는데 CR만 있습니다"
            ))
        } else {
            InputError::new(message).in_column(column)
        };
        error.on_line(self.number)
    }

    fn encoding_error(self) -> Option<InputError> {
        let start = self.bytes.utf8_chunks().next()?;
        let byte = start.invalid().first()?;
        let message = phrase!(
            "expected UTF-8 text, found the byte 0x{byte:X} (save the file as UTF-8)",
            "UTF-8이 아닌 바이트가 있습니다: 0x{byte:X} (파일을 UTF-8로 저장해 주세요)"
        );
        Some(InputError::new(message).in_column(Some(start.valid().chars().count() + 1)))
    }

    fn is_blank(self) -> bool {
        // Most lines are settled by their first byte, without decoding the rest.
        let has_ascii_meaning = |&byte: &u8| byte.is_ascii() && has_meaning(char::from(byte));
        !self.bytes.iter().any(has_ascii_meaning) && !self.text().chars().any(has_meaning)
    }

    fn too_long(self) -> InputError {
        // The line may be cut in the middle of a character, which is not a fault of its encoding.
        let text = self.text();
        let (most, found) = (MAX_LINE >> 20, quote(&text));
        let message = if self.is_blank() {
            phrase!(
                "expected a line within {most} MiB, found only blank space",
                "{most} MiB가 넘도록 공백만 이어집니다"
            )
        } else {
            phrase!(
                "expected a line within {most} MiB, found {found}",
                "한 줄이 {most} MiB를 넘습니다: {found}"
            )
        };
        Line { bytes: text.as_bytes(), ..self }.error(None, message)
    }
}
