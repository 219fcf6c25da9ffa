//! Checks that a picture shows the same solution as the explanation.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use common::stress::{Drawing, numbers_in, same, same_lists};

use super::replay::Replay;
use crate::textbook::{Cell, Marbles};

pub(super) fn check(replay: &Replay, drawing: &Drawing) -> Result<()> {
    drawing.check_filled("walls", |(row, col)| replay.board.0[row][col] == '#')?;
    same("The hole", Some(replay.board.find('O')), drawing.place("hole"))?;
    check_marble(replay, drawing, "red", |marbles| marbles.red)?;
    check_marble(replay, drawing, "blue", |marbles| marbles.blue)?;

    let caption = drawing.caption();
    let title = caption.first().copied().unwrap_or_default();
    let fails = replay.tilts.is_empty() || replay.tilts.len() > replay.limit;
    same("Whether the title has -1", fails, title.contains("-1"))?;
    same(
        "The list of numbers in the title",
        replay.summary(),
        numbers_in(&title.replace("-1", "")),
    )?;

    let shown = caption.iter().find_map(|line| line.strip_prefix("Path: ")).unwrap_or_default();
    let is_right = match shown.strip_suffix("...") {
        Some(start) => replay.path.starts_with(start) && start.len() < replay.path.len(),
        None => replay.path == shown,
    };
    ensure!(is_right, "The picture's path is {shown}, but the explanation's is {}.", replay.path);
    Ok(())
}

fn check_marble(
    replay: &Replay,
    drawing: &Drawing,
    name: &str,
    cell_of: fn(Marbles) -> Cell,
) -> Result<()> {
    let start = cell_of(replay.start);
    // The marble rests at each stop, so each is listed twice.
    let mut stops = vec![start, start];
    let mut rolls = Vec::new();
    let mut labels: BTreeMap<Cell, Vec<u128>> = BTreeMap::new();
    for (number, tilt) in (1..).zip(&replay.tilts) {
        let (from, to) = (cell_of(tilt.from), cell_of(tilt.to));
        stops.extend([to, to]);
        if from != to {
            rolls.push((from, to));
            labels.entry(to).or_default().push(number);
        }
    }
    same(&format!("The place of {name} in the still picture"), Some(start), drawing.place(name))?;
    drawing.check_labels_fit(&format!("{name}-tilts"))?;
    same_lists(&format!("In the animation of {name}, stop"), stops, drawing.stops(name))?;
    same_lists(
        &format!("In the trail of {name}, line"),
        rolls,
        drawing.lines(&format!("{name}-trail")),
    )?;
    same_lists(
        &format!("In the tilt numbers of {name}, label"),
        labels,
        drawing.labels(&format!("{name}-tilts")),
    )
}
