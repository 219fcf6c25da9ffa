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

use std::io;

pub const MODULUS: u32 = 10_007;

/// For one length, the count of strings that start with each digit, modulo 10,007.
pub type Row = [u32; 10];

/// The rows up to this length. `table[3]` is the row for length 3, and `table[0]` is not used.
pub fn table(longest: usize) -> Vec<Row> {
    let mut table = vec![[0; 10]; longest + 1];
    // The digit 0 has a count too, because a string may start with 0.
    table[1] = [1; 10];
    for length in 2..=longest {
        for digit in 0..10 {
            // Only add. If you subtract one remainder from another, the result can be negative.
            let sum: u32 = table[length - 1][digit..].iter().sum();
            // Take the remainder now, not at the end. The true counts overflow 32 bits from
            // N = 41, and 64 bits from N = 526.
            table[length][digit] = sum % MODULUS;
        }
    }
    table
}

/// The count of all the strings of a row's length.
pub fn total(row: &Row) -> u32 {
    // Ten remainders can add up to more than the modulus, so take the remainder once more.
    row.iter().sum::<u32>() % MODULUS
}

pub fn count(length: usize) -> u32 {
    total(&table(length)[length])
}

pub fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let length = input.trim().parse().expect("the input is one number");
    println!("{}", count(length));
}
