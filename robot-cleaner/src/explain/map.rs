//! The room as text, with the order in which its cells were cleaned.

use common::text::{Colour, PAGE_WIDTH, Style};
use common::{Direction, Grid, Point, Size};

use crate::room::Room;

/// The most rows and columns that are shown. The judge's largest room just fits the page.
const WINDOW: usize = PAGE_WIDTH / 2;

/// The part of the room around the start.
pub(super) struct Map<'a> {
    room: &'a Room,
    /// The cell of the room that is at the top left of the map.
    corner: Point,
    visits: Grid<Option<Visit>>,
}

/// How the robot first came to a cell.
#[derive(Clone, Copy)]
struct Visit {
    order: usize,
    heading: Direction,
}

impl<'a> Map<'a> {
    pub(super) fn new(room: &'a Room) -> Self {
        let Size { rows, cols } = room.walls().size();
        let size = Size::new(rows.min(WINDOW), cols.min(WINDOW));
        let corner = Point::new(
            room.start().row.saturating_sub(WINDOW / 2).min(rows - size.rows),
            room.start().col.saturating_sub(WINDOW / 2).min(cols - size.cols),
        );
        let mut map = Self { room, corner, visits: Grid::from_fn(size, |_| None) };
        map.clean(room.start(), room.heading(), 1);
        map
    }

    /// Notes that the robot cleaned this cell of the room, if the cell is on the map.
    pub(super) fn clean(&mut self, point: Point, heading: Direction, order: usize) {
        let row = point.row.wrapping_sub(self.corner.row);
        let col = point.col.wrapping_sub(self.corner.col);
        let on_map = Point::new(row, col);
        if self.visits.size().contains(on_map) {
            self.visits[on_map] = Some(Visit { order, heading });
        }
    }

    pub(super) fn draw(&self, stop: Point, style: Style) -> String {
        let size = self.visits.size();
        let last = self.visits.rows().flatten().flatten().map(|visit| visit.order).max();
        let digits = last.unwrap_or(1).to_string().len();
        let numbers_fit = size.cols * (digits + 1) <= PAGE_WIDTH;
        let width = if numbers_fit { digits } else { 1 };

        let start = self.room.start();
        let labels = Grid::from_fn(size, |on_map| {
            let point = self.in_room(on_map);
            match self.visits[on_map] {
                None if self.room.walls().is_floor(point) => ".".to_owned(),
                None => "#".repeat(width),
                Some(visit) if numbers_fit => visit.order.to_string(),
                Some(_) if point == start => "S".to_owned(),
                Some(_) if point == stop => "E".to_owned(),
                Some(visit) => char::from(visit.heading.arrow()).to_string(),
            }
        });
        let cells = Grid::from_fn(size, |on_map| {
            let cell = format!("{:>width$}", labels[on_map]);
            if self.in_room(on_map) == start {
                style.paint(Colour::Green, cell)
            } else if self.in_room(on_map) == stop {
                style.paint(Colour::Red, cell)
            } else if labels[on_map] == "." {
                style.paint(Colour::Yellow, cell)
            } else {
                cell
            }
        });

        let mut lines = Vec::new();
        let (whole, corner) = (self.room.walls().size(), self.corner);
        if size != whole {
            lines.push(format!(
                "The room is {whole}. The map shows only the {size} cells that start at {corner}."
            ));
        }
        if numbers_fit {
            lines.push("The numbers show the order in which the robot cleaned the cells.".into());
        } else {
            lines.push(
                "An arrow shows which way the robot was going when it cleaned a cell.".into(),
            );
        }
        lines.extend(legend(&labels, start == stop));
        lines.extend(cells.rows().map(|row| row.join(" ")));
        lines.join("\n")
    }

    fn in_room(&self, on_map: Point) -> Point {
        Point::new(self.corner.row + on_map.row, self.corner.col + on_map.col)
    }
}

/// Says what the other marks mean. It names only those that are on the map.
fn legend(labels: &Grid<String>, ends_at_start: bool) -> Option<String> {
    let start = if ends_at_start { "both the start and the end" } else { "the start" };
    let marks = [('S', start), ('E', "the end"), ('#', "a wall"), ('.', "still dirty")];
    let mut meanings = Vec::new();
    for (mark, meaning) in marks {
        if labels.rows().flatten().any(|label| label.starts_with(mark)) {
            meanings.push(format!("\"{mark}\" is {meaning}."));
        }
    }
    if meanings.is_empty() { None } else { Some(meanings.join(" ")) }
}
