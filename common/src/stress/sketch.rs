//! A grid under construction.

use fastrand::Rng;

use crate::{Direction, Grid, Point, Size};

/// The symbol of a wall in a [`Sketch`].
pub const WALL: u8 = b'#';
/// The symbol of empty floor in a [`Sketch`].
pub const FLOOR: u8 = b'.';

/// A walled grid with pieces on it. A piece is any symbol but [`WALL`] and [`FLOOR`], and one
/// that is an [arrow](Direction::arrow) turns with the grid. No change to it loses a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch(pub(super) Grid<u8>);

impl Sketch {
    /// A border, around the symbols that `inner` gives.
    pub fn from_fn(size: Size, mut inner: impl FnMut(Point) -> u8) -> Self {
        Self(Grid::from_fn(size, |point| if size.surrounds(point) { inner(point) } else { WALL }))
    }

    /// Each inner cell is a wall with this chance in 100.
    pub fn random(size: Size, wall_percent: u32, rng: &mut Rng) -> Self {
        Self::from_fn(size, |_| if rng.u32(..100) < wall_percent { WALL } else { FLOOR })
    }

    /// The symbols.
    pub fn cells(&self) -> &Grid<u8> {
        &self.0
    }

    /// Puts a symbol on an inner cell. Anywhere else, or on a piece, it does nothing and returns false.
    pub fn put(&mut self, point: Point, symbol: u8) -> bool {
        let is_free = self.0.size().surrounds(point) && !is_piece(self.0[point]);
        if is_free {
            self.0[point] = symbol;
        }
        is_free
    }

    /// Puts each piece on a random inner cell. There must be room for them.
    pub fn with_pieces(mut self, pieces: &[u8], rng: &mut Rng) -> Self {
        for &piece in pieces {
            while !self.put(self.inner_point(rng), piece) {}
        }
        self
    }

    /// A random cell that is not on the border.
    pub fn inner_point(&self, rng: &mut Rng) -> Point {
        let Size { rows, cols } = self.0.size();
        Point::new(rng.usize(1..rows - 1), rng.usize(1..cols - 1))
    }

    /// The pieces and where they are, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Point, u8)> {
        let cells = self.0.size().points().zip(self.0.rows().flatten().copied());
        cells.filter(|&(_, symbol)| is_piece(symbol))
    }

    /// A small random change: a wall comes or goes, or a piece moves.
    #[must_use]
    pub fn nudged(mut self, rng: &mut Rng) -> Self {
        let point = self.inner_point(rng);
        let pieces: Vec<_> = self.pieces().collect();
        if !pieces.is_empty() && rng.u32(..4) == 0 {
            let (from, piece) = pieces[rng.usize(..pieces.len())];
            self.0[from] = self.0[point];
            self.0[point] = piece;
        } else if self.0[point] == WALL {
            self.put(point, FLOOR);
        } else {
            self.put(point, WALL);
        }
        self
    }

    /// One of the eight turned and mirrored copies.
    #[must_use]
    pub fn turned_or_mirrored(self, rng: &mut Rng) -> Self {
        let sketch = self.flipped(rng);
        if rng.bool() { sketch.transposed() } else { sketch }
    }

    /// One of the four mirrored copies that have the same height and width.
    #[must_use]
    pub fn flipped(mut self, rng: &mut Rng) -> Self {
        let size = self.0.size();
        if rng.bool() {
            self = self.reflected(size, |at| Point::new(at.row, size.cols - 1 - at.col), b"^<v>");
        }
        if rng.bool() {
            self = self.reflected(size, |at| Point::new(size.rows - 1 - at.row, at.col), b"v>^<");
        }
        self
    }

    /// The copy that is turned a quarter turn clockwise.
    #[must_use]
    pub fn turned(&self) -> Self {
        let Size { rows, cols } = self.0.size();
        self.reflected(Size::new(cols, rows), |at| Point::new(rows - 1 - at.col, at.row), b">v<^")
    }

    fn transposed(&self) -> Self {
        let Size { rows, cols } = self.0.size();
        self.reflected(Size::new(cols, rows), |at| Point::new(at.col, at.row), b"<v>^")
    }

    /// `source` tells where each cell comes from. `arrows` are what north, east, south and west
    /// become.
    fn reflected(&self, size: Size, source: impl Fn(Point) -> Point, arrows: &[u8; 4]) -> Self {
        Self(Grid::from_fn(size, |point| {
            let symbol = self.0[source(point)];
            match Direction::ALL.iter().position(|way| way.arrow() == symbol) {
                Some(heading) => arrows[heading],
                None => symbol,
            }
        }))
    }
}

pub(super) fn is_piece(symbol: u8) -> bool {
    symbol != WALL && symbol != FLOOR
}
