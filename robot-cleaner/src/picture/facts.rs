//! What the picture shows, before it is drawn.

use common::{Grid, Point};

use crate::room::Room;
use crate::walk::{Move, walk};

pub(crate) struct Scene {
    /// Each move, with the cell that it starts from.
    pub moves: Vec<(Point, Move)>,
    pub stop: Point,
    pub is_clean: Grid<bool>,
    pub cleaned: usize,
    pub has_dirt_left: bool,
}

impl Scene {
    pub fn of(room: &Room) -> Self {
        let mut moves = Vec::new();
        let mut is_clean = Grid::from_fn(room.walls().size(), |point| point == room.start());
        let mut place = room.start();
        let cleaned = walk(room, |step| {
            moves.push((place, step));
            is_clean[step.to] = true;
            place = step.to;
        });
        let has_dirt_left = cleaned < room.walls().floor_count();
        Self { moves, stop: place, is_clean, cleaned, has_dirt_left }
    }
}
