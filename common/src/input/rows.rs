//! Lines that are rows of a grid.

use super::Reader;
use super::lines::Line;
use super::symbols::{FULL_WIDTH_ADVICE, PLAIN_SEPARATORS, has_meaning, is_full_width};
use crate::text::{count, printable};
use crate::{BitSet, Grid, InputError, Phrase, Size, Text, Walls, phrase};

/// The symbols that a grid is written in.
pub struct Legend<const N: usize> {
    /// Every symbol, in ASCII. Letters are upper case here, and either case in the input.
    pub symbols: [u8; N],
    /// Characters that people type by mistake, each with the advice to give.
    pub hints: &'static [(char, Text)],
}

/// A row of the right length, made of known symbols.
pub struct Row<'a> {
    /// Which row this is, from 0.
    pub index: usize,
    /// One symbol for each column.
    pub cells: &'a [u8],
    line: Line<'a>,
}

impl Row<'_> {
    /// An error that points at the cell in column `col` of the grid.
    pub fn error(&self, col: usize, message: Phrase) -> InputError {
        let text = self.line.text();
        let mut cells = (1..).zip(text.chars()).filter(|&(_, symbol)| has_meaning(symbol));
        self.line.error(cells.nth(col).map(|(column, _)| column), message)
    }

    fn check_border(&self, size: Size, wall: u8) -> Result<(), InputError> {
        let is_gap = |&col: &usize| self.cells[col] != wall;
        let gap = if self.index == 0 || self.index == size.rows - 1 {
            (0..size.cols).find(is_gap)
        } else {
            [0, size.cols - 1].into_iter().find(is_gap)
        };
        let Some(col) = gap else { return Ok(()) };
        let (wall, found) = (char::from(wall), char::from(self.cells[col]));
        Err(self.error(
            col,
            phrase!(
                "the border has a gap: expected '{wall}', found '{found}'",
                "테두리는 모두 벽('{wall}')이어야 합니다. 입력된 값: '{found}'"
            ),
        ))
    }
}

impl Reader<'_> {
    /// Reads a grid of single symbols, which needs no border. The cells of a row may be joined or
    /// separated.
    ///
    /// # Errors
    ///
    /// Fails on a missing row, a row of another length, or an unknown symbol.
    pub fn grid<const N: usize>(
        &mut self,
        size: Size,
        legend: &Legend<N>,
    ) -> Result<Grid<u8>, InputError> {
        let mut cells = Vec::new();
        for index in 0..size.rows {
            cells.extend(self.row(index, size, legend)?.cells);
        }
        Ok(Grid::from_fn(size, |point| cells[point.row * size.cols + point.col]))
    }

    /// Reads a grid that has `wall` all round, and shows each row to `inspect`. The cells of a row
    /// may be joined or separated.
    ///
    /// # Errors
    ///
    /// Fails on a missing row, a row of another length, an unknown symbol, a gap in the border, or
    /// an error from `inspect`.
    pub fn walls<const N: usize>(
        &mut self,
        size: Size,
        legend: &Legend<N>,
        wall: u8,
        mut inspect: impl FnMut(&Row) -> Result<(), InputError>,
    ) -> Result<Walls, InputError> {
        let mut bits = BitSet::default();
        for index in 0..size.rows {
            let row = self.row(index, size, legend)?;
            row.check_border(size, wall)?;
            inspect(&row)?;
            bits.push_row(row.cells, wall);
        }
        Ok(Walls::from_bits(size, bits))
    }

    fn row<const N: usize>(
        &mut self,
        index: usize,
        size: Size,
        legend: &Legend<N>,
    ) -> Result<Row<'_>, InputError> {
        let has_line = self.lines.advance()?;
        let (line, number, Size { rows, cols }) = (self.lines.current(), index + 1, size);
        if !has_line {
            return Err(line.error(
                None,
                phrase!(
                    "expected row {number} of {rows}, found the end of the input",
                    "{rows}개 행 중 {number}번째 행이 와야 하는데 입력이 끝났습니다"
                ),
            ));
        }

        self.cells.resize(size.cols, 0);
        if !(split_evenly(line.bytes, &mut self.cells) && legend.knows_all(&self.cells)) {
            self.cells = legend.split_any(line)?;
        }
        if self.cells.len() != size.cols {
            let (found, cells) = (self.cells.len(), count(self.cells.len(), "cell"));
            let message = phrase!(
                "row {number} has {cells}, expected {cols}",
                "{number}번째 행은 {cols}칸이어야 하는데 {found}칸입니다"
            );
            return Err(line.error(None, message));
        }
        Ok(Row { index, cells: &self.cells, line })
    }
}

