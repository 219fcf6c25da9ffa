//! The worked solution in words: a map of the cleaning order, the moves, and why the robot stopped.

pub(crate) mod facts;

use common::text::{Colour, Style, count, table};
use common::{Direction, Point};

use crate::room::Room;
use crate::walk::{Gear, Move};
use facts::{Ending, Explanation, Leg, Log, Map, Mark, Turn};

pub(crate) fn explain(room: &Room, style: Style) -> String {
    let Explanation { map, log, ending } = Explanation::of(room);
    let mut lines = legend(room, &map, ending.place);
    lines.extend(drawing(room, &map, ending.place, style));
    [lines.join("\n"), moves(room, &log), conclusion(&ending)].join("\n\n")
}

/// Says what the map shows. It names only the marks that are on it.
fn legend(room: &Room, map: &Map, end: Point) -> Vec<String> {
    let mut lines = Vec::new();
    let (whole, size, corner) = (room.walls().size(), map.marks.size(), map.corner);
    if size != whole {
        lines.push(format!(
            "The room is {whole}. The map shows only the {size} cells that start at {corner}."
        ));
    }
    lines.push(match map.digits {
        Some(_) => "The numbers show the order in which the robot cleaned the cells.".into(),
        None => "An arrow shows which way the robot was going when it cleaned a cell.".into(),
    });

    let start = if end == room.start() {
        r#""S" is both the start and the end."#
    } else {
        r#""S" is the start."#
    };
    let mut meanings = vec![
        (Mark::Start, start),
        (Mark::End, r#""E" is the end."#),
        (Mark::Wall, r##""#" is a wall."##),
        (Mark::Dirty, r#""." is still dirty."#),
    ];
    meanings.retain(|&(mark, _)| map.shows(mark));
    if !meanings.is_empty() {
        lines.push(meanings.iter().map(|&(_, meaning)| meaning).collect::<Vec<_>>().join(" "));
    }
    lines
}

fn drawing(room: &Room, map: &Map, end: Point, style: Style) -> Vec<String> {
    let width = map.digits.unwrap_or(1);
    let mut lines = Vec::new();
    for (row, marks) in (map.corner.row..).zip(map.marks.rows()) {
        let mut cells = Vec::new();
        for (col, &mark) in (map.corner.col..).zip(marks) {
            let cell = format!("{:>width$}", label(mark, width));
            cells.push(match Point::new(row, col) {
                point if point == room.start() => style.paint(Colour::Green, cell),
                point if point == end => style.paint(Colour::Red, cell),
                _ if mark == Mark::Dirty => style.paint(Colour::Yellow, cell),
                _ => cell,
            });
        }
        lines.push(cells.join(" "));
    }
    lines
}

fn label(mark: Mark, width: usize) -> String {
    match mark {
        Mark::Wall => "#".repeat(width),
        Mark::Dirty => ".".to_owned(),
        Mark::Number(order) => order.to_string(),
        Mark::Arrow(heading) => char::from(heading.arrow()).to_string(),
        Mark::Start => "S".to_owned(),
        Mark::End => "E".to_owned(),
    }
}

fn moves(room: &Room, log: &Log) -> String {
    let (start, heading) = (room.start(), room.heading());
    let mut rows = vec![
        ["turn", "move", "facing", "at (row, column)", "cleaned"].map(String::from),
        [String::new(), "start".into(), facing(heading), start.to_string(), "1".into()],
    ];
    rows.extend(log.first.iter().map(row));
    let rows_before_gap = rows.len();
    rows.extend(log.last.iter().map(row));

    let mut lines = table(&rows);
    if log.moves_left_out > 0 {
        let gap = format!("... {} of the moves left out ...", log.moves_left_out);
        lines.insert(rows_before_gap, gap);
    }
    lines.join("\n")
}

fn row(leg: &Leg) -> [String; 5] {
    let Move { gear, heading, to } = leg.last_move;
    let turn = match leg.turn {
        Turn::None => "",
        Turn::Left => "left",
        Turn::Around => "around",
        Turn::Right => "right",
    };
    let gear = match gear {
        Gear::Forward => "forward",
        Gear::Reverse => "reverse",
    };
    let moves = format!("{gear} x{}", leg.moves);
    [turn.to_owned(), moves, facing(heading), to.to_string(), leg.cleaned.to_string()]
}

/// A learner's program holds the number, so that stands beside the name.
fn facing(heading: Direction) -> String {
    format!("{heading} ({})", heading as usize)
}

/// The first few legs in one line, if the robot moves at all.
#[cfg(feature = "stress")]
pub(crate) fn route(room: &Room) -> Option<String> {
    const MOST_LEGS: usize = 6;
    let Log { first, last, .. } = Explanation::of(room).log;
    let mut legs = Vec::new();
    for Leg { last_move, .. } in first.iter().chain(&last).take(MOST_LEGS + 1) {
        legs.push(match last_move.gear {
            _ if legs.len() == MOST_LEGS => "...".to_owned(),
            Gear::Forward => facing(last_move.heading),
            Gear::Reverse => "reverse".to_owned(),
        });
    }
    (!legs.is_empty()).then(|| legs.join(", "))
}

fn conclusion(ending: &Ending) -> String {
    let Ending { place, heading, wall_behind, cleaned, moves, left_dirty } = ending;
    format!(
        "The robot stops at {place}, facing {heading}.\n\
         No cell next to it is dirty, and the cell behind it, {wall_behind}, is a wall.\n\
         It cleaned {} in {}, and left {} dirty.\n\
         {cleaned}",
        count(cleaned, "cell"),
        count(moves, "move"),
        count(left_dirty, "cell"),
    )
}
