//! The facts of an explanation. It may choose how much to show, but all that it shows must be true.

use anyhow::{Result, ensure};
use common::stress::{same, same_lists};
use common::{Grid, Point};

use super::route::Route;
use crate::explain::facts::{Explanation, Leg, Log, Map, Mark, Turn};
use crate::textbook::Tile;
use crate::walk::Gear;

pub(super) fn check(route: &Route, facts: &Explanation) -> Result<()> {
    same("The ending", &route.ending, &facts.ending)?;
    check_map(route, &facts.map)?;
    check_log(route, &facts.log)
}

fn check_map(route: &Route, map: &Map) -> Result<()> {
    let (size, corner) = (map.marks.size(), map.corner);
    let on_map = |Point { row, col }| {
        let on_map = Point::new(row.checked_sub(corner.row)?, col.checked_sub(corner.col)?);
        size.contains(on_map).then_some(on_map)
    };
    ensure!(on_map(route.start.0).is_some(), "The map does not show the start.");
    // A room of the judge's size is shown whole.
    let (rows, cols) = (route.room.len(), route.room[0].len());
    ensure!(size.rows >= rows.min(50) && size.cols >= cols.min(50), "The map is only {size}.");

    let mut marks =
        Grid::from_fn(size, |at| match route.room[corner.row + at.row][corner.col + at.col] {
            Tile::Wall => Mark::Wall,
            Tile::Dirty | Tile::Clean => Mark::Dirty,
        });
    let forward = route.moves().filter(|step| step.gear == Gear::Forward);
    let cleanings = [route.start].into_iter().chain(forward.map(|step| (step.to, step.heading)));
    let mut last_order = 1;
    for (order, (point, heading)) in (1_usize..).zip(cleanings) {
        let Some(at) = on_map(point) else { continue };
        last_order = order;
        marks[at] = match map.digits {
            Some(_) => Mark::Number(order),
            None if point == route.start.0 => Mark::Start,
            None if point == route.ending.place => Mark::End,
            None => Mark::Arrow(heading),
        };
    }

    let digits = last_order.ilog10() as usize + 1;
    let numbers_fit = (digits + 1) * size.cols <= 100;
    same("The count of digits on the map", numbers_fit.then_some(digits), map.digits)?;
    same_lists("On the map, cell", marks.rows().flatten(), map.marks.rows().flatten())
}

/// Goes through the legs without keeping them, because there can be millions.
fn check_log(route: &Route, log: &Log) -> Result<()> {
    let mut legs = legs(route);
    let first = legs.by_ref().take(log.first.len());
    same_lists("Among the first legs, leg", first, log.first.clone())?;
    let mut left_out = 0;
    while left_out < log.moves_left_out
        && let Some(leg) = legs.next()
    {
        left_out += leg.moves;
    }
    same("The count of moves that are left out", left_out, log.moves_left_out)?;
    let shows_both_ends = !log.first.is_empty() && !log.last.is_empty();
    ensure!(left_out == 0 || shows_both_ends, "The list of moves lacks its start or its end.");
    same_lists("Among the last legs, leg", legs, log.last.clone())
}

fn legs(route: &Route) -> impl Iterator<Item = Leg> {
    let mut moves = route.moves().peekable();
    let mut heading = route.start.1;
    let mut cleaned = 1;
    std::iter::from_fn(move || {
        let first = moves.next()?;
        let right_turns = (4 + first.heading as usize - heading as usize) % 4;
        let turn = [Turn::None, Turn::Right, Turn::Around, Turn::Left][right_turns];
        heading = first.heading;

        let (mut last_move, mut count) = (first, 1);
        while let Some(step) = moves.next_if(|it| (it.gear, it.heading) == (first.gear, heading)) {
            (last_move, count) = (step, count + 1);
        }
        if first.gear == Gear::Forward {
            cleaned += count;
        }
        Some(Leg { turn, moves: count, last_move, cleaned })
    })
}
