//! The input: walls, two marbles and a hole.

use std::fmt::{self, Write};
use std::str::FromStr;

use common::input::{self, Legend, Reader};
use common::{InputError, Point, Text, Walls, phrase};

/// The longest side that we answer for.
pub(crate) const MAX_SIDE: usize = 128;

const LEGEND: Legend<5> = Legend {
    symbols: *b"#.RBO",
    hints: &[('0', Text::new("the hole is the letter O", "구멍은 영문자 O입니다"))],
};

const RED: Text = Text::new("red marble (R)", "빨간 구슬(R)");
const BLUE: Text = Text::new("blue marble (B)", "파란 구슬(B)");
const HOLE: Text = Text::new("hole (O)", "구멍(O)");

/// A walled board with both marbles and the hole on cells of their own. It parses from, and
/// prints as, the judge's format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    walls: Walls,
    red: Point,
    blue: Point,
    hole: Point,
}

impl Board {
    /// A board with the marbles and the hole on these cells.
    ///
    /// # Errors
    ///
    /// Fails if a side is longer than 128, or if the points are not three different floor cells.
    pub fn new(walls: Walls, red: Point, blue: Point, hole: Point) -> Result<Self, InputError> {
        walls.check_sides(MAX_SIDE)?;
        for (point, Text { en, ko }) in [(red, RED), (blue, BLUE), (hole, HOLE)] {
            if !walls.is_floor(point) {
                return Err(InputError::new(phrase!(
                    "the {en} at {point} is not on the floor",
                    "{ko}의 위치가 빈 칸이 아닙니다: {point}"
                )));
            }
        }
        if red == blue || red == hole || blue == hole {
            return Err(InputError::new(phrase!(
                "two pieces share a cell",
                "구슬과 구멍은 서로 다른 칸에 있어야 합니다"
            )));
        }
        Ok(Self { walls, red, blue, hole })
    }

    /// The floor plan. The hole and the cells under the marbles count as floor.
    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// The cell where the red marble starts.
    pub fn red(&self) -> Point {
        self.red
    }

    /// The cell where the blue marble starts.
    pub fn blue(&self) -> Point {
        self.blue
    }

    /// The cell of the hole.
    pub fn hole(&self) -> Point {
        self.hole
    }

    pub(crate) fn read(reader: &mut Reader, max_side: usize) -> Result<Self, InputError> {
        let size = reader.size(3..=max_side)?;
        let (mut red, mut blue, mut hole) = (None, None, None);
        let walls = reader.walls(size, &LEGEND, b'#', |row| {
            for (col, cell) in row.cells.iter().enumerate() {
                let (place, Text { en, ko }) = match cell {
                    b'R' => (&mut red, RED),
                    b'B' => (&mut blue, BLUE),
                    b'O' => (&mut hole, HOLE),
                    _ => continue,
                };
                if place.is_some() {
                    return Err(row.error(
                        col,
                        phrase!(
                            "expected one {en}, found a second",
                            "{ko} 표시는 하나여야 하는데 또 있습니다"
                        ),
                    ));
                }
                *place = Some(Point::new(row.index, col));
            }
            Ok(())
        })?;

        let found = |place: Option<Point>, Text { en, ko }| {
            let missing = || {
                InputError::new(phrase!(
                    "expected one {en}, found none",
                    "{ko} 표시가 하나 있어야 하는데 없습니다"
                ))
            };
            place.ok_or_else(|| missing().on_line(reader.line_number()))
        };
        Self::new(walls, found(red, RED)?, found(blue, BLUE)?, found(hole, HOLE)?)
    }

    pub(crate) fn start(&self) -> Position {
        Position { red: self.red, blue: self.blue }
    }

    /// What a cell shows when the marbles are in this position. The hole hides a dropped marble.
    pub(crate) fn symbol(&self, point: Point, position: Position) -> char {
        if point == self.hole {
            'O'
        } else if point == position.red {
            'R'
        } else if point == position.blue {
            'B'
        } else if self.walls.is_floor(point) {
            '.'
        } else {
            '#'
        }
    }
}

/// Where the marbles are. A marble that has dropped is on the hole's cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub red: Point,
    pub blue: Point,
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        input::parse(text.as_bytes(), |reader| Self::read(reader, MAX_SIDE))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.walls.size();
        writeln!(f, "{} {}", size.rows, size.cols)?;
        for row in 0..size.rows {
            for col in 0..size.cols {
                f.write_char(self.symbol(Point::new(row, col), self.start()))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
