//! The textbook search, one level at a time. Generators use it to see what a board can do.

use std::mem;

use common::BitSet;
use common::stress::Sketch;

use crate::textbook::{Board, Cell, DIRECTIONS, Marbles};

pub(super) struct Explorer {
    board: Board,
    cols: usize,
    cells: usize,
    visited: BitSet,
    /// How many tilts, from any position, have rolled red over each cell or left it there.
    rolls: Vec<u32>,
    /// The positions that were first met after `tilts` tilts.
    pub level: Vec<Marbles>,
    pub tilts: usize,
    /// How many positions have been met.
    pub positions: usize,
    /// The cells that red first reached on the latest tilt.
    pub newly_reached: Vec<Cell>,
}

impl Explorer {
    /// The board needs both marbles, but it may have no hole yet.
    pub fn new(sketch: &Sketch) -> Self {
        let symbols = |row: &[u8]| row.iter().map(|&byte| char::from(byte)).collect();
        let board = Board { rows: sketch.cells().rows().map(symbols).collect() };
        let start = Marbles { red: board.find('R'), blue: board.find('B') };
        let size = sketch.cells().size();
        let mut explorer = Self {
            board,
            cols: size.cols,
            cells: size.area(),
            visited: BitSet::new(size.area() * size.area()),
            rolls: vec![0; size.area()],
            level: vec![start],
            tilts: 0,
            positions: 1,
            newly_reached: Vec::new(),
        };
        explorer.visit(start);
        let red = explorer.number(start.red);
        explorer.rolls[red] = 1;
        explorer
    }

    /// Marks a position as visited, and tells whether it is new.
    pub fn visit(&mut self, marbles: Marbles) -> bool {
        self.visited.insert(self.number(marbles.red) * self.cells + self.number(marbles.blue))
    }

    /// Makes one more tilt from each position, and tells whether that led to any new one.
    pub fn advance(&mut self) -> bool {
        self.newly_reached.clear();
        for from in mem::take(&mut self.level) {
            for direction in DIRECTIONS {
                let to = self.board.tilt(from, direction);
                if self.board.is_hole(to.blue) {
                    continue;
                }
                self.note_roll(from.red, to.red);
                if self.visit(to) {
                    self.level.push(to);
                }
            }
        }
        self.tilts += 1;
        self.positions += self.level.len();
        !self.level.is_empty()
    }

    pub fn has_won(&self) -> bool {
        self.level.iter().any(|marbles| self.board.is_hole(marbles.red))
    }

    /// Goes on until red drops, and returns the tilts. It gives up after `limit` tilts.
    pub fn solve(&mut self, limit: usize) -> Option<usize> {
        while self.tilts < limit && self.advance() {
            if self.has_won() {
                return Some(self.tilts);
            }
        }
        None
    }

    /// The newly reached cell that the fewest positions lead to. With the hole there, a search that
    /// loses a position is most likely to get the wrong answer.
    pub fn hardest_to_reach(&self) -> Option<Cell> {
        self.newly_reached.iter().copied().min_by_key(|&cell| self.rolls[self.number(cell)])
    }

    fn note_roll(&mut self, from: Cell, to: Cell) {
        for row in from.row.min(to.row)..=from.row.max(to.row) {
            for col in from.col.min(to.col)..=from.col.max(to.col) {
                let number = self.number(Cell { row, col });
                self.rolls[number] += 1;
                if self.rolls[number] == 1 {
                    self.newly_reached.push(Cell { row, col });
                }
            }
        }
    }

    fn number(&self, Cell { row, col }: Cell) -> usize {
        row * self.cols + col
    }
}
