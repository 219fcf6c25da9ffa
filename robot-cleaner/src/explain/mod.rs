//! The worked solution: a map of the cleaning order, the moves, and why the robot stopped.

mod log;
mod map;

use common::text::{Style, count};

use crate::room::Room;
use crate::walk::{Gear, walk};
use log::Log;
use map::Map;

pub(crate) fn explain(room: &Room, style: Style) -> String {
    let mut map = Map::new(room);
    let mut log = Log::new(room);
    let mut cleaned_so_far = 1;
    let cleaned = walk(room, |step| {
        if step.gear == Gear::Forward {
            cleaned_so_far += 1;
            map.clean(step.to, step.heading, cleaned_so_far);
        }
        log.record(step, cleaned_so_far);
    });

    let (place, heading) = match log.last_move() {
        Some(step) => (step.to, step.heading),
        None => (room.start(), room.heading()),
    };
    let behind = place.step(heading.opposite());
    let ending = format!(
        "The robot stops at {place}, facing {heading}.\n\
         No cell next to it is dirty, and the cell behind it, {behind}, is a wall.\n\
         It cleaned {} in {}, and left {} dirty.\n\
         {cleaned}",
        count(cleaned, "cell"),
        count(log.moves(), "move"),
        count(room.walls().floor_count() - cleaned, "cell"),
    );
    [map.draw(place, style), log.list(), ending].join("\n\n")
}
