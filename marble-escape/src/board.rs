//! The input: walls, two marbles and a hole.

use std::fmt::{self, Write};
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use common::input::{self, Legend, Reader};
use common::{Point, Walls};

const MAX_SIDE: usize = 128;

const LEGEND: Legend<5> =
    Legend { symbols: *b"#.RBO", hints: &[('0', "the hole is the letter O")] };

const PIECES: [(u8, &str); 3] =
    [(b'R', "red marble (R)"), (b'B', "blue marble (B)"), (b'O', "hole (O)")];

/// A walled board with both marbles and the hole on cells of their own. It parses from, and
/// prints as, the judge's format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) walls: Walls,
    pub(crate) red: Point,
    pub(crate) blue: Point,
    pub(crate) hole: Point,
}

impl Board {
    /// Checks that no side is over 128, and that the three points are different floor cells.
    pub fn new(walls: Walls, red: Point, blue: Point, hole: Point) -> Result<Self> {
        let size = walls.size();
        ensure!(size.longer_side() <= MAX_SIDE, "expected sides up to {MAX_SIDE}, found {size}");
        for (point, (_, name)) in [red, blue, hole].into_iter().zip(PIECES) {
            ensure!(walls.is_floor(point), "the {name} at {point} is not on the floor");
        }
        ensure!(red != blue && red != hole && blue != hole, "two pieces share a cell");
        Ok(Self { walls, red, blue, hole })
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let size = reader.size(3..=MAX_SIDE)?;
        let mut found = [None; 3];
        let walls = Walls::read(reader, size, &LEGEND, b'#', |row| {
            for (col, &cell) in row.cells().iter().enumerate() {
                if let Some(piece) = PIECES.iter().position(|&(symbol, _)| symbol == cell)
                    && found[piece].replace(Point::new(row.index(), col)).is_some()
                {
                    let name = PIECES[piece].1;
                    return Err(row.error(col, format!("expected one {name}, found a second")));
                }
            }
            Ok(())
        })?;
        let piece = |index: usize| {
            let (place, name) = (reader.place(), PIECES[index].1);
            found[index].with_context(|| format!("{place}: expected one {name}, found none"))
        };
        Self::new(walls, piece(0)?, piece(1)?, piece(2)?)
    }

    /// What a cell shows when the marbles are at `red` and `blue`. The hole hides a dropped one.
    pub(crate) fn symbol(&self, point: Point, red: Point, blue: Point) -> char {
        match point {
            _ if point == self.hole => 'O',
            _ if point == red => 'R',
            _ if point == blue => 'B',
            _ if self.walls.is_floor(point) => '.',
            _ => '#',
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        input::parse(text.as_bytes(), Self::read)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.walls.size();
        writeln!(f, "{} {}", size.rows, size.cols)?;
        size.points().try_for_each(|point| {
            f.write_char(self.symbol(point, self.red, self.blue))?;
            f.write_str(if point.col + 1 < size.cols { "" } else { "\n" })
        })
    }
}
