//! Ascending numbers (BOJ 11057): the usual solution. You can submit this file as it is.
//!
//! There are far too many strings to list, so we count them with dynamic programming (DP). For
//! each length, keep ten counts: how many ascending strings start with 0, with 1, and so on.
//!
//! Take the first digit off an ascending string. What is left is a shorter ascending string, and it
//! starts with the same digit or a greater one. So each count is the sum of the row above, from
//! its own digit on:
//!
//! ```text
//!   length   0_  1_  2_  3_  4_  5_  6_  7_  8_  9_    sum
//!        1    1   1   1   1   1   1   1   1   1   1     10
//!        2   10   9   8   7   6   5   4   3   2   1     55
//!        3   55  45  36  28  21  15  10   6   3   1    220
//! ```
//!
//! For example, 28 = 7 + 6 + 5 + 4 + 3 + 2 + 1. The answer is the sum of row N.

use std::{io, iter};

pub const MODULUS: u32 = 10_007;

/// For one length, the count of strings that start with each digit, modulo 10,007.
pub type Row = [u32; 10];

/// The row for strings that are one digit longer.
pub fn next_row(shorter: &Row) -> Row {
    let mut row = [0; 10];
    for (digit, count) in row.iter_mut().enumerate() {
        // Only add. If you subtract one remainder from another, the result can be negative.
        let sum: u32 = shorter[digit..].iter().sum();
        // Take the remainder now, not at the end. The true counts overflow 32 bits from N = 41,
        // and 64 bits from N = 526.
        *count = sum % MODULUS;
    }
    row
}

/// The rows for lengths 1, 2, 3 and so on.
pub fn rows() -> impl Iterator<Item = Row> {
    // The digit 0 has a count too, because a string may start with 0.
    let first_row = [1; 10];
    iter::successors(Some(first_row), |row| Some(next_row(row)))
}

/// The count of all the strings of a row's length.
pub fn total(row: &Row) -> u32 {
    // Ten remainders can add up to more than the modulus, so take the remainder once more.
    row.iter().sum::<u32>() % MODULUS
}

pub fn count(length: usize) -> u32 {
    total(&rows().nth(length - 1).expect("the rows never end"))
}

pub fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let length = input.trim().parse().expect("the input is one number");
    println!("{}", count(length));
}
