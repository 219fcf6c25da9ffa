//! What the picture shows, before it is drawn.

use common::{Direction, Grid, Point};

use crate::room::Room;
use crate::walk::{Gear, walk};

pub(crate) struct Scene {
    /// The robot's cell and heading at the start, and after each move.
    pub route: Vec<(Point, Direction)>,
    /// The two ends of each forward move.
    pub forward: Vec<(Point, Point)>,
    /// The two ends of each move in reverse.
    pub reverse: Vec<(Point, Point)>,
    pub is_clean: Grid<bool>,
    pub cleaned: usize,
    pub has_dirt_left: bool,
}

impl Scene {
    pub fn of(room: &Room) -> Self {
        let mut route = vec![(room.start(), room.heading())];
        let (mut forward, mut reverse) = (Vec::new(), Vec::new());
        let mut is_clean = Grid::from_fn(room.walls().size(), |point| point == room.start());
        let mut place = room.start();
        let cleaned = walk(room, |step| {
            match step.gear {
                Gear::Forward => forward.push((place, step.to)),
                Gear::Reverse => reverse.push((place, step.to)),
            }
            route.push((step.to, step.heading));
            is_clean[step.to] = true;
            place = step.to;
        });
        let has_dirt_left = cleaned < room.walls().floor_count();
        Self { route, forward, reverse, is_clean, cleaned, has_dirt_left }
    }
}
