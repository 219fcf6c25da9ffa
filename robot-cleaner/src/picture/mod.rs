//! The room as SVG, with the robot's route.

pub(crate) mod facts;

use anyhow::Result;
use common::svg::{self, Picture};
use common::text::count;
use common::{Lang, words};

use crate::room::Room;
use crate::walk::Gear;
use facts::Scene;

const DIRTY: &str = "#e3c58f";
const CLEAN: &str = "#f6f9fc";
const FORWARD: &str = r##"stroke="#7fb0ea" stroke-width=".3""##;
const REVERSE: &str = r##"stroke="#c2410c" stroke-width=".12" stroke-dasharray=".1 .23""##;
const ORDER: &str = r##"x="-.44" y="-.2" font-size=".26" text-anchor="start" stroke="#fff" stroke-width=".07" paint-order="stroke""##;
const START: &str = r##"<circle r=".42" fill="#16a34a"/>"##;
const STOP: &str =
    r##"<path d="M-.4-.4h.8v.8h-.8z" fill="none" stroke="#dc2626" stroke-width=".14"/>"##;
const ROBOT: &str =
    r##"<path d="M0-.34 .26 .26 0 .12-.26 .26z" fill="#111" stroke="#fff" stroke-width=".04"/>"##;

pub(crate) fn draw(room: &Room, lang: Lang) -> Result<String> {
    let mut picture = Picture::new(room.walls(), DIRTY)?;
    let scene = Scene::of(room);
    let [forward, reverse] = [Gear::Forward, Gear::Reverse].map(|gear| {
        let moves = scene.moves.iter().filter(|(_, step)| step.gear == gear);
        Vec::from_iter(moves.map(|&(from, step)| (from, step.to)))
    });
    picture.fill("clean", CLEAN, |point| scene.is_clean[point]);
    picture.rule();
    picture.lines("forward", FORWARD, &forward);
    picture.lines("reverse", REVERSE, &reverse);
    picture.place("start", room.start(), START);
    picture.place("stop", scene.stop, STOP);
    draw_robot(&mut picture, room, &scene);

    let mut legend =
        vec![lang.pick("circle: start", "원: 시작"), lang.pick("square: stop", "네모: 멈춤")];
    if picture.is_small() {
        // The start is cleaned first, and each forward move cleans one more cell.
        let cells = [room.start()].into_iter().chain(forward.iter().map(|&(_, to)| to));
        for (order, cell) in (1..).zip(cells) {
            picture.place("order", cell, &format!(r#"<text {ORDER}>{order}</text>"#));
        }
        legend.push(lang.pick("number: order of cleaning", "숫자: 청소한 순서"));
    }
    if !forward.is_empty() {
        legend.push(lang.pick("solid line: forward", "실선: 전진"));
    }
    if !reverse.is_empty() {
        legend.push(lang.pick("dashed line: reverse", "점선: 후진"));
    }
    if scene.has_dirt_left {
        legend.push(lang.pick("brown: still dirty", "갈색: 청소하지 않은 칸"));
    }
    let notes: Vec<_> = legend.chunks(3).map(|marks| marks.join(" · ")).collect();
    let (cleaned, moves) = (scene.cleaned, scene.moves.len());
    let (cells, moves_made) = (count(cleaned, "cell"), count(moves, "move"));
    let title = words!(
        lang,
        "The robot cleans {cells} in {moves_made}",
        "로봇은 {moves}번 움직여 {cleaned}칸을 청소합니다"
    );
    Ok(picture.finish(&title, &notes))
}

/// The robot drives along its route. It rests at each end, so that the loop is easy to follow.
fn draw_robot(picture: &mut Picture, room: &Room, scene: &Scene) {
    let (mut stops, mut degrees) = (vec![room.start(); 2], vec![room.heading() as usize * 90]);
    for (_, step) in &scene.moves {
        stops.push(step.to);
        degrees.push(step.heading as usize * 90);
    }
    stops.push(scene.stop);
    degrees.push(degrees[degrees.len() - 1]);

    let seconds = (stops.len() as f64 * 0.3).min(60.0);
    let turning = svg::animation("rotate", "discrete", degrees.iter(), seconds);
    let robot =
        format!(r#"<g class="heading" transform="rotate({})">{turning}{ROBOT}</g>"#, degrees[0]);
    picture.travel("robot", &stops, seconds, &robot);
}
