//! The room as text, with the order in which its cells were cleaned.

use common::text::{Colour, PAGE_WIDTH, Style};
use common::{Direction, Grid, Point, Size};

use crate::{Move, Room};

/// The most rows and columns shown. The judge's largest room just fits the page.
const WINDOW: usize = PAGE_WIDTH / 2;

/// The part of the room around the start.
pub(super) struct Map<'a> {
    room: &'a Room,
    corner: Point,
    visits: Grid<Option<Visit>>,
}

#[derive(Clone, Copy)]
struct Visit {
    order: usize,
    heading: Direction,
}

impl<'a> Map<'a> {
    pub(super) fn new(room: &'a Room) -> Self {
        let Size { rows, cols } = room.walls.size();
        let size = Size::new(rows.min(WINDOW), cols.min(WINDOW));
        let corner = Point::new(
            room.start.row.saturating_sub(WINDOW / 2).min(rows - size.rows),
            room.start.col.saturating_sub(WINDOW / 2).min(cols - size.cols),
        );
        let mut map = Self { room, corner, visits: Grid::from_fn(size, |_| None) };
        map.visit(room.start, Visit { order: 1, heading: room.heading });
        map
    }

    pub(super) fn clean(&mut self, step: Move, order: usize) {
        self.visit(step.to, Visit { order, heading: step.heading });
    }

    fn visit(&mut self, Point { row, col }: Point, visit: Visit) {
        let shown =
            Point::new(row.wrapping_sub(self.corner.row), col.wrapping_sub(self.corner.col));
        if self.visits.size().contains(shown) {
            self.visits[shown] = Some(visit);
        }
    }

    pub(super) fn draw(&self, stop: Point, style: Style) -> String {
        let size = self.visits.size();
        let last = self.visits.rows().flatten().flatten().map(|visit| visit.order).max();
        let digits = last.unwrap_or(1).to_string().len();
        let numbered = size.cols * (digits + 1) <= PAGE_WIDTH;
        let width = if numbered { digits } else { 1 };

        let cell = |shown: Point| {
            let point = Point::new(self.corner.row + shown.row, self.corner.col + shown.col);
            let pad = |text: &str| format!("{text:>width$}");
            let label = match self.visits[shown] {
                None if self.room.walls.is_floor(point) => {
                    return style.paint(Colour::Yellow, pad("."));
                }
                None => return "#".repeat(width),
                Some(visit) if numbered => pad(&visit.order.to_string()),
                Some(_) if point == self.room.start => pad("S"),
                Some(_) if point == stop => pad("E"),
                Some(visit) => char::from(visit.heading.arrow()).to_string(),
            };
            match point {
                _ if point == self.room.start => style.paint(Colour::Green, label),
                _ if point == stop => style.paint(Colour::Red, label),
                _ => label,
            }
        };

        let mut lines = vec![self.heading(numbered)];
        lines.extend(Grid::from_fn(size, cell).rows().map(|row| row.join(" ")));
        lines.join("\n")
    }

    fn heading(&self, numbered: bool) -> String {
        let key = if numbered {
            "The order of cleaning (# wall, . still dirty):"
        } else {
            "The way into each cleaned cell (S start, E end, # wall, . still dirty):"
        };
        let (shown, whole) = (self.visits.size(), self.room.walls.size());
        if shown == whole {
            return key.to_owned();
        }
        format!(
            "Of the {whole} room, only the {shown} cells from {} are shown.\n{key}",
            self.corner
        )
    }
}
