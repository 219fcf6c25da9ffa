//! The solver's path, played again on the textbook's board.

use anyhow::{Context, Result, ensure};
use common::stress::same;

use crate::textbook::{Board, DIRECTIONS, Direction, Marbles};

/// The names of the textbook's directions, in its order.
pub(super) const NAMES: [&str; 4] = ["left", "right", "up", "down"];

pub(super) struct Replay {
    pub board: Board,
    pub start: Marbles,
    pub limit: usize,
    pub path: String,
    /// The tilts of the path. There are none if the board has no solution.
    pub tilts: Vec<Tilt>,
}

pub(super) struct Tilt {
    pub name: &'static str,
    pub direction: Direction,
    pub from: Marbles,
    pub to: Marbles,
}

impl Replay {
    pub fn new(board: Board, start: Marbles, limit: usize) -> Self {
        Self { board, start, limit, path: String::new(), tilts: Vec::new() }
    }

    /// Checks that the path has the shortest length, and that it drops red alone.
    pub fn follow(&mut self, path: &str, shortest: usize) -> Result<()> {
        same("The length of the path", shortest, path.len())?;
        let mut marbles = self.start;
        for letter in path.chars() {
            let way = "LRUD".find(letter).with_context(|| format!("The path has a {letter}."))?;
            let tilt = self.tilt(marbles, way);
            marbles = tilt.to;
            self.tilts.push(tilt);
        }
        let wins = self.board.is_hole(marbles.red) && !self.board.is_hole(marbles.blue);
        ensure!(wins, "The path does not drop red alone: {path}");
        path.clone_into(&mut self.path);
        Ok(())
    }

    /// `way` is a place in [`NAMES`].
    pub fn tilt(&self, from: Marbles, way: usize) -> Tilt {
        let direction = DIRECTIONS[way];
        Tilt { name: NAMES[way], direction, from, to: self.board.tilt(from, direction) }
    }

    /// The numbers in a sentence that sums up: the tilts needed, and the limit if that is fewer.
    pub fn summary(&self) -> Vec<u128> {
        match self.tilts.len() {
            0 => Vec::new(),
            tilts if tilts <= self.limit => vec![tilts as u128],
            tilts => vec![tilts as u128, self.limit as u128],
        }
    }
}
