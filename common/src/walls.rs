//! The floor plan of a closed grid.

use anyhow::Result;

use crate::input::{Legend, Reader, Row};
use crate::{BitSet, Point, Size};

/// Which cells of a grid are wall, at one bit a cell.
///
/// The border is always wall, so a floor cell has four neighbours and nothing can leave the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walls {
    size: Size,
    bits: BitSet,
}

impl Walls {
    /// A border, and the inner cells for which `is_wall` holds.
    pub fn from_fn(size: Size, mut is_wall: impl FnMut(Point) -> bool) -> Self {
        let mut walls = Self { size, bits: BitSet::default() };
        walls.bits = BitSet::new(size.rows * walls.stride());
        for point in size.points().filter(|&point| !size.surrounds(point) || is_wall(point)) {
            walls.bits.insert(walls.index(point));
        }
        walls
    }

    /// Reads a grid in which `wall` marks the walls, showing each row to `inspect`.
    pub fn read<const N: usize>(
        reader: &mut Reader,
        size: Size,
        legend: &Legend<N>,
        wall: u8,
        mut inspect: impl FnMut(&Row) -> Result<()>,
    ) -> Result<Self> {
        let mut bits = BitSet::default();
        for index in 0..size.rows {
            let row = reader.row(index, size, legend)?;
            let is_gap = |&col: &usize| row.cells()[col] != wall;
            let gap = if index == 0 || index == size.rows - 1 {
                (0..size.cols).find(is_gap)
            } else {
                [0, size.cols - 1].into_iter().find(is_gap)
            };
            if let Some(col) = gap {
                let (wall, found) = (char::from(wall), char::from(row.cells()[col]));
                let cause = format!("gap in the border: expected '{wall}', found '{found}'");
                return Err(row.error(col, cause));
            }
            inspect(&row)?;
            bits.push_row(row.cells(), wall);
        }
        Ok(Self { size, bits })
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the point is on the grid and not a wall.
    #[inline]
    pub fn is_floor(&self, point: Point) -> bool {
        self.size.contains(point) && !self.bits.contains(self.index(point))
    }

    /// How many cells are floor.
    pub fn floor_count(&self) -> usize {
        self.size.area() - self.bits.count()
    }

    /// The walls, as a set of [indices](Self::index).
    pub fn bits(&self) -> &BitSet {
        &self.bits
    }

    /// How far apart the [indices](Self::index) of two cells are when one is above the other.
    #[inline]
    pub fn stride(&self) -> usize {
        self.size.cols.next_multiple_of(BitSet::WORD)
    }

    /// The number that stands for a cell in [`bits`](Self::bits).
    #[inline]
    pub fn index(&self, point: Point) -> usize {
        point.row * self.stride() + point.col
    }
}
