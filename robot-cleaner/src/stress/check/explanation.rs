//! Reads an explanation as a learner would, and checks each thing that it says.

use anyhow::{Result, bail, ensure};
use common::stress::{numbers_in, paragraphs, same, same_lists};

use super::route::{HEADINGS, Route, Step, cell};
use crate::textbook::{self, Tile};

pub(super) fn check(route: &Route, text: &str) -> Result<()> {
    let [map, log, ending] = paragraphs(text)?;
    check_map(route, map)?;
    check_log(route, log)?;

    let stop = route.stop;
    let behind = textbook::moved(stop, (stop.heading + 2) % 4);
    let (moves, dirty) = (route.move_count(), route.left_dirty());
    let expected =
        [stop.row, stop.col, behind.row, behind.col, route.cleaned, moves, dirty, route.cleaned];
    same(
        "The list of numbers in the ending",
        expected.map(|it| it as u128).into(),
        numbers_in(ending),
    )?;
    ensure!(ending.contains(HEADINGS[stop.heading]), "The ending has the wrong heading.");
    Ok(())
}

fn check_map(route: &Route, text: &str) -> Result<()> {
    let (rows, cols) = (route.room.len(), route.room[0].len());
    let (height, width) = (rows.min(50), cols.min(50));
    let lines: Vec<_> = text.lines().collect();
    let (heading, map) = lines.split_at(lines.len().saturating_sub(height));
    let heading = heading.join("\n");

    let numbers: Vec<_> = numbers_in(&heading).into_iter().map(|it| it as usize).collect();
    let (top, left) = match numbers[..] {
        [] if (height, width) == (rows, cols) => (0, 0),
        [.., top, left] if numbers[..numbers.len() - 2] == [rows, cols, height, width] => {
            (top, left)
        }
        _ => bail!("The map does not say which part of the room it shows: {heading}"),
    };
    // The start is in the middle, unless the map has reached an edge of the room.
    let corner = |start: usize, side: usize| start.saturating_sub(25).min(side.saturating_sub(50));
    let expected = (corner(route.start.row, rows), corner(route.start.col, cols));
    same("The map's corner", expected, (top, left))?;

    let mut visits = vec![vec![None; width]; height];
    let start = Step { robot: route.start, is_forward: true };
    let cleanings = [start].into_iter().chain(route.steps()).filter(|step| step.is_forward);
    let mut last_order = 0;
    for (order, Step { robot, .. }) in (1_usize..).zip(cleanings) {
        if (top..top + height).contains(&robot.row) && (left..left + width).contains(&robot.col) {
            visits[robot.row - top][robot.col - left] = Some((order, robot.heading));
            last_order = order;
        }
    }
    let digits = last_order.to_string().len();
    let has_numbers = (digits + 1) * width <= 100;
    let cell_width = if has_numbers { digits } else { 1 };

    for (row, line) in (top..).zip(map) {
        let label = |col: usize| match visits[row - top][col - left] {
            None if route.room[row][col] == Tile::Wall => "#".repeat(cell_width),
            None => ".".to_owned(),
            Some((order, _)) if has_numbers => order.to_string(),
            Some(_) if (row, col) == cell(route.start) => "S".to_owned(),
            Some(_) if (row, col) == cell(route.stop) => "E".to_owned(),
            Some((_, heading)) => ["^", ">", "v", "<"][heading].to_owned(),
        };
        let labels: Vec<_> =
            (left..left + width).map(|col| format!("{:>cell_width$}", label(col))).collect();
        same(&format!("Row {row} of the map"), &*labels.join(" "), line)?;
    }
    check_legend(route, &heading, &map.concat(), has_numbers)
}

fn check_legend(route: &Route, heading: &str, map: &str, has_numbers: bool) -> Result<()> {
    for mark in ['S', 'E', '#', '.'] {
        let is_promised = heading.contains(&format!("\"{mark}\""));
        same(&format!("Whether the legend has {mark}"), map.contains(mark), is_promised)?;
    }
    same("Whether the legend speaks of arrows", !has_numbers, heading.contains("arrow"))?;
    let shows_end = !has_numbers && (map.contains('E') || cell(route.start) == cell(route.stop));
    same("Whether the legend speaks of the end", shows_end, heading.contains("end"))
}

/// Moves in a row that have one gear and one heading.
#[derive(Clone, Copy)]
struct Leg {
    heading_before: usize,
    last: Step,
    moves: usize,
    cleaned: usize,
}

fn check_log(route: &Route, text: &str) -> Result<()> {
    let start = route.start;
    let mut expected = vec![format!("start {} {:?} 1", HEADINGS[start.heading], cell(start))];
    let legs = legs(route);
    if legs.len() <= 40 {
        expected.extend(legs.iter().map(Leg::row));
    } else {
        let left_out: usize = legs[20..legs.len() - 20].iter().map(|leg| leg.moves).sum();
        expected.extend(legs[..20].iter().map(Leg::row));
        expected.push(format!("... [{left_out}]"));
        expected.extend(legs[legs.len() - 20..].iter().map(Leg::row));
    }

    let rows = text.lines().skip(1).map(|line| {
        if line.starts_with("...") {
            format!("... {:?}", numbers_in(line))
        } else {
            line.split_whitespace().collect::<Vec<_>>().join(" ")
        }
    });
    same_lists("In the list of moves, row", expected, rows)
}

/// The legs. To save memory, many from the middle of a long walk are joined into one.
fn legs(route: &Route) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    let mut cleaned = 1;
    for step in route.steps() {
        cleaned += usize::from(step.is_forward);
        let heading_before = legs.last().map_or(route.start, |leg| leg.last.robot).heading;
        match legs.last_mut() {
            Some(leg)
                if leg.last.is_forward == step.is_forward
                    && heading_before == step.robot.heading =>
            {
                *leg = Leg { last: step, moves: leg.moves + 1, cleaned, ..*leg };
            }
            _ => legs.push(Leg { heading_before, last: step, moves: 1, cleaned }),
        }
        if legs.len() == 1000 {
            let joined: usize = legs.drain(21..980).map(|leg| leg.moves).sum();
            legs[20].moves += joined;
        }
    }
    legs
}

impl Leg {
    fn row(&self) -> String {
        let heading = self.last.robot.heading;
        let turn = ["", "right ", "around ", "left "][(heading + 4 - self.heading_before) % 4];
        let (gear, cell) = (self.last.gear(), self.last.cell());
        format!("{turn}{gear} x{} {} {cell:?} {}", self.moves, HEADINGS[heading], self.cleaned)
    }
}
