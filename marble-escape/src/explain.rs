//! The worked solution: the board after each tilt, and what each tilt did.

use common::Point;
use common::text::{Colour, PAGE_WIDTH, Style, count};

use crate::solution::{first_tilts, path, positions};
use crate::{Board, Limit, Tilt, shortest_solution};

/// The most lines given to boards. The tallest board and its title fit.
const BOARD_LINES: usize = 140;
/// The most tilts that are described in words.
const DESCRIBED: usize = 30;

/// A board to show, with its title and the cells of red and blue.
type Frame = (String, [Point; 2]);

pub(crate) fn explain(board: &Board, limit: Limit, style: Style) -> String {
    let start = [board.red, board.blue];
    let mut frames = vec![("start".to_owned(), start)];
    let mut story = Vec::new();
    let mut add = |title: String, before, tilt: &Tilt| {
        story.push(format!("{title}: {}", describe(board, before, tilt)));
        frames.push((title, [tilt.red, tilt.blue]));
    };

    let ending = if let Some(solution) = shortest_solution(board) {
        for ((number, tilt), before) in (1..).zip(&solution).zip(positions(board, &solution)) {
            add(format!("{number}. {}", tilt.name()), before, tilt);
        }
        let (tilts, path) = (solution.len(), path(&solution));
        if tilts <= limit.tilts() {
            format!("Red drops on tilt {tilts}, and no solution is shorter.\nPath: {path}\n{tilts}")
        } else {
            let (needed, limit) = (count(tilts, "tilt"), limit.tilts());
            format!("The shortest solution needs {needed}, and the limit is {limit}:\n{path}\n-1")
        }
    } else {
        for tilt in first_tilts(board) {
            add(format!("if {}", tilt.name()), start, &tilt);
        }
        "There is no solution at any length: from no position that these first tilts lead to\n\
         can red drop while blue stays on the board.\n-1"
            .to_owned()
    };

    if story.len() > DESCRIBED {
        let left_out = story.len() - DESCRIBED;
        let gap = format!("... {} left out ...", count(left_out, "tilt"));
        story.splice(DESCRIBED / 2..DESCRIBED / 2 + left_out, [gap]);
    }
    [side_by_side(board, &frames, style), story.join("\n"), ending].join("\n\n")
}

fn describe(board: &Board, [red, blue]: [Point; 2], tilt: &Tilt) -> String {
    let roll = |from: Point, to: Point, other: Point, other_name: &str| {
        let cells = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
        let is_blocked = to.step(tilt.direction) == other && other != board.hole;
        let obstacle = if is_blocked { other_name } else { "a wall" };
        match cells {
            _ if to == board.hole => format!("rolls {cells} into the hole"),
            0 => format!("stays against {obstacle}"),
            _ => format!("rolls {cells} to {obstacle}"),
        }
    };
    let red = roll(red, tilt.red, tilt.blue, "blue");
    let blue = roll(blue, tilt.blue, tilt.red, "red");
    let verdict = if tilt.blue == board.hole { ", which loses" } else { "" };
    format!("red {red}; blue {blue}{verdict}")
}

fn side_by_side(board: &Board, frames: &[Frame], style: Style) -> String {
    const GAP: usize = 2;
    let size = board.walls.size();
    let width = frames.iter().map(|(title, _)| title.len()).fold(size.cols, usize::max) + GAP;
    let across = ((PAGE_WIDTH + GAP) / width).max(1);
    let shown = frames.len().min(across * (BOARD_LINES / (size.rows + 2)));

    let row_of = |row, &(_, [red, blue]): &Frame| {
        let cell = |col| match board.symbol(Point::new(row, col), red, blue) {
            'R' => style.paint(Colour::Red, 'R'),
            'B' => style.paint(Colour::Blue, 'B'),
            'O' => style.paint(Colour::Green, 'O'),
            symbol => symbol.to_string(),
        };
        (0..size.cols).map(cell).collect::<String>() + &" ".repeat(width - size.cols)
    };
    let band = |frames: &[Frame]| {
        let titles = frames.iter().map(|(title, _)| format!("{title:width$}")).collect();
        let rows =
            (0..size.rows).map(|row| frames.iter().map(|frame| row_of(row, frame)).collect());
        let lines = [titles].into_iter().chain(rows);
        lines.map(|line: String| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    };

    let mut bands: Vec<_> = frames[..shown].chunks(across).map(band).collect();
    if shown < frames.len() {
        bands.push(format!("... {} left out ...", count(frames.len() - shown, "more board")));
    }
    bands.join("\n\n")
}
