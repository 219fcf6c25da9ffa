//! The worked solution in words: the board after each tilt, and what each tilt did.

pub(crate) mod facts;
pub(crate) mod usual_search;

use common::text::{Colour, Style, count, table};
use common::{Direction, Point};

use crate::board::Board;
use crate::limit::Limit;
use crate::solution::Outcome;
use facts::{Explanation, Frame, GAP, Obstacle, Roll, Step, Title, frames_in_a_band};
use usual_search::{Effect, Queued};

pub(crate) fn explain(board: &Board, limit: Limit, style: Style) -> String {
    let facts = Explanation::of(board, limit);
    let mut parts = facts.queue.as_ref().map_or(Vec::new(), |queue| search(board, queue, style));
    parts.extend(side_by_side(board, &facts.frames, style));
    if facts.frames_left_out > 0 {
        parts.push(format!("... {} left out ...", count(facts.frames_left_out, "more board")));
    }

    let mut story: Vec<_> = facts.first_steps.iter().map(sentence).collect();
    if facts.steps_left_out > 0 {
        story.push(format!("... {} left out ...", count(facts.steps_left_out, "tilt")));
    }
    story.extend(facts.last_steps.iter().map(sentence));
    parts.extend([story.join("\n"), conclusion(&facts.outcome)]);
    parts.join("\n\n")
}

/// The usual search: its positions, and what each tilt does to each of them.
fn search(board: &Board, queue: &[Queued], style: Style) -> Vec<String> {
    let mut parts = vec![
        "The search takes these positions from its queue, in order, and tilts each one four ways.\n\
         A new position joins the queue. An old one is skipped, and so is a tilt that drops blue."
            .to_owned(),
    ];
    if board.walls().size().longer_side() <= 10 {
        let frame = |(place, it): (usize, &Queued)| Frame {
            title: Title::Queued(place),
            position: it.position,
        };
        parts.extend(side_by_side(
            board,
            &Vec::from_iter(queue.iter().enumerate().map(frame)),
            style,
        ));
    }

    let mut rows = vec![Vec::from(["position", "tilts", "red", "blue"].map(String::from))];
    let directions = [Direction::West, Direction::East, Direction::North, Direction::South];
    rows[0].extend(directions.map(|direction| name(direction).to_owned()));
    for (place, Queued { position, tilts, effects }) in queue.iter().enumerate() {
        let mut row = vec![title(Title::Queued(place)), tilts.to_string()];
        row.extend([position.red.to_string(), position.blue.to_string()]);
        row.extend(effects.iter().map(|effect| match *effect {
            Effect::New(place) => format!("new {}", title(Title::Queued(place))),
            Effect::Old(place) => format!("old {}", title(Title::Queued(place))),
            Effect::Loss => "loses".to_owned(),
            Effect::Win => "wins".to_owned(),
        }));
        rows.push(row);
    }
    let mut lines = table(&rows);
    if queue.iter().any(|it| it.effects.len() < 4) {
        lines.push("The search ends before it tries the tilts that are blank.".to_owned());
    }
    parts.push(lines.join("\n"));
    parts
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

fn sentence(step: &Step) -> String {
    let roll = |roll: Roll, other_marble: &str| {
        let cells = count(roll.cells, "cell");
        match (roll.obstacle, roll.cells) {
            (Obstacle::Hole, _) => format!("rolls {cells} into the hole"),
            (Obstacle::Wall, 0) => "stays against a wall".to_owned(),
            (Obstacle::Wall, _) => format!("rolls {cells} to a wall"),
            (Obstacle::OtherMarble, 0) => format!("stays against {other_marble}"),
            (Obstacle::OtherMarble, _) => format!("rolls {cells} to {other_marble}"),
        }
    };
    let (red, blue) = (roll(step.red, "blue"), roll(step.blue, "red"));
    let loss = if step.blue.obstacle == Obstacle::Hole { ", which loses" } else { "" };
    format!("{}: Red {red}, and blue {blue}{loss}.", title(step.title))
}

fn title(title: Title) -> String {
    match title {
        Title::Start => "start".to_owned(),
        Title::Numbered(number, direction) => format!("{number}. {}", name(direction)),
        Title::Queued(place) => format!("P{}", place + 1),
        Title::If(direction) => format!("if {}", name(direction)),
    }
}

pub(crate) fn name(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "up",
        Direction::East => "right",
        Direction::South => "down",
        Direction::West => "left",
    }
}

/// The frames in bands across the page.
fn side_by_side(board: &Board, frames: &[Frame], style: Style) -> Vec<String> {
    let title_widths = frames.iter().map(|frame| title(frame.title).len());
    let width = title_widths.fold(board.walls().size().cols, usize::max);
    let bands = frames.chunks(frames_in_a_band(width));
    bands.map(|frames| band(board, frames, width + GAP, style)).collect()
}

/// Frames next to each other, each `width` columns after the one before.
fn band(board: &Board, frames: &[Frame], width: usize, style: Style) -> String {
    let size = board.walls().size();
    let titles: String = frames.iter().map(|it| format!("{:width$}", title(it.title))).collect();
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
