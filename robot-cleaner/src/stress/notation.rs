//! Rooms as sketches, in which the robot is an arrow.

use common::stress::{FLOOR, Layout, Rng, Sketch, WALL};
use common::{Direction, Point, Size};

use crate::textbook::{self, Tile};

pub(super) const LAYOUT: Layout = Layout { header_lines: 2, gap: " " };

/// The robot, with any heading.
pub(super) fn robot(rng: &mut Rng) -> u8 {
    Direction::ALL[rng.usize(..4)].arrow()
}

pub(super) fn read(input: &str) -> Sketch {
    let (room, robot) = textbook::read(&LAYOUT.tidy(input));
    let symbol = |at: Point| if room[at.row][at.col] == Tile::Wall { WALL } else { FLOOR };
    let mut sketch = Sketch::from_fn(Size::new(room.len(), room[0].len()), symbol);
    sketch.put(Point::new(robot.row, robot.col), Direction::ALL[robot.heading].arrow());
    sketch
}

pub(super) fn write(sketch: &Sketch) -> String {
    let size = sketch.cells().size();
    let (start, arrow) = sketch.pieces().next().expect("a room has a robot");
    let heading =
        Direction::ALL.iter().position(|way| way.arrow() == arrow).expect("it is an arrow");
    let mut text = format!("{} {}\n{} {} {heading}\n", size.rows, size.cols, start.row, start.col);
    text.reserve(2 * size.area());
    for cells in sketch.cells().rows() {
        for &cell in cells {
            text += if cell == WALL { "1 " } else { "0 " };
        }
        text.pop();
        text.push('\n');
    }
    text
}
