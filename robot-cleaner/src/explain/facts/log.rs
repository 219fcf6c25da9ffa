//! The robot's moves, with repeats folded.

use std::collections::VecDeque;

use common::Direction;

use crate::walk::Move;

/// How many legs are listed from each end of a long walk.
const KEPT: usize = 20;

/// The first and the last legs of a walk.
#[derive(Default)]
pub(crate) struct Log {
    pub first: Vec<Leg>,
    pub moves_left_out: usize,
    pub last: VecDeque<Leg>,
}

/// Moves in a row that have one gear and one heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leg {
    /// What the robot does before the first of them.
    pub turn: Turn,
    pub moves: usize,
    pub last_move: Move,
    /// How many cells are clean after it.
    pub cleaned: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turn {
    None,
    Left,
    Around,
    Right,
}

impl Log {
    /// Adds a move, after which `cleaned` cells are clean.
    pub(super) fn record(&mut self, heading_before: Direction, step: Move, cleaned: usize) {
        if let Some(leg) = self.last.back_mut()
            && leg.last_move.gear == step.gear
            && leg.last_move.heading == step.heading
        {
            *leg = Leg { moves: leg.moves + 1, last_move: step, cleaned, ..*leg };
            return;
        }

        // Make room for a new leg. A long walk has millions, so those in the middle are only counted.
        if self.last.len() == KEPT
            && let Some(oldest) = self.last.pop_front()
        {
            if self.first.len() < KEPT {
                self.first.push(oldest);
            } else {
                self.moves_left_out += oldest.moves;
            }
        }
        let turn = Turn::between(heading_before, step.heading);
        self.last.push_back(Leg { turn, moves: 1, last_move: step, cleaned });
    }
}

impl Turn {
    fn between(before: Direction, after: Direction) -> Self {
        if after == before {
            Self::None
        } else if after == before.left() {
            Self::Left
        } else if after == before.opposite() {
            Self::Around
        } else {
            Self::Right
        }
    }
}
