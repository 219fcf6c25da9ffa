//! Lines of whole numbers.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::Result;

use super::Reader;
use super::line::is_separator;
use crate::Size;
use crate::text::quote;

impl Reader<'_> {
    /// Reads a line of exactly these numbers, each given by its name and its range.
    pub fn numbers<T, const N: usize>(
        &mut self,
        wanted: [(&str, RangeInclusive<T>); N],
    ) -> Result<[T; N]>
    where
        T: Copy + Default + Display + FromStr + PartialOrd,
    {
        let end = if self.advance()? { "the end of the line" } else { "the end of the input" };
        let text = self.line.text();
        let refuse = |expected: &str, field: Option<(usize, &str)>| {
            let found = field.map_or(end.to_owned(), |(_, field)| quote(field));
            let grouped = fields(&text).count() > N && has_thousands_comma(&text);
            let hint = if grouped { " (write numbers without thousands separators)" } else { "" };
            let column = field.map(|(column, _)| column);
            self.line.error(column, format!("expected {expected}, found {found}{hint}"))
        };

        let mut fields = fields(&text);
        let mut numbers = [T::default(); N];
        for (number, (name, range)) in numbers.iter_mut().zip(wanted) {
            let field = fields.next();
            *number = field
                .and_then(|(_, digits)| digits.parse().ok())
                .filter(|value| range.contains(value))
                .ok_or_else(|| {
                    let (least, most) = range.into_inner();
                    refuse(&format!("{name}, a whole number from {least} to {most}"), field)
                })?;
        }
        match fields.next() {
            None => Ok(numbers),
            extra => Err(refuse(end, extra)),
        }
    }

    /// Reads a line that gives the height and width of a grid.
    pub fn size(&mut self, sides: RangeInclusive<usize>) -> Result<Size> {
        let [rows, cols] = self.numbers([("the height", sides.clone()), ("the width", sides)])?;
        Ok(Size::new(rows, cols))
    }
}

/// The pieces between separators, each with the column where it starts.
fn fields(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let placed = text.split(is_separator).scan(1, |next_column, field| {
        let column = *next_column;
        *next_column += field.chars().count() + 1;
        Some((column, field))
    });
    placed.filter(|(_, field)| !field.is_empty())
}

fn has_thousands_comma(text: &str) -> bool {
    text.split(',').skip(1).any(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() == 3)
}
