//! The worked solution: the board after each tilt, and what each tilt did.

use common::Point;
use common::text::{Colour, PAGE_WIDTH, Style, count};

use crate::board::{Board, Position};
use crate::limit::Limit;
use crate::solution::{Outcome, Tilt, first_tilts};

/// The most lines that are given to boards. The tallest board and its title fit.
const BOARD_LINES: usize = 140;
/// The most tilts that are described in words.
const DESCRIBED: usize = 30;
/// The columns between two boards.
const GAP: usize = 2;

/// A board to show.
struct Frame {
    title: String,
    position: Position,
}

pub(crate) fn explain(board: &Board, limit: Limit, style: Style) -> String {
    let outcome = Outcome::of(board, limit);
    let mut frames = vec![Frame { title: "start".to_owned(), position: board.start() }];
    let mut story = Vec::new();
    let mut add = |title: String, before: Position, tilt: &Tilt| {
        story.push(format!("{title}: {}", describe(board, before, tilt)));
        frames.push(Frame { title, position: tilt.position() });
    };

    if let Outcome::Impossible = outcome {
        for tilt in first_tilts(board) {
            add(format!("if {}", tilt.name()), board.start(), &tilt);
        }
    }
    let mut before = board.start();
    for (number, tilt) in (1..).zip(outcome.tilts()) {
        add(format!("{number}. {}", tilt.name()), before, tilt);
        before = tilt.position();
    }

    let left_out = story.len().saturating_sub(DESCRIBED);
    if left_out > 0 {
        let gap = format!("... {} left out ...", count(left_out, "tilt"));
        story.splice(DESCRIBED / 2..DESCRIBED / 2 + left_out, [gap]);
    }
    [side_by_side(board, &frames, style), story.join("\n"), conclusion(&outcome)].join("\n\n")
}

fn conclusion(outcome: &Outcome) -> String {
    let (tilts, path) = (outcome.tilts().len(), outcome.path());
    match outcome {
        Outcome::Solved(_) => format!(
            "Red drops into the hole on tilt {tilts}, and no solution is shorter.\n\
             Path: {path}\n\
             {tilts}"
        ),
        Outcome::OverTheLimit { limit, .. } => format!(
            "The shortest solution needs {}, but the limit is {limit}. It is:\n{path}\n-1",
            count(tilts, "tilt")
        ),
        Outcome::Impossible => {
            "There is no solution at any length. The search tried every position \
            that the marbles can reach,\nand red never drops while blue stays on the board.\n-1"
                .to_owned()
        }
    }
}

fn describe(board: &Board, before: Position, tilt: &Tilt) -> String {
    let roll = |from: Point, to: Point, other: Point, other_name: &str| {
        let distance = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
        let cells = count(distance, "cell");
        let is_blocked = to.step(tilt.direction) == other && other != board.hole();
        let obstacle = if is_blocked { other_name } else { "a wall" };
        if to == board.hole() {
            format!("rolls {cells} into the hole")
        } else if distance == 0 {
            format!("stays against {obstacle}")
        } else {
            format!("rolls {cells} to {obstacle}")
        }
    };
    let red = roll(before.red, tilt.red, tilt.blue, "blue");
    let blue = roll(before.blue, tilt.blue, tilt.red, "red");
    let loss = if tilt.blue == board.hole() { ", which loses" } else { "" };
    format!("Red {red}, and blue {blue}{loss}.")
}

/// As many of the frames as fit, in bands across the page.
fn side_by_side(board: &Board, frames: &[Frame], style: Style) -> String {
    let size = board.walls().size();
    let width = frames.iter().map(|frame| frame.title.len()).fold(size.cols, usize::max) + GAP;
    let frames_in_a_band = ((PAGE_WIDTH + GAP) / width).max(1);
    // A band also has a line of titles and a blank line.
    let most_bands = BOARD_LINES / (size.rows + 2);
    let shown = frames.len().min(frames_in_a_band * most_bands);

    let mut bands = Vec::new();
    for frames in frames[..shown].chunks(frames_in_a_band) {
        bands.push(band(board, frames, width, style));
    }
    if shown < frames.len() {
        bands.push(format!("... {} left out ...", count(frames.len() - shown, "more board")));
    }
    bands.join("\n\n")
}

/// Frames next to each other, each `width` columns after the one before.
fn band(board: &Board, frames: &[Frame], width: usize, style: Style) -> String {
    let size = board.walls().size();
    let titles: String = frames.iter().map(|frame| format!("{:width$}", frame.title)).collect();
    let mut lines = vec![titles.trim_end().to_owned()];
    for row in 0..size.rows {
        let mut line = String::new();
        for frame in frames {
            for col in 0..size.cols {
                match board.symbol(Point::new(row, col), frame.position) {
                    'R' => line += &style.paint(Colour::Red, 'R'),
                    'B' => line += &style.paint(Colour::Blue, 'B'),
                    'O' => line += &style.paint(Colour::Green, 'O'),
                    symbol => line.push(symbol),
                }
            }
            line += &" ".repeat(width - size.cols);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}
