//! What the picture shows, before it is drawn.

use std::collections::BTreeMap;

use common::Point;

use crate::board::Board;
use crate::limit::Limit;
use crate::solution::Outcome;

pub(crate) struct Scene {
    pub outcome: Outcome,
    pub red: Track,
    pub blue: Track,
}

/// The way of one marble through the solution.
pub(crate) struct Track {
    /// Where it is at the start, and after each tilt.
    pub stops: Vec<Point>,
    /// The two ends of each roll. A tilt that leaves it where it is has none.
    pub rolls: Vec<(Point, Point)>,
    /// The numbers of the tilts that roll it to each cell.
    pub arrivals: BTreeMap<Point, Vec<usize>>,
}

impl Scene {
    pub fn of(board: &Board, limit: Limit) -> Self {
        let outcome = Outcome::of(board, limit);
        let red = Track::through(board.red(), outcome.tilts().iter().map(|tilt| tilt.red));
        let blue = Track::through(board.blue(), outcome.tilts().iter().map(|tilt| tilt.blue));
        Self { outcome, red, blue }
    }
}

impl Track {
    fn through(start: Point, later_stops: impl Iterator<Item = Point>) -> Self {
        let mut track = Self { stops: vec![start], rolls: Vec::new(), arrivals: BTreeMap::new() };
        for (number, to) in (1..).zip(later_stops) {
            let from = track.stops[number - 1];
            track.stops.push(to);
            if to != from {
                track.rolls.push((from, to));
                track.arrivals.entry(to).or_default().push(number);
            }
        }
        track
    }
}
