//! The robot's moves as a table, with repeats folded.

use std::collections::VecDeque;

use common::Direction;
use common::text::table;

use crate::{Gear, Move, Room};

/// How many legs are listed from each end of a long walk.
const KEPT: usize = 20;

/// The first and the latest legs of a walk.
pub(super) struct Log<'a> {
    room: &'a Room,
    first: Vec<Leg>,
    latest: VecDeque<Leg>,
    moves: usize,
}

/// Moves in a row with one gear and one heading.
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

    pub(super) fn record(&mut self, step: Move, cleaned: usize) {
        self.moves += 1;
        let heading_before = match self.latest.back_mut() {
            Some(leg) if (leg.last.gear, leg.last.heading) == (step.gear, step.heading) => {
                (leg.last, leg.moves, leg.cleaned) = (step, leg.moves + 1, cleaned);
                return;
            }
            Some(leg) => leg.last.heading,
            None => self.room.heading,
        };
        if self.latest.len() == KEPT {
            let oldest = self.latest.pop_front();
            self.first.extend(oldest.filter(|_| self.first.len() < KEPT));
        }
        self.latest.push_back(Leg { heading_before, last: step, moves: 1, cleaned });
    }

    pub(super) fn list(&self) -> String {
        let legs = || self.first.iter().chain(&self.latest);
        let Room { start, heading, .. } = self.room;
        let mut rows = vec![
            ["turn", "move", "facing", "at (row, column)", "cleaned"].map(String::from),
            [String::new(), "start".into(), heading.to_string(), start.to_string(), "1".into()],
        ];
        let head = rows.len() + self.first.len();
        rows.extend(legs().map(Leg::row));

        let mut lines = table(&rows);
        let left_out = self.moves - legs().map(|leg| leg.moves).sum::<usize>();
        if left_out > 0 {
            lines.insert(head, format!("... {left_out} of the moves left out ..."));
        }
        lines.join("\n")
    }
}

impl Leg {
    fn row(&self) -> [String; 5] {
        let Move { gear, heading, to } = self.last;
        let turn = match self.heading_before {
            before if before == heading => "",
            before if before.left() == heading => "left",
            before if before.opposite() == heading => "about",
            _ => "right",
        };
        let gear = match gear {
            Gear::Forward => "forward",
            Gear::Reverse => "reverse",
        };
        let moves = format!("{gear} x{}", self.moves);
        [turn.to_owned(), moves, heading.to_string(), to.to_string(), self.cleaned.to_string()]
    }
}
