//! Lines that are rows of a grid.

use std::fmt::Display;

use anyhow::{Error, Result};

use super::Reader;
use super::line::{Line, is_separator};
use crate::Size;
use crate::text::{count, printable};

/// The symbols that a grid is written in.
pub struct Legend<const N: usize> {
    /// Every symbol, in ASCII. Letters are upper case here, and either case in the input.
    pub symbols: [u8; N],
    /// Characters that people type by mistake, each with the advice to give.
    pub hints: &'static [(char, &'static str)],
}

/// A row of the right length, made of known symbols.
pub struct Row<'a> {
    line: &'a Line,
    cells: &'a [u8],
    index: usize,
}

impl Row<'_> {
    /// Which row this is, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// One symbol for each column.
    pub fn cells(&self) -> &[u8] {
        self.cells
    }

    /// An error that points at the cell in column `col` of the grid.
    pub fn error(&self, col: usize, cause: impl Display) -> Error {
        let column = symbols(&self.line.text()).nth(col).map(|(column, _)| column);
        self.line.error(column, cause)
    }
}

impl Reader<'_> {
    /// Reads row `index` (from 0) of a grid, with its cells joined or separated.
    pub fn row<const N: usize>(
        &mut self,
        index: usize,
        size: Size,
        legend: &Legend<N>,
    ) -> Result<Row<'_>> {
        let number = index + 1;
        if !self.advance()? {
            let cause =
                format!("expected row {number} of {}, found the end of the input", size.rows);
            return Err(self.line.error(None, cause));
        }
        if !self.split_plain_row(size.cols, legend) {
            self.cells = self.split_any_row(legend)?;
        }
        if self.cells.len() != size.cols {
            let cells = count(self.cells.len(), "cell");
            return Err(self
                .line
                .error(None, format!("row {number} has {cells}, expected {}", size.cols)));
        }
        Ok(Row { line: &self.line, cells: &self.cells, index })
    }

    /// The short cut for rows of plain ASCII with nothing wrong in them. When the cells are joined,
    /// or have one separator throughout, its loops compile to vector instructions.
    fn split_plain_row<const N: usize>(&mut self, cols: usize, legend: &Legend<N>) -> bool {
        self.cells.clear();
        match self.line.bytes.as_chunks() {
            _ if self.line.bytes.len() == cols => self.cells.extend_from_slice(&self.line.bytes),
            (pairs @ &[[_, gap], ..], &[last]) if is_ascii_separator(gap) => {
                // With the right gap this leaves the cell's symbol; with any other, no symbol.
                let cell =
                    |&pair| (u16::from_le_bytes(pair) ^ (u16::from(gap) << 8)).min(255) as u8;
                self.cells.extend(pairs.iter().map(cell));
                self.cells.push(last);
            }
            _ => {
                self.cells.extend(self.line.bytes.iter().filter(|&&byte| !is_ascii_separator(byte)))
            }
        }
        let is_known =
            |cell| legend.symbols.iter().fold(false, |any, &symbol| any | (symbol == cell));
        self.cells.iter().fold(true, |all, &cell| all & is_known(cell))
    }

    fn split_any_row<const N: usize>(&self, legend: &Legend<N>) -> Result<Vec<u8>> {
        let cell = |(column, symbol): (usize, char)| {
            u8::try_from(symbol.to_ascii_uppercase())
                .ok()
                .filter(|cell| legend.symbols.contains(cell))
                .ok_or_else(|| self.line.error(Some(column), legend.complaint(symbol)))
        };
        symbols(&self.line.text()).map(cell).collect()
    }
}

impl<const N: usize> Legend<N> {
    fn complaint(&self, symbol: char) -> String {
        let known = self.symbols.map(|known| char::from(known).to_string()).join(" ");
        let hint = self.hints.iter().find(|&&(mistyped, _)| mistyped == symbol);
        let hint = hint.map_or(String::new(), |(_, advice)| format!(" ({advice})"));
        format!("expected one of {known}, found '{}'{hint}", printable(&symbol.to_string(), 20))
    }
}

/// The characters that are not separators, each with its column.
fn symbols(text: &str) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(text.chars()).filter(|&(_, symbol)| !is_separator(symbol))
}

fn is_ascii_separator(byte: u8) -> bool {
    byte.is_ascii() && is_separator(byte.into())
}
