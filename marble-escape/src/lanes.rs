//! A tilt in constant time.
//!
//! A *lane* is a straight run of floor that ends at a wall or at the hole. A lone marble rolls
//! to the end of its lane wherever in the lane it starts, so one table, filled once, replaces all
//! the rolling. Two marbles only meet if the table sends them to the same cell, and then the one
//! that started behind stops one cell short.

use common::{Direction, Point};

use crate::Board;

/// A cell, numbered in reading order. The largest board has 16,384.
pub(crate) type Cell = u16;

/// A position. A marble that has dropped is on the hole's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marbles {
    pub red: Cell,
    pub blue: Cell,
}

/// The lanes that run along one axis of a board.
pub(crate) struct Lanes {
    /// Toward lower cell numbers, then toward higher ones.
    pub directions: [Direction; 2],
    /// What one step toward higher numbers adds to a cell.
    step: Cell,
    hole: Cell,
    lane_of: Vec<u16>,
    /// For each lane, where a lone marble stops in each of the two directions.
    ends: Vec<[Cell; 2]>,
}

impl Lanes {
    /// The horizontal lanes and the vertical lanes.
    pub fn of(board: &Board) -> [Self; 2] {
        [Direction::East, Direction::South].map(|onward| Self::along(board, onward))
    }

    fn along(board: &Board, onward: Direction) -> Self {
        let Board { walls, hole, .. } = board;
        let back = onward.opposite();
        // The hole ends one lane and starts the next, so marbles drop into it from both sides.
        let starts_a_lane = |&point: &Point| {
            walls.is_floor(point) && (point == *hole || !walls.is_floor(point.step(back)))
        };
        let mut lane_of = vec![0; walls.size().area()];
        let mut ends = Vec::new();
        for first in walls.size().points().filter(starts_a_lane) {
            let mut last = first;
            loop {
                lane_of[usize::from(board.cell(last))] = ends.len() as u16;
                if !walls.is_floor(last.step(onward)) || (last == *hole && last != first) {
                    break;
                }
                last = last.step(onward);
            }
            ends.push([board.cell(first), board.cell(last)]);
        }
        let step = onward.offset(walls.size().cols) as Cell;
        Self { directions: [back, onward], step, hole: board.cell(*hole), lane_of, ends }
    }

    /// Where the marbles are after a tilt in each of the two [`directions`](Self::directions).
    #[inline]
    pub fn tilt(&self, from: Marbles) -> [Marbles; 2] {
        let [red, blue] = [from.red, from.blue].map(|cell| self.ends[self.lane(cell)]);
        [0, 1].map(|end| {
            let mut to = Marbles { red: red[end], blue: blue[end] };
            if to.red == to.blue && to.red != self.hole {
                let red_is_behind = from.red.abs_diff(to.red) > from.blue.abs_diff(to.blue);
                let behind = if red_is_behind { &mut to.red } else { &mut to.blue };
                *behind = if end == 0 { *behind + self.step } else { *behind - self.step };
            }
            to
        })
    }

    /// A number that two positions share when they tilt alike along this axis: it tells the lane
    /// of each marble and, if that is one lane, their order in it.
    #[inline]
    pub fn key(&self, marbles: Marbles) -> usize {
        let (red, blue) = (self.lane(marbles.red), self.lane(marbles.blue));
        let row = if red == blue && marbles.red < marbles.blue { self.ends.len() } else { red };
        row * self.ends.len() + blue
    }

    /// Every [`key`](Self::key) is below this.
    pub fn key_bound(&self) -> usize {
        (self.ends.len() + 1) * self.ends.len()
    }

    #[inline]
    fn lane(&self, cell: Cell) -> usize {
        self.lane_of[usize::from(cell)].into()
    }
}

impl Board {
    pub(crate) fn cell(&self, point: Point) -> Cell {
        (point.row * self.walls.size().cols + point.col) as Cell
    }

    pub(crate) fn point(&self, cell: Cell) -> Point {
        let cols = self.walls.size().cols;
        Point::new(usize::from(cell) / cols, usize::from(cell) % cols)
    }

    pub(crate) fn start(&self) -> Marbles {
        Marbles { red: self.cell(self.red), blue: self.cell(self.blue) }
    }
}
