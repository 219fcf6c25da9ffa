//! What the worked solution shows and what it leaves out, before it is put into words.

use std::ops::Range;

use common::Point;
use common::text::PAGE_WIDTH;

use super::usual_search::{Queued, usual_search};
use crate::board::{Board, Position};
use crate::limit::Limit;
use crate::search::Search;
use crate::solution::{Outcome, Tilt, tilts_from};

/// The most lines that are given to boards. The tallest board and its title fit.
const BOARD_LINES: usize = 140;
/// The columns that are kept for the title of a narrow board.
const TITLE_WIDTH: usize = 12;
/// The columns between two boards.
pub(super) const GAP: usize = 2;
/// How many tilts are described at each end of a long solution.
const DESCRIBED: usize = 15;

pub(crate) struct Explanation {
    pub outcome: Outcome,
    /// The tilts of the solution. With no solution, it is each tilt that could come first.
    pub steps: Vec<Step>,
    /// How many of the last steps have no room for their board.
    pub boards_left_out: usize,
    /// The steps that are not described: the middle of a long solution, or else none.
    pub steps_left_out: Range<usize>,
    /// The queue of the usual search, if that is short.
    pub queue: Option<Vec<Queued>>,
}

/// What one tilt does.
#[derive(Debug, PartialEq)]
pub(crate) struct Step {
    /// Its place in the solution, from 1, if there is a solution.
    pub number: Option<usize>,
    pub tilt: Tilt,
    pub red: Roll,
    pub blue: Roll,
}

/// How far a marble rolls, and what stops it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Roll {
    pub cells: usize,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Wall,
    OtherMarble,
    Hole,
}

impl Explanation {
    pub fn of(board: &Board, limit: Limit) -> Self {
        let outcome = Outcome::of(board, limit);
        let search = Search::new(board);
        let mut steps = Vec::new();
        let mut before = board.start();
        if outcome == Outcome::Impossible {
            for tilt in tilts_from(board, &search, before) {
                steps.push(Step::of(board, None, before, tilt));
            }
        }
        for (number, &tilt) in (1..).zip(outcome.tilts()) {
            steps.push(Step::of(board, Some(number), before, tilt));
            before = tilt.position();
        }

        // The start has a board too.
        let boards_left_out = (1 + steps.len()).saturating_sub(most_boards(board));
        let steps_left_out = DESCRIBED..steps.len().saturating_sub(DESCRIBED);
        let queue = usual_search(board, &search, limit);
        Self { outcome, steps, boards_left_out, steps_left_out, queue }
    }
}

/// The boards stand in bands across the page. A band also has a line of titles and a blank line.
fn most_boards(board: &Board) -> usize {
    let size = board.walls().size();
    boards_in_a_band(size.cols.max(TITLE_WIDTH)) * (BOARD_LINES / (size.rows + 2))
}

pub(super) fn boards_in_a_band(width: usize) -> usize {
    ((PAGE_WIDTH + GAP) / (width + GAP)).max(1)
}

impl Step {
    fn of(board: &Board, number: Option<usize>, before: Position, tilt: Tilt) -> Self {
        let roll = |from: Point, to: Point, other: Point| {
            let obstacle = if to == board.hole() {
                Obstacle::Hole
            } else if to.step(tilt.direction) == other {
                Obstacle::OtherMarble
            } else {
                Obstacle::Wall
            };
            Roll { cells: from.row.abs_diff(to.row) + from.col.abs_diff(to.col), obstacle }
        };
        let red = roll(before.red, tilt.red, tilt.blue);
        let blue = roll(before.blue, tilt.blue, tilt.red);
        Self { number, tilt, red, blue }
    }
}
