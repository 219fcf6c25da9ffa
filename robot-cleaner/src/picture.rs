//! The room as SVG, with the robot's route.

use anyhow::Result;
use common::Grid;
use common::svg::{self, Picture};
use common::text::count;

use crate::{Gear, Room, walk};

const DIRTY: &str = "#e3c58f";
const CLEAN: &str = "#f6f9fc";
const FORWARD: &str = r##"stroke="#7fb0ea" stroke-width=".3""##;
const REVERSE: &str = r##"stroke="#c2410c" stroke-width=".12" stroke-dasharray=".1 .23""##;
const START: &str = r##"<circle r=".42" fill="#16a34a"/>"##;
const STOP: &str =
    r##"<path d="M-.4-.4h.8v.8h-.8z" fill="none" stroke="#dc2626" stroke-width=".14"/>"##;
const ROBOT: &str =
    r##"<path d="M0-.34 .26 .26 0 .12-.26 .26z" fill="#111" stroke="#fff" stroke-width=".04"/>"##;

pub(crate) fn draw(room: &Room) -> Result<String> {
    let mut picture = Picture::new(&room.walls, DIRTY)?;
    let mut moves = Vec::new();
    let cleaned = walk(room, |step| moves.push(step));
    let mut stops = vec![room.start];
    stops.extend(moves.iter().map(|step| step.to));

    let mut is_clean = Grid::from_fn(room.walls.size(), |_| false);
    for &stop in &stops {
        is_clean[stop] = true;
    }
    picture.fill(CLEAN, |point| is_clean[point]);
    for (gear, look) in [(Gear::Forward, FORWARD), (Gear::Reverse, REVERSE)] {
        let in_gear = stops.iter().zip(&moves).filter(|(_, step)| step.gear == gear);
        picture.lines(look, in_gear.map(|(&from, step)| (from, step.to)));
    }
    let stop = stops[moves.len()];
    picture.place(room.start, START);
    picture.place(stop, STOP);

    // The robot rests for a beat at each end, so that the loop is easy to follow.
    let mut headings = vec![room.heading];
    headings.extend(moves.iter().map(|step| step.heading));
    headings.push(headings[moves.len()]);
    let degrees: Vec<_> = headings.iter().map(|&heading| heading as usize * 90).collect();
    let stops = [&[room.start], &stops[..], &[stop]].concat();
    let seconds = (stops.len() as f64 * 0.3).min(60.0);
    picture.travel(&stops, seconds, &svg::turning(&degrees, seconds, ROBOT));

    Ok(picture.finish(&[
        format!("The robot cleans {} in {}", count(cleaned, "cell"), count(moves.len(), "move")),
        "solid: forward · dashed: reverse · tan: still dirty".to_owned(),
        "circle: start · square: stop".to_owned(),
    ]))
}