/// The short cut for a row whose cells are all the same distance apart, as in `010`, `0 1 0` and
/// `0, 1, 0`. It fills `cells`, and tells whether all the other bytes are separators.
///
/// No loop here or in [`Legend::knows_all`] stops early. That lets the compiler work on 16 bytes
/// at once, which makes a large room many times quicker to read.
fn split_evenly(bytes: &[u8], cells: &mut [u8]) -> bool {
    let is_separator = |byte: u8| is_among(byte, PLAIN_SEPARATORS);
    let first = bytes.iter().position(|&byte| !is_separator(byte)).unwrap_or(0);
    let last = bytes.iter().rposition(|&byte| !is_separator(byte)).unwrap_or(0);
    let [cells @ .., last_cell] = cells else { return false };
    *last_cell = bytes[last];

    let bytes = &bytes[first..last];
    let distance = bytes.len() / cells.len().max(1);
    if distance == 0 || bytes.len() != distance * cells.len() {
        return false;
    }
    match distance {
        1 => {
            cells.copy_from_slice(bytes);
            true
        }
        2 => {
            let gap = bytes[1];
            let mut differences = 0;
            for (cell, &pair) in cells.iter_mut().zip(bytes.as_chunks().0) {
                let pair = u16::from_le_bytes(pair);
                *cell = pair as u8;
                differences |= pair ^ (u16::from(gap) << 8);
            }
            is_separator(gap) && differences >> 8 == 0
        }
        _ => {
            for (cell, group) in cells.iter_mut().zip(bytes.chunks_exact(distance)) {
                *cell = group[0];
            }
            // Counting in bytes is quicker than in words, and 240 cannot overflow one.
            let count = |part: &[u8]| part.iter().map(|&it| u8::from(is_separator(it))).sum::<u8>();
            let separators: usize = bytes.chunks(240).map(|part| usize::from(count(part))).sum();
            separators == bytes.len() - cells.len()
        }
    }
}

fn is_among<const N: usize>(byte: u8, choices: [u8; N]) -> bool {
    choices.into_iter().fold(false, |found, choice| found | (choice == byte))
}

impl<const N: usize> Legend<N> {
    fn knows_all(&self, cells: &[u8]) -> bool {
        cells.iter().fold(true, |all, &cell| all & is_among(cell, self.symbols))
    }

    /// The cells of any row, one character at a time.
    fn split_any(&self, line: Line) -> Result<Vec<u8>, InputError> {
        let mut cells = Vec::with_capacity(line.bytes.len());
        for (column, symbol) in (1..).zip(line.text().chars()) {
            let byte = u8::try_from(symbol).unwrap_or_default();
            if is_among(byte, self.symbols) {
                cells.push(byte);
            } else if is_among(byte, PLAIN_SEPARATORS) {
                continue;
            } else if is_among(byte.to_ascii_uppercase(), self.symbols) {
                cells.push(byte.to_ascii_uppercase());
            } else if has_meaning(symbol) {
                return Err(line.error(Some(column), self.complaint(symbol)));
            }
        }
        Ok(cells)
    }

    fn complaint(&self, symbol: char) -> Phrase {
        let known = self.symbols.map(|known| char::from(known).to_string()).join(" ");
        let found = printable(&symbol.to_string(), 20);
        let message = phrase!(
            "expected one of {known}, found '{found}'",
            "{known} 중 하나여야 합니다. 입력된 값: '{found}'"
        );
        match self.hints.iter().find(|(mistyped, _)| *mistyped == symbol) {
            Some(&(_, advice)) => message.with_hint(advice),
            None if is_full_width(symbol) => message.with_hint(FULL_WIDTH_ADVICE),
            None => message,
        }
    }
}
