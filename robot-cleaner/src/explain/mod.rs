//! The worked solution: a map of the cleaning order, the moves, and why the robot stopped.

mod log;
mod map;

use common::text::{Style, count};

use crate::{Gear, Room, walk};
use log::Log;
use map::Map;

pub(crate) fn explain(room: &Room, style: Style) -> String {
    let (mut map, mut log) = (Map::new(room), Log::new(room));
    let (mut stop, mut heading) = (room.start, room.heading);
    let mut cleaned_so_far = 1;
    let cleaned = walk(room, |step| {
        (stop, heading) = (step.to, step.heading);
        if step.gear == Gear::Forward {
            cleaned_so_far += 1;
            map.clean(step, cleaned_so_far);
        }
        log.record(step, cleaned_so_far);
    });

    let behind = stop.step(heading.opposite());
    let outcome = match room.walls.floor_count() - cleaned {
        0 => "none stayed dirty".to_owned(),
        dirty => format!("{dirty} stayed dirty"),
    };
    let ending = format!(
        "It stops at {stop} facing {heading}: no neighbour is dirty, and {behind} behind it is a \
         wall.\nIt cleaned {} in {}; {outcome}.\n{cleaned}",
        count(cleaned, "cell"),
        count(log.moves(), "move"),
    );
    [map.draw(stop, style), log.list(), ending].join("\n\n")
}
