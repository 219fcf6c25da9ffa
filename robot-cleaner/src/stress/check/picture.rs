//! Checks that a picture shows the textbook robot's walk.

use anyhow::Result;
use common::stress::{Drawing, numbers_in, same, same_lists};

use super::route::{Route, cell};
use crate::textbook::Tile;

pub(super) fn check(route: &Route, drawing: &Drawing) -> Result<()> {
    drawing.check_filled("walls", |(row, col)| route.room[row][col] == Tile::Wall)?;
    drawing.check_filled("clean", |(row, col)| route.room[row][col] == Tile::Clean)?;
    same("The start", Some(cell(route.start)), drawing.place("start"))?;
    same("The stop", Some(cell(route.stop)), drawing.place("stop"))?;
    same(
        "The robot's place in the still picture",
        Some(cell(route.start)),
        drawing.place("robot"),
    )?;

    let mut robots = vec![route.start];
    robots.extend(route.steps().map(|step| step.robot));
    let caption = drawing.caption().join("\n");
    for gear in ["forward", "reverse"] {
        let moves = robots.iter().zip(route.steps()).filter(|(_, step)| step.gear() == gear);
        let lines: Vec<_> = moves.map(|(&from, step)| (cell(from), step.cell())).collect();
        same(&format!("Whether the legend has {gear}"), !lines.is_empty(), caption.contains(gear))?;
        same_lists(&format!("In \"{gear}\", line"), lines, drawing.lines(gear))?;
    }
    same("Whether the legend has dirt", route.left_dirty() > 0, caption.contains("dirty"))?;
    let numbers = vec![route.cleaned as u128, route.move_count() as u128];
    same("The list of numbers in the caption", numbers, numbers_in(&caption))?;

    // The robot rests at each end of its route.
    robots.push(route.stop);
    let degrees = robots.iter().map(|robot| robot.heading * 90);
    same_lists("In the animation, heading", degrees, drawing.animation("heading"))?;
    robots.insert(0, route.start);
    same_lists("In the animation, stop", robots.into_iter().map(cell), drawing.stops("robot"))
}
