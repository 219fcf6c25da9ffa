//! Marble escape (BOJ 13460): the usual solution. You can submit this file as it is.
//!
//! The walls never move, so the cells of the two marbles describe the whole position. Each tilt
//! leads from one position to another. We want the fewest tilts, so we use a breadth-first search
//! (BFS): it tries every position after one tilt, then every position after two, and so on.
//!
//! A 10x10 board has 64 inner cells, so there are at most 64 x 64 positions.

use std::collections::{HashSet, VecDeque};
use std::io;

/// A row and a column.
pub type Cell = (usize, usize);

/// What one step adds to the row and to the column: left, right, up and down.
pub type Direction = (isize, isize);
pub const DIRECTIONS: [Direction; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// The symbols, row by row. Only `#` and `O` matter once the marbles have been found.
pub struct Board(pub Vec<Vec<char>>);

/// A position. A marble that has dropped stays on the hole's cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marbles {
    pub red: Cell,
    pub blue: Cell,
}

pub fn read(input: &str) -> (Board, Marbles) {
    // The first two words are the height and the width, which the rows tell us anyway.
    let rows = input.split_ascii_whitespace().skip(2);
    let board = Board(rows.map(|row| row.chars().collect()).collect());
    let start = Marbles { red: board.find('R'), blue: board.find('B') };
    (board, start)
}

impl Board {
    pub fn find(&self, wanted: char) -> Cell {
        for (row, symbols) in self.0.iter().enumerate() {
            if let Some(col) = symbols.iter().position(|&symbol| symbol == wanted) {
                return (row, col);
            }
        }
        panic!("the board has no {wanted}");
    }

    pub fn is_hole(&self, (row, col): Cell) -> bool {
        self.0[row][col] == 'O'
    }

    /// Rolls one marble until it drops, or meets a wall or the other marble.
    pub fn roll(&self, mut cell: Cell, (down, right): Direction, other: Cell) -> Cell {
        while !self.is_hole(cell) {
            let next = (cell.0.wrapping_add_signed(down), cell.1.wrapping_add_signed(right));
            // A marble in the hole blocks nothing, so the other one can drop after it.
            let is_taken = next == other && !self.is_hole(other);
            if self.0[next.0][next.1] == '#' || is_taken {
                break;
            }
            cell = next;
        }
        cell
    }

    pub fn tilt(&self, from: Marbles, direction: Direction) -> Marbles {
        let red = self.roll(from.red, direction, from.blue);
        let blue = self.roll(from.blue, direction, red);
        // If blue was in front, red stopped too soon. Roll it again, now that blue has moved.
        let red = self.roll(red, direction, blue);
        Marbles { red, blue }
    }
}

pub fn fewest_tilts(board: &Board, start: Marbles, limit: usize) -> Option<usize> {
    // Remember the pair of cells. Red on an old cell is a new position if blue is somewhere new.
    let mut visited = HashSet::from([start]);
    // The queue must be able to grow: a 10x10 board can reach 786 positions.
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((from, tilts)) = queue.pop_front() {
        // Test the limit before tilting. After 10 tilts, one more would be the 11th.
        if tilts == limit {
            break;
        }
        for direction in DIRECTIONS {
            let to = board.tilt(from, direction);
            // Test blue first, because dropping both marbles loses. It only ends this one tilt.
            if board.is_hole(to.blue) {
                continue;
            }
            if board.is_hole(to.red) {
                return Some(tilts + 1);
            }
            if visited.insert(to) {
                queue.push_back((to, tilts + 1));
            }
        }
    }
    None
}

pub fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let (board, start) = read(&input);
    match fewest_tilts(&board, start, 10) {
        Some(tilts) => println!("{tilts}"),
        None => println!("-1"),
    }
}
