//! Boards as sketches, which use the judge's own symbols.

use common::Size;
use common::stress::Sketch;

use super::naive;

pub(super) fn read(input: &str) -> Sketch {
    let rows = naive::Board::parse(input).rows;
    Sketch::from_fn(Size::new(rows.len(), rows[0].len()), |at| rows[at.row][at.col])
}

pub(super) fn write(sketch: &Sketch) -> String {
    let Size { rows, cols } = sketch.cells().size();
    let mut text = format!("{rows} {cols}\n").into_bytes();
    for cells in sketch.cells().rows() {
        text.extend(cells);
        text.push(b'\n');
    }
    String::from_utf8(text).expect("a sketch is ASCII")
}
