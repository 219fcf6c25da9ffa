//! The room as SVG, with the robot's route.

use anyhow::Result;
use common::Grid;
use common::svg::{self, Picture};
use common::text::count;

use crate::room::Room;
use crate::walk::{Gear, Move, walk};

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
    let mut picture = Picture::new(room.walls(), DIRTY)?;
    let mut moves = Vec::new();
    let cleaned = walk(room, |step| moves.push(step));

    let mut is_clean = Grid::from_fn(room.walls().size(), |point| point == room.start());
    let mut forward = Vec::new();
    let mut reverse = Vec::new();
    let mut place = room.start();
    for step in &moves {
        match step.gear {
            Gear::Forward => forward.push((place, step.to)),
            Gear::Reverse => reverse.push((place, step.to)),
        }
        is_clean[step.to] = true;
        place = step.to;
    }
    picture.fill("clean", CLEAN, |point| is_clean[point]);
    picture.lines("forward", FORWARD, &forward);
    picture.lines("reverse", REVERSE, &reverse);
    picture.place("start", room.start(), START);
    picture.place("stop", place, STOP);
    draw_robot(&mut picture, room, &moves);

    let mut legend = vec!["circle: start", "square: stop"];
    if !forward.is_empty() {
        legend.push("solid line: forward");
    }
    if !reverse.is_empty() {
        legend.push("dashed line: reverse");
    }
    if cleaned < room.walls().floor_count() {
        legend.push("brown: still dirty");
    }
    let notes: Vec<_> = legend.chunks(3).map(|marks| marks.join(" · ")).collect();
    let (cells, moves) = (count(cleaned, "cell"), count(moves.len(), "move"));
    Ok(picture.finish(&format!("The robot cleans {cells} in {moves}"), &notes))
}

/// The robot drives along its route. It rests at each end, so that the loop is easy to follow.
fn draw_robot(picture: &mut Picture, room: &Room, moves: &[Move]) {
    let mut stops = vec![room.start(), room.start()];
    let mut degrees = vec![room.heading() as usize * 90];
    for step in moves {
        stops.push(step.to);
        degrees.push(step.heading as usize * 90);
    }
    stops.push(stops[stops.len() - 1]);
    degrees.push(degrees[degrees.len() - 1]);

    let seconds = (stops.len() as f64 * 0.3).min(60.0);
    let turning = svg::animation("rotate", "discrete", degrees.iter(), seconds);
    let robot =
        format!(r#"<g class="heading" transform="rotate({})">{turning}{ROBOT}</g>"#, degrees[0]);
    picture.travel("robot", &stops, seconds, &robot);
}
