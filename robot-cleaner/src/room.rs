//! The input: a room, and where the robot starts in it.

use std::fmt;
use std::str::FromStr;

use common::input::{self, Legend, Reader};
use common::{Direction, InputError, Point, Text, Walls, phrase};

/// The longest side that we answer for.
pub(crate) const MAX_SIDE: usize = 10_000;

const LEGEND: Legend<2> = Legend {
    symbols: *b"01",
    hints: &[('O', Text::new("floor is the digit 0", "빈 칸은 숫자 0입니다"))],
};

/// A walled room with the robot on its floor. It parses from, and prints as, the judge's format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    walls: Walls,
    start: Point,
    heading: Direction,
}

impl Room {
    /// A room in which the robot starts at `start` and faces `heading`.
    ///
    /// # Errors
    ///
    /// Fails if a side is longer than 10,000, or if `start` is not on the floor.
    pub fn new(walls: Walls, start: Point, heading: Direction) -> Result<Self, InputError> {
        walls.check_sides(MAX_SIDE)?;
        let size = walls.size();
        if !size.contains(start) {
            return Err(InputError::new(phrase!(
                "the start {start} is outside the {size} room",
                "시작 위치가 {size} 크기의 방 밖입니다: {start}"
            )));
        }
        if !walls.is_floor(start) {
            return Err(InputError::new(phrase!(
                "expected the robot on floor, found a wall at {start} (rows and columns count from 0)",
                "로봇은 빈 칸에서 시작해야 하는데 {start} 칸은 벽입니다 (행과 열은 0부터 셉니다)"
            )));
        }
        Ok(Self { walls, start, heading })
    }

    /// The floor plan.
    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// The cell where the robot starts.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The way that the robot faces at the start.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    pub(crate) fn read(reader: &mut Reader, max_side: usize) -> Result<Self, InputError> {
        let size = reader.size(3..=max_side)?;

        let mut numbers = reader.numbers()?;
        let row = numbers.take(Text::new("the robot's row", "로봇의 행"), 0..=size.rows - 1)?;
        let col = numbers.take(Text::new("the robot's column", "로봇의 열"), 0..=size.cols - 1)?;
        let heading: usize =
            numbers.take(Text::new("the robot's direction", "로봇의 방향"), 0..=3)?;
        numbers.end()?;
        let robot_line = reader.line_number();

        let walls = reader.walls(size, &LEGEND, b'1', |_| Ok(()))?;
        Self::new(walls, Point::new(row, col), Direction::ALL[heading])
            .map_err(|error| error.on_line(robot_line))
    }
}

impl FromStr for Room {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        input::parse(text.as_bytes(), |reader| Self::read(reader, MAX_SIDE))
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.walls.size();
        writeln!(f, "{} {}", size.rows, size.cols)?;
        writeln!(f, "{} {} {}", self.start.row, self.start.col, self.heading as usize)?;
        for point in size.points() {
            f.write_str(if self.walls.is_floor(point) { "0" } else { "1" })?;
            f.write_str(if point.col + 1 < size.cols { " " } else { "\n" })?;
        }
        Ok(())
    }
}
