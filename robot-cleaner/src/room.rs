//! The input: a room, and where the robot starts in it.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use common::input::{self, Legend, Reader};
use common::{Direction, Point, Walls};

const MAX_SIDE: usize = 10_000;

const LEGEND: Legend<2> = Legend { symbols: *b"01", hints: &[('O', "floor is the digit 0")] };

/// A walled room with the robot on its floor. It parses from, and prints as, the judge's format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(crate) walls: Walls,
    pub(crate) start: Point,
    pub(crate) heading: Direction,
}

impl Room {
    /// Checks that no side is over 10,000 and that `start` is on the floor.
    pub fn new(walls: Walls, start: Point, heading: Direction) -> Result<Self> {
        let size = walls.size();
        ensure!(size.longer_side() <= MAX_SIDE, "expected sides up to {MAX_SIDE}, found {size}");
        ensure!(size.contains(start), "the start {start} is outside the {size} room");
        ensure!(
            walls.is_floor(start),
            "expected the robot on floor, found a wall at {start} (rows and columns count from 0)"
        );
        Ok(Self { walls, start, heading })
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let size = reader.size(3..=MAX_SIDE)?;
        let [row, col, heading] = reader.numbers([
            ("the robot's row", 0..=size.rows - 1),
            ("the robot's column", 0..=size.cols - 1),
            ("the robot's direction", 0..=3),
        ])?;
        let robot_line = reader.place();
        let walls = Walls::read(reader, size, &LEGEND, b'1', |_| Ok(()))?;
        Self::new(walls, Point::new(row, col), Direction::ALL[heading]).context(robot_line)
    }
}

impl FromStr for Room {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        input::parse(text.as_bytes(), Self::read)
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.walls.size();
        writeln!(f, "{} {}", size.rows, size.cols)?;
        writeln!(f, "{} {} {}", self.start.row, self.start.col, self.heading as usize)?;
        size.points().try_for_each(|point| {
            f.write_str(if self.walls.is_floor(point) { "0" } else { "1" })?;
            f.write_str(if point.col + 1 < size.cols { " " } else { "\n" })
        })
    }
}
