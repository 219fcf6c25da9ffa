//! The floor plan of a closed grid.

use crate::{BitSet, InputError, Point, Size, phrase};

/// The most bits that a floor plan may take. The largest room takes a tenth of this.
const MAX_BITS: usize = 1 << 30;

/// Which cells of a grid are wall, at one bit a cell.
///
/// The border is always wall, so a floor cell has four neighbours and nothing can leave the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walls {
    size: Size,
    bits: BitSet,
}

impl Walls {
    /// A border, and the inner cells for which `is_wall` is true.
    ///
    /// # Panics
    ///
    /// Panics, before it allocates anything, if the walls would take more than 128 MiB. That is
    /// about a billion cells, far more than any of the problems accepts.
    pub fn from_fn(size: Size, mut is_wall: impl FnMut(Point) -> bool) -> Self {
        let words = size.rows.saturating_mul(size.cols.div_ceil(BitSet::WORD).max(1));
        let fits = words <= MAX_BITS / BitSet::WORD && size.cols <= MAX_BITS;
        assert!(fits, "a grid of {size} cells is too large");

        let mut walls = Self { size, bits: BitSet::new(words * BitSet::WORD) };
        for point in size.points() {
            if !size.surrounds(point) || is_wall(point) {
                walls.bits.insert(walls.index(point));
            }
        }
        walls
    }

    /// `bits` has the border, and each of its rows starts a new word.
    pub(crate) fn from_bits(size: Size, bits: BitSet) -> Self {
        Self { size, bits }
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
}

/// For the problem crates. It is not part of any problem's public API.
#[doc(hidden)]
impl Walls {
    /// Fails if a side is longer than `most`.
    pub fn check_sides(&self, most: usize) -> Result<(), InputError> {
        let size = self.size;
        if size.longer_side() <= most {
            return Ok(());
        }
        Err(InputError::new(phrase!(
            "expected sides up to {most}, found {size}",
            "한 변은 {most} 이하여야 합니다. 입력된 크기: {size}"
        )))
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
