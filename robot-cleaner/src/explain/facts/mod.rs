//! What the worked solution shows and what it leaves out, before it is put into words.

mod log;
mod map;

use common::{Direction, Point};

use crate::room::Room;
use crate::walk::{Gear, walk};
pub(crate) use log::{Leg, Log, Turn};
use map::Visits;
pub(crate) use map::{Map, Mark};

pub(crate) struct Explanation {
    pub map: Map,
    pub log: Log,
    pub ending: Ending,
}

/// Where the robot stops, and what it has done.
#[derive(Debug, PartialEq)]
pub(crate) struct Ending {
    pub place: Point,
    pub heading: Direction,
    pub wall_behind: Point,
    pub cleaned: usize,
    pub moves: usize,
    pub left_dirty: usize,
}

impl Explanation {
    pub fn of(room: &Room) -> Self {
        let mut visits = Visits::new(room);
        let mut log = Log::default();
        let (mut place, mut heading) = (room.start(), room.heading());
        let mut cleaned_so_far = 1;
        let mut moves = 0;
        let cleaned = walk(room, |step| {
            moves += 1;
            if step.gear == Gear::Forward {
                cleaned_so_far += 1;
                visits.note(step.to, step.heading, cleaned_so_far);
            }
            log.record(heading, step, cleaned_so_far);
            (place, heading) = (step.to, step.heading);
        });

        let wall_behind = place.step(heading.opposite());
        let left_dirty = room.walls().floor_count() - cleaned;
        let ending = Ending { place, heading, wall_behind, cleaned, moves, left_dirty };
        Self { map: visits.into_map(place), log, ending }
    }
}
