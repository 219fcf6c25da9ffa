//! Boards as sketches, which use the judge's own symbols.

use common::Size;
use common::stress::{Layout, Sketch};

use crate::textbook;

pub(super) const LAYOUT: Layout = Layout { header_lines: 1, gap: "" };

pub(super) fn read(input: &str) -> Sketch {
    let (textbook::Board { rows }, _) = textbook::read(&LAYOUT.tidy(input));
    Sketch::from_fn(Size::new(rows.len(), rows[0].len()), |at| rows[at.row][at.col] as u8)
}

pub(super) fn write(sketch: &Sketch) -> String {
    let Size { rows, cols } = sketch.cells().size();
    format!("{rows} {cols}\n{}", sketch.cells())
}
