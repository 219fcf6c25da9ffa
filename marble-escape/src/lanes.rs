//! A tilt in constant time.
//!
//! The textbook solution rolls each marble one cell at a time, so a tilt on a wide board takes a
//! hundred steps. But the walls never move, and so we can work out every roll once, at the start.
//!
//! A *lane* is a straight run of floor that ends at a wall or at the hole. This board has four
//! horizontal lanes and six vertical ones. The hole ends one lane and starts the next.
//!
//! ```text
//!   the board    horizontal lanes    vertical lanes
//!   ######       # # # # # #         # # # # # #
//!   #R.B.#       # 0 0 0 0 #         # 0 1 2 3 #
//!   #.#O.#       # 1 # 2 2 #         # 0 # 4 3 #
//!   #....#       # 3 3 3 3 #         # 0 5 4 3 #
//!   ######       # # # # # #         # # # # # #
//! ```
//!
//! A lone marble rolls to the end of its lane, wherever in the lane it starts. Two marbles only
//! meet if that sends them to the same cell, and then the one that started behind stops one cell
//! short. Tilt this board right: both marbles are in lane 0, so both are sent to its last cell.
//! Red started behind, so it stops on the cell before.

use common::{Direction, Point};

use crate::board::Board;

/// A cell, numbered in reading order. The largest board has 16,384.
pub(crate) type Cell = u16;

/// A position in four bytes, because the search keeps millions of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marbles {
    pub red: Cell,
    pub blue: Cell,
}

/// The lanes that run along one axis of a board.
pub(crate) struct Lanes {
    /// The direction in which the cell numbers grow: east or south.
    pub onward: Direction,
    /// What one step onward adds to a cell.
    step: Cell,
    hole: Cell,
    /// For each cell, its place in `lanes`.
    lane_of: Vec<u16>,
    lanes: Vec<Lane>,
}

/// The two cells where a lone marble can stop.
#[derive(Clone, Copy)]
struct Lane {
    first: Cell,
    last: Cell,
}

impl Lanes {
    /// Finds the lanes that run east, or those that run south.
    pub fn new(board: &Board, onward: Direction) -> Self {
        let (walls, hole) = (board.walls(), board.hole());
        let mut lane_of = vec![0; walls.size().area()];
        let mut lanes = Vec::new();
        for first in walls.size().points() {
            // A lane starts just after a wall, or at the hole.
            let starts_a_lane = walls.is_floor(first)
                && (first == hole || !walls.is_floor(first.step(onward.opposite())));
            if !starts_a_lane {
                continue;
            }
            // Roll a marble along it, and give each cell on the way the lane's number. The hole gets
            // a second number later, as the start of the next lane.
            let mut last = first;
            loop {
                lane_of[usize::from(board.cell(last))] = lanes.len() as u16;
                let has_dropped = last == hole && last != first;
                if has_dropped || !walls.is_floor(last.step(onward)) {
                    break;
                }
                last = last.step(onward);
            }
            lanes.push(Lane { first: board.cell(first), last: board.cell(last) });
        }
        let step = onward.offset(walls.size().cols) as Cell;
        Self { onward, step, hole: board.cell(hole), lane_of, lanes }
    }

    /// Where the marbles are after a tilt to the west or the north.
    #[inline]
    pub fn tilt_back(&self, from: Marbles) -> Marbles {
        let mut to = Marbles { red: self.lane(from.red).first, blue: self.lane(from.blue).first };
        if self.have_met(to) {
            // The marble with the lower cell number was in front, so the other stops short.
            if from.red < from.blue {
                to.blue += self.step;
            } else {
                to.red += self.step;
            }
        }
        to
    }

    /// Where the marbles are after a tilt to the east or the south.
    #[inline]
    pub fn tilt_onward(&self, from: Marbles) -> Marbles {
        let mut to = Marbles { red: self.lane(from.red).last, blue: self.lane(from.blue).last };
        if self.have_met(to) {
            // The marble with the lower cell number was behind, so it stops short.
            if from.red < from.blue {
                to.red -= self.step;
            } else {
                to.blue -= self.step;
            }
        }
        to
    }

    /// A number that two positions share if they tilt alike along this axis. It tells the lane of
    /// each marble and, if that is one lane, their order in it.
    ///
    /// Think of a table with a row for red's lane and a column for blue's. It has one more row, for
    /// when red comes first in the lane that they share.
    #[inline]
    pub fn key(&self, marbles: Marbles) -> usize {
        let red_lane = self.lane_number(marbles.red);
        let blue_lane = self.lane_number(marbles.blue);
        let red_comes_first = red_lane == blue_lane && marbles.red < marbles.blue;
        let row = if red_comes_first { self.lanes.len() } else { red_lane };
        row * self.lanes.len() + blue_lane
    }

    /// Every [`key`](Self::key) is below this.
    pub fn key_bound(&self) -> usize {
        (self.lanes.len() + 1) * self.lanes.len()
    }

    #[inline]
    fn have_met(&self, marbles: Marbles) -> bool {
        marbles.red == marbles.blue && marbles.red != self.hole
    }

    #[inline]
    fn lane(&self, cell: Cell) -> Lane {
        self.lanes[self.lane_number(cell)]
    }

    #[inline]
    fn lane_number(&self, cell: Cell) -> usize {
        usize::from(self.lane_of[usize::from(cell)])
    }
}

impl Board {
    pub(crate) fn cell(&self, point: Point) -> Cell {
        (point.row * self.walls().size().cols + point.col) as Cell
    }

    pub(crate) fn point(&self, cell: Cell) -> Point {
        let cols = self.walls().size().cols;
        Point::new(usize::from(cell) / cols, usize::from(cell) % cols)
    }
}
