//! What the worked solution shows and what it leaves out, before it is put into words.

use common::text::PAGE_WIDTH;
use common::{Direction, Point};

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
    /// The first boards, as many as fit.
    pub frames: Vec<Frame>,
    pub frames_left_out: usize,
    pub first_steps: Vec<Step>,
    pub steps_left_out: usize,
    pub last_steps: Vec<Step>,
    /// The queue of the usual search, if that is short.
    pub queue: Option<Vec<Queued>>,
}

/// A board to show.
#[derive(Debug, PartialEq)]
pub(crate) struct Frame {
    pub title: Title,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Title {
    Start,
    /// A tilt of the solution, counted from 1.
    Numbered(usize, Direction),
    /// With no solution, each tilt that could come first is shown.
    If(Direction),
    /// The position at this place in the queue, from 0.
    Queued(usize),
}

/// What one tilt does.
#[derive(Debug, PartialEq)]
pub(crate) struct Step {
    pub title: Title,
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
        let mut frames = vec![Frame { title: Title::Start, position: board.start() }];
        let mut steps = Vec::new();
        let mut add = |title: Title, before: Position, tilt: &Tilt| {
            frames.push(Frame { title, position: tilt.position() });
            steps.push(Step::of(board, title, before, tilt));
        };

        if outcome == Outcome::Impossible {
            for tilt in tilts_from(board, &search, board.start()) {
                add(Title::If(tilt.direction), board.start(), &tilt);
            }
        }
        let mut before = board.start();
        for (number, tilt) in (1..).zip(outcome.tilts()) {
            add(Title::Numbered(number, tilt.direction), before, tilt);
            before = tilt.position();
        }

        let frames_left_out = frames.len().saturating_sub(most_frames(board));
        frames.truncate(most_frames(board));
        let steps_left_out = steps.len().saturating_sub(2 * DESCRIBED);
        let last_steps = steps.split_off(steps.len().min(DESCRIBED + steps_left_out));
        steps.truncate(DESCRIBED);
        let queue = usual_search(board, &search, limit);
        Self {
            queue,
            outcome,
            frames,
            frames_left_out,
            first_steps: steps,
            steps_left_out,
            last_steps,
        }
    }
}

/// The boards stand in bands across the page. A band also has a line of titles and a blank line.
fn most_frames(board: &Board) -> usize {
    let size = board.walls().size();
    frames_in_a_band(size.cols.max(TITLE_WIDTH)) * (BOARD_LINES / (size.rows + 2))
}

pub(super) fn frames_in_a_band(frame_width: usize) -> usize {
    ((PAGE_WIDTH + GAP) / (frame_width + GAP)).max(1)
}

impl Step {
    fn of(board: &Board, title: Title, before: Position, tilt: &Tilt) -> Self {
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
        Self { title, red, blue }
    }
}
