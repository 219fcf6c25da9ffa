//! The robot's moves as a table, with repeats folded.

use std::collections::VecDeque;

use common::Direction;
use common::text::table;

use crate::room::Room;
use crate::walk::{Gear, Move};

/// How many legs are listed from each end of a long walk.
const KEPT: usize = 20;

/// The first and the latest legs of a walk.
pub(super) struct Log<'a> {
    room: &'a Room,
    first: Vec<Leg>,
    latest: VecDeque<Leg>,
    moves: usize,
}

/// Moves in a row that have one gear and one heading.
struct Leg {
    heading_before: Direction,
    last: Move,
    moves: usize,
    cleaned: usize,
}

impl<'a> Log<'a> {
    pub(super) fn new(room: &'a Room) -> Self {
        Self { room, first: Vec::new(), latest: VecDeque::new(), moves: 0 }
    }

    pub(super) fn moves(&self) -> usize {
        self.moves
    }

    pub(super) fn last_move(&self) -> Option<Move> {
        self.latest.back().map(|leg| leg.last)
    }

    /// Adds a move, after which `cleaned` cells are clean.
    pub(super) fn record(&mut self, step: Move, cleaned: usize) {
        self.moves += 1;
        let mut heading_before = self.room.heading();
        if let Some(leg) = self.latest.back_mut() {
            if leg.last.gear == step.gear && leg.last.heading == step.heading {
                leg.last = step;
                leg.moves += 1;
                leg.cleaned = cleaned;
                return;
            }
            heading_before = leg.last.heading;
        }
        if self.latest.len() == KEPT
            && let Some(oldest) = self.latest.pop_front()
            && self.first.len() < KEPT
        {
            self.first.push(oldest);
        }
        self.latest.push_back(Leg { heading_before, last: step, moves: 1, cleaned });
    }

    pub(super) fn list(&self) -> String {
        let (start, heading) = (self.room.start(), self.room.heading());
        let mut rows = vec![
            ["turn", "move", "facing", "at (row, column)", "cleaned"].map(String::from),
            [String::new(), "start".into(), heading.to_string(), start.to_string(), "1".into()],
        ];
        let rows_before_gap = rows.len() + self.first.len();
        let mut left_out = self.moves;
        for leg in self.first.iter().chain(&self.latest) {
            rows.push(leg.row());
            left_out -= leg.moves;
        }

        let mut lines = table(&rows);
        if left_out > 0 {
            lines.insert(rows_before_gap, format!("... {left_out} of the moves left out ..."));
        }
        lines.join("\n")
    }
}

impl Leg {
    fn row(&self) -> [String; 5] {
        let Move { gear, heading, to } = self.last;
        let turn = if heading == self.heading_before {
            ""
        } else if heading == self.heading_before.left() {
            "left"
        } else if heading == self.heading_before.opposite() {
            "around"
        } else {
            "right"
        };
        let gear = match gear {
            Gear::Forward => "forward",
            Gear::Reverse => "reverse",
        };
        let moves = format!("{gear} x{}", self.moves);
        [turn.to_owned(), moves, heading.to_string(), to.to_string(), self.cleaned.to_string()]
    }
}
