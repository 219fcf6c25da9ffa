//! Lines of whole numbers.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use super::Reader;
use super::lines::Line;
use super::symbols::{FULL_WIDTH_ADVICE, has_meaning, has_no_width, is_full_width, is_separator};
use crate::text::quote;
use crate::{InputError, Phrase, Size, Text, phrase};

impl Reader<'_> {
    /// Starts a line of numbers. [`Numbers::take`] reads each, and [`Numbers::end`] ends the line.
    ///
    /// # Errors
    ///
    /// Fails if the line cannot be read, or is longer than 1 MiB.
    pub fn numbers(&mut self) -> Result<Numbers<'_>, InputError> {
        self.lines.advance()?;
        let line = self.lines.current();
        Ok(Numbers { line, text: line.text(), position: 0 })
    }

    /// Reads a line that holds just the height and the width of a grid.
    ///
    /// # Errors
    ///
    /// Fails on any other line, or on a side that is not in `sides`.
    pub fn size(&mut self, sides: RangeInclusive<usize>) -> Result<Size, InputError> {
        let mut numbers = self.numbers()?;
        let rows = numbers.take(Text::new("the height", "세로 크기"), sides.clone())?;
        let cols = numbers.take(Text::new("the width", "가로 크기"), sides)?;
        numbers.end()?;
        Ok(Size::new(rows, cols))
    }
}

/// A line of numbers that is being read from left to right.
pub struct Numbers<'a> {
    line: Line<'a>,
    text: Cow<'a, str>,
    /// How many bytes of the text have been taken.
    position: usize,
}

impl Numbers<'_> {
    /// Reads the next number. A message calls it by its `name`.
    ///
    /// # Errors
    ///
    /// Fails if the line has ended, or if the next word is not a number in `range`.
    pub fn take<T>(&mut self, name: Text, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: Display + FromStr + PartialOrd,
    {
        let word = self.next_word();
        if let Some(word) = word.clone()
            && let Some(number) = parse(&self.text[word])
            && range.contains(&number)
        {
            return Ok(number);
        }
        let (Text { en, ko }, (least, most)) = (name, range.into_inner());
        let Some(word) = word else {
            let message = if self.text.is_empty() {
                phrase!(
                    "expected {en}, a whole number from {least} to {most}, found the end of the input",
                    "{ko} 값({least} 이상 {most} 이하의 정수)이 와야 하는데 입력이 끝났습니다"
                )
            } else {
                phrase!(
                    "expected {en}, a whole number from {least} to {most}, found the end of the line",
                    "{ko} 값({least} 이상 {most} 이하의 정수)이 와야 하는데 줄이 끝났습니다"
                )
            };
            return Err(self.line.error(None, message));
        };
        let found = quote(&self.text[word.clone()]);
        Err(self.error(
            word,
            phrase!(
                "expected {en}, a whole number from {least} to {most}, found {found}",
                "{ko} 값은 {least} 이상 {most} 이하의 정수여야 합니다. 입력된 값: {found}"
            ),
        ))
    }

    /// Checks that the line is over.
    ///
    /// # Errors
    ///
    /// Fails if it has another word.
    pub fn end(mut self) -> Result<(), InputError> {
        let Some(extra) = self.next_word() else { return Ok(()) };
        let found = quote(&self.text[extra.clone()]);
        Err(self.error(
            extra,
            phrase!(
                "expected the end of the line, found {found}",
                "줄이 끝나야 하는데 값이 더 있습니다: {found}"
            ),
        ))
    }

    fn next_word(&mut self) -> Option<Range<usize>> {
        let start = self.position + self.text[self.position..].find(has_meaning)?;
        let rest = &self.text[start..];
        self.position = start + rest.find(is_separator).unwrap_or(rest.len());
        Some(start..self.position)
    }

    fn error(&self, word: Range<usize>, mut message: Phrase) -> InputError {
        let column = self.text[..word.start].chars().count() + 1;
        if self.text[word].contains(is_full_width) {
            message = message.with_hint(FULL_WIDTH_ADVICE);
        } else if has_thousands_comma(&self.text) {
            message = message.with_hint(Text::new(
                "write numbers without thousands separators",
                "천 단위 쉼표 없이 써 주세요",
            ));
        }
        self.line.error(Some(column), message)
    }
}

fn parse<T: FromStr>(word: &str) -> Option<T> {
    if word.is_ascii() { word.parse().ok() } else { word.replace(has_no_width, "").parse().ok() }
}

/// Whether some comma has exactly three digits after it.
fn has_thousands_comma(text: &str) -> bool {
    text.split(',').skip(1).any(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() == 3)
}
