//! Marble escape (BOJ 13460): the usual solution. You can submit this file as it is.
//!
//! The walls never move, so the cells of the two marbles describe the whole position. Each tilt
//! leads from one position to another. We want the fewest tilts, so we use a breadth-first search
//! (BFS): it tries every position after one tilt, then every position after two, and so on.
//!
//! A 10x10 board has 64 inner cells, so there are at most 64 x 64 positions.

use std::collections::{HashSet, VecDeque};
use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

pub const DIRECTIONS: [Direction; 4] =
    [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

/// The symbols, row by row. Only `#` and `O` matter once the marbles have been found.
pub struct Board {
    pub rows: Vec<Vec<char>>,
}

/// A position. A marble that has dropped stays on the hole's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marbles {
    pub red: Cell,
    pub blue: Cell,
}

pub fn read(input: &str) -> (Board, Marbles) {
    let mut board = Board { rows: Vec::new() };
    // The first two words are the height and the width, which the rows tell us anyway.
    for word in input.split_ascii_whitespace().skip(2) {
        board.rows.push(word.chars().collect());
    }
    let start = Marbles { red: board.find('R'), blue: board.find('B') };
    (board, start)
}

/// The border is all wall, so the neighbour of a marble is never outside the board.
pub fn neighbour(cell: Cell, direction: Direction) -> Cell {
    match direction {
        Direction::Left => Cell { row: cell.row, col: cell.col - 1 },
        Direction::Right => Cell { row: cell.row, col: cell.col + 1 },
        Direction::Up => Cell { row: cell.row - 1, col: cell.col },
        Direction::Down => Cell { row: cell.row + 1, col: cell.col },
    }
}

impl Board {
    pub fn find(&self, wanted: char) -> Cell {
        for row in 0..self.rows.len() {
            for col in 0..self.rows[row].len() {
                if self.rows[row][col] == wanted {
                    return Cell { row, col };
                }
            }
        }
        panic!("the board has no {wanted}");
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.rows[cell.row][cell.col] == '#'
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        self.rows[cell.row][cell.col] == 'O'
    }

    /// Rolls one marble until it drops, or meets a wall or the other marble.
    pub fn roll(&self, mut cell: Cell, direction: Direction, other: Cell) -> Cell {
        while !self.is_hole(cell) {
            let next = neighbour(cell, direction);
            // A marble in the hole blocks nothing, so the other one can drop after it.
            let is_taken = next == other && !self.is_hole(other);
            if self.is_wall(next) || is_taken {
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
