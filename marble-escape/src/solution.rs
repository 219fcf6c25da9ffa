//! The tilts of a shortest solution, traced back through the levels of the search.

use common::{Direction, Point};

use crate::lanes::{Lanes, Marbles};
use crate::search::{Level, first_level, search};
use crate::{Board, Limit};

/// A tilt, and where it leaves the marbles. One that has dropped is on the hole's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tilt {
    /// Which way the marbles roll.
    pub direction: Direction,
    /// Where red ends up.
    pub red: Point,
    /// Where blue ends up.
    pub blue: Point,
}

/// One of the shortest solutions, however long, or `None` if there is no solution.
///
/// It takes the time of [`fewest_tilts`](crate::fewest_tilts), and four bytes for each position.
pub fn shortest_solution(board: &Board) -> Option<Vec<Tilt>> {
    let lanes = Lanes::of(board);
    let mut levels: Vec<Level> = Vec::new();
    search(board, &lanes, Limit::Unlimited, |level| levels.push(level.clone()))?;

    let hole = board.cell(board.hole);
    let mut solution = Vec::new();
    let mut later = None;
    for level in levels.iter().rev() {
        let leads_on = |to: Marbles| later.map_or(to.red == hole && to.blue != hole, |at| to == at);
        let (from, direction, to) = tilts_from(&lanes, level)
            .find(|&(_, _, to)| leads_on(to))
            .expect("each level was reached from the one before");
        solution.push(Tilt::new(board, direction, to));
        later = Some(from);
    }
    solution.reverse();
    Some(solution)
}

/// The four tilts that can come first.
pub(crate) fn first_tilts(board: &Board) -> Vec<Tilt> {
    let tilt = |(_, direction, to)| Tilt::new(board, direction, to);
    tilts_from(&Lanes::of(board), &first_level(board)).map(tilt).collect()
}

/// Every tilt that the search makes from a level: before, direction, after.
fn tilts_from(
    lanes: &[Lanes; 2],
    level: &Level,
) -> impl Iterator<Item = (Marbles, Direction, Marbles)> {
    lanes.iter().zip(level).flat_map(|(lanes, positions)| {
        positions.iter().flat_map(|&from| {
            let tilts = lanes.directions.into_iter().zip(lanes.tilt(from));
            tilts.map(move |(direction, to)| (from, direction, to))
        })
    })
}

/// The solution in the letters that BOJ 15644 asks for.
pub(crate) fn path(solution: &[Tilt]) -> String {
    solution.iter().map(|tilt| tilt.name()[..1].to_uppercase()).collect()
}

/// Where the marbles are at the start and after each tilt: red, then blue.
pub(crate) fn positions(board: &Board, solution: &[Tilt]) -> Vec<[Point; 2]> {
    let after = solution.iter().map(|tilt| [tilt.red, tilt.blue]);
    [[board.red, board.blue]].into_iter().chain(after).collect()
}

impl Tilt {
    fn new(board: &Board, direction: Direction, to: Marbles) -> Self {
        Self { direction, red: board.point(to.red), blue: board.point(to.blue) }
    }

    pub(crate) fn name(&self) -> &'static str {
        ["up", "right", "down", "left"][self.direction as usize]
    }
}
