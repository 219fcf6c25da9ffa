//! Places, sizes and directions on a grid.

use std::fmt;

/// A cell of a grid, counted from 0 at the top left. Points sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// Grows southward.
    pub row: usize,
    /// Grows eastward.
    pub col: usize,
}

impl Point {
    /// The cell in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The neighbouring cell. Past the top or left edge it is a point that no grid contains.
    pub const fn step(self, direction: Direction) -> Self {
        let Self { row, col } = self;
        match direction {
            Direction::North => Self::new(row.wrapping_sub(1), col),
            Direction::East => Self::new(row, col.wrapping_add(1)),
            Direction::South => Self::new(row.wrapping_add(1), col),
            Direction::West => Self::new(row, col.wrapping_sub(1)),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// The height and width of a grid, border included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// The size with this height and width.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// How many cells there are, or `usize::MAX` if there are more than that.
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// The greater of height and width.
    pub fn longer_side(self) -> usize {
        self.rows.max(self.cols)
    }

    /// Whether the point is on the grid.
    pub const fn contains(self, point: Point) -> bool {
        point.row < self.rows && point.col < self.cols
    }

    /// Whether the point is on the grid and not on its border.
    pub fn surrounds(self, point: Point) -> bool {
        let within = |index, side: usize| (1..side.saturating_sub(1)).contains(&index);
        within(point.row, self.rows) && within(point.col, self.cols)
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Point::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// One of the four ways along a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// All four, clockwise from north. `direction as usize` is the place in this list.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// A quarter turn counter-clockwise.
    pub const fn left(self) -> Self {
        self.turned(3)
    }

    /// This many quarter turns clockwise.
    pub const fn turned(self, quarter_turns: usize) -> Self {
        Self::ALL[(self as usize + quarter_turns) % 4]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.left().left()
    }

    /// What one step adds to the index of a cell, when rows lie `stride` apart.
    pub const fn offset(self, stride: usize) -> isize {
        match self {
            Self::North => -(stride as isize),
            Self::East => 1,
            Self::South => stride as isize,
            Self::West => -1,
        }
    }

    /// The ASCII arrow that points this way.
    pub const fn arrow(self) -> u8 {
        match self {
            Self::North => b'^',
            Self::East => b'>',
            Self::South => b'v',
            Self::West => b'<',
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        })
    }
}
