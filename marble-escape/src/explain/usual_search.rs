//! The search as a learner writes it, when it is small enough to show whole.
//!
//! The fast solver skips many positions, so its search is not the one to teach. This is the plain
//! one, over the solver's own tilt.

use crate::board::{Board, Position};
use crate::limit::Limit;
use crate::search::Search;
use crate::solution::tilts_from;

/// A search that meets more positions than this is not shown.
const MOST_POSITIONS: usize = 12;

/// A position in the queue.
#[derive(Debug, PartialEq)]
pub(crate) struct Queued {
    pub position: Position,
    /// How many tilts led to it.
    pub tilts: usize,
    /// What left, right, up and down do. The search may end before it tries them all.
    pub effects: Vec<Effect>,
}

/// What one tilt does. A position is known by its place in the queue, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    New(usize),
    Old(usize),
    Loss,
    Win,
}

pub(super) fn usual_search(board: &Board, search: &Search, limit: Limit) -> Option<Vec<Queued>> {
    let mut queue = vec![Queued { position: board.start(), tilts: 0, effects: Vec::new() }];
    let mut front = 0;
    while front < queue.len() && limit.allows(queue[front].tilts + 1) {
        for tilt in tilts_from(board, search, queue[front].position) {
            let position = tilt.position();
            let effect = if position.blue == board.hole() {
                Effect::Loss
            } else if position.red == board.hole() {
                Effect::Win
            } else if let Some(place) = queue.iter().position(|old| old.position == position) {
                Effect::Old(place)
            } else if queue.len() < MOST_POSITIONS {
                queue.push(Queued { position, tilts: queue[front].tilts + 1, effects: Vec::new() });
                Effect::New(queue.len() - 1)
            } else {
                return None;
            };
            queue[front].effects.push(effect);
            if effect == Effect::Win {
                return Some(queue);
            }
        }
        front += 1;
    }
    Some(queue)
}
