//! The second reference, for lengths that the textbook's table cannot reach. It uses std alone.
//!
//! Making the next row of the table is a multiplication by a 10x10 matrix. So row N is the first
//! row times that matrix to the power N - 1, and repeated squaring gets there in 60 steps.

use std::array;

/// The counts of strings by their first digit.
type Row = [u128; 10];
type Matrix = [Row; 10];

/// The matrix to the powers 1, 2, 4, 8 and so on.
pub(super) struct Powers {
    squares: Vec<Matrix>,
    modulus: Option<u128>,
}

impl Powers {
    /// Enough powers for lengths up to `longest`. With no modulus, the counts are exact.
    pub fn new(longest: u64, modulus: Option<u128>) -> Self {
        // A digit may go in front of a string that starts with that digit or a greater one.
        let step: Matrix = array::from_fn(|old| array::from_fn(|new| u128::from(new <= old)));
        let mut powers = Self { squares: vec![step], modulus };
        for _ in 0..longest.ilog2() {
            let last = &powers.squares[powers.squares.len() - 1];
            powers.squares.push(last.map(|row| powers.times(&row, last)));
        }
        powers
    }

    pub fn row(&self, length: u64) -> Row {
        let mut row = [1; 10];
        for (bit, square) in self.squares.iter().enumerate() {
            if (length - 1) >> bit & 1 == 1 {
                row = self.times(&row, square);
            }
        }
        row
    }

    /// There is one string of no digits.
    pub fn count(&self, length: u64) -> u128 {
        if length == 0 { 1 } else { self.reduced(self.row(length).iter().sum()) }
    }

    fn times(&self, row: &Row, matrix: &Matrix) -> Row {
        array::from_fn(|new| self.reduced((new..10).map(|old| row[old] * matrix[old][new]).sum()))
    }

    fn reduced(&self, count: u128) -> u128 {
        match self.modulus {
            Some(modulus) => count % modulus,
            None => count,
        }
    }
}
