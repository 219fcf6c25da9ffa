//! A value for every cell.

use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};

use crate::{Point, Size};

/// A rectangle of values, indexed by [`Point`]. Indexing off the grid panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Asks `cell` for each value, in reading order.
    ///
    /// # Panics
    ///
    /// Panics, before it allocates anything, if the grid has more than a billion cells.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Point) -> T) -> Self {
        assert!(size.area() <= 1_000_000_000, "a grid of {size} cells is too large");
        let mut cells = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            cells.extend((0..size.cols).map(|col| cell(Point::new(row, col))));
        }
        Self { size, cells }
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.cols)
    }

    fn index_of(&self, point: Point) -> usize {
        assert!(self.size.contains(point), "{point} is off a {} grid", self.size);
        point.row * self.size.cols + point.col
    }
}

/// The symbols, with a line for each row.
impl fmt::Display for Grid<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            row.iter().try_for_each(|&symbol| f.write_char(char::from(symbol)))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.index_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let index = self.index_of(point);
        &mut self.cells[index]
    }
}
