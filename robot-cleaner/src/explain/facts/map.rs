//! The part of the room around the start, with the order in which its cells were cleaned.

use common::text::PAGE_WIDTH;
use common::{Direction, Grid, Point, Size};

use crate::room::Room;

/// The most rows and columns that are shown. The judge's largest room just fits the page.
const WINDOW: usize = PAGE_WIDTH / 2;

pub(crate) struct Map {
    /// The cell of the room that is at the top left of the map.
    pub corner: Point,
    /// How many digits the longest number has. It is `None` if numbers would not fit the page.
    pub digits: Option<usize>,
    pub marks: Grid<Mark>,
}

/// What a cell of the map shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Wall,
    Dirty,
    /// The cell's place in the order of cleaning.
    Number(usize),
    /// This and the next two take the place of the numbers, when those do not fit.
    Arrow(Direction),
    Start,
    End,
}

/// A map in the making.
pub(super) struct Visits<'a> {
    room: &'a Room,
    corner: Point,
    visits: Grid<Option<Visit>>,
}

/// How the robot first came to a cell.
#[derive(Clone, Copy)]
struct Visit {
    order: usize,
    heading: Direction,
}

impl<'a> Visits<'a> {
    pub fn new(room: &'a Room) -> Self {
        let Size { rows, cols } = room.walls().size();
        let size = Size::new(rows.min(WINDOW), cols.min(WINDOW));
        // The start is in the middle, unless the map has reached an edge of the room.
        let corner = Point::new(
            room.start().row.saturating_sub(WINDOW / 2).min(rows - size.rows),
            room.start().col.saturating_sub(WINDOW / 2).min(cols - size.cols),
        );
        let mut visits = Self { room, corner, visits: Grid::from_fn(size, |_| None) };
        visits.note(room.start(), room.heading(), 1);
        visits
    }

    /// Notes that the robot cleaned this cell of the room, if the cell is on the map.
    pub fn note(&mut self, point: Point, heading: Direction, order: usize) {
        let row = point.row.wrapping_sub(self.corner.row);
        let col = point.col.wrapping_sub(self.corner.col);
        let on_map = Point::new(row, col);
        if self.visits.size().contains(on_map) {
            self.visits[on_map] = Some(Visit { order, heading });
        }
    }

    pub fn into_map(self, end: Point) -> Map {
        let Self { room, corner, visits } = self;
        let last = visits.rows().flatten().flatten().map(|visit| visit.order).max();
        let digits = last.unwrap_or(1).to_string().len();
        let numbers_fit = visits.size().cols * (digits + 1) <= PAGE_WIDTH;

        let marks = Grid::from_fn(visits.size(), |on_map| {
            let point = Point::new(corner.row + on_map.row, corner.col + on_map.col);
            match visits[on_map] {
                None if room.walls().is_floor(point) => Mark::Dirty,
                None => Mark::Wall,
                Some(visit) if numbers_fit => Mark::Number(visit.order),
                Some(_) if point == room.start() => Mark::Start,
                Some(_) if point == end => Mark::End,
                Some(visit) => Mark::Arrow(visit.heading),
            }
        });
        Map { corner, digits: numbers_fit.then_some(digits), marks }
    }
}

impl Map {
    pub fn shows(&self, mark: Mark) -> bool {
        self.marks.rows().any(|row| row.contains(&mark))
    }
}
