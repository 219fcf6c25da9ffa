//! Shrinking a grid.

use std::ops::Range;

use super::sketch::{FLOOR, Sketch, WALL, is_piece};
use crate::{Grid, Point, Size};

impl Sketch {
    /// Sketches with the same pieces and fewer rows, columns or walls, the boldest step first.
    pub fn smaller(self) -> impl Iterator<Item = Self> {
        let Size { rows, cols } = self.0.size();
        let inner = |side: usize| spans(side - 2).map(|span| span.start + 1..span.end + 1);
        let mut cuts: Vec<_> = inner(rows).map(|rows| (rows, 0..0)).collect();
        cuts.extend(inner(cols).map(|cols| (0..0, cols)));
        cuts.sort_by_key(|(cut_rows, cut_cols)| (rows - cut_rows.len()) * (cols - cut_cols.len()));

        let whole = self.clone();
        let cut = cuts.into_iter().filter_map(move |(rows, cols)| whole.without(rows, cols));
        let is_inner_wall =
            |&point: &Point| self.0.size().surrounds(point) && self.0[point] == WALL;
        let walls: Vec<_> = self.0.size().points().filter(is_inner_wall).collect();
        cut.chain(spans(walls.len()).map(move |span| {
            let mut opened = self.clone();
            for &wall in &walls[span] {
                opened.0[wall] = FLOOR;
            }
            opened
        }))
    }

    /// Cuts out these rows and columns, unless a piece is in them or no inner cell would be left.
    fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Option<Self> {
        let size = Size::new(self.0.size().rows - rows.len(), self.0.size().cols - cols.len());
        let skip =
            |index, cut: &Range<usize>| if index < cut.start { index } else { index + cut.len() };
        let cut = Grid::from_fn(size, |point| {
            self.0[Point::new(skip(point.row, &rows), skip(point.col, &cols))]
        });
        let pieces =
            |grid: &Grid<u8>| grid.rows().flatten().filter(|&&cell| is_piece(cell)).count();
        (size.surrounds(Point::new(1, 1)) && pieces(&cut) == pieces(&self.0)).then_some(Self(cut))
    }
}

/// `0..len` whole, then in halves, in quarters, and so on down to single places.
fn spans(len: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(len), |width| Some(width / 2));
    widths.take_while(|&width| width > 0).flat_map(move |width| {
        (0..len).step_by(width).map(move |start| start..len.min(start + width))
    })
}
