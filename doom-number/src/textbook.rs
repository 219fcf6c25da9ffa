//! The doom number (BOJ 1436): the usual solution. You can submit this file as it is.
//!
//! The sequence starts 666, 1666, 2666, ..., 5666, and it seems that the Nth is
//! (N - 1) x 1000 + 666. But the seventh is 6660, not 6666. Later come 16660, 66600 and 666000:
//! the three sixes can stand anywhere, and a list of special cases always misses some.
//!
//! So use brute force: count upward, and test every number. The 10,000th doom number is only
//! 2,666,799, and a few million small tests take far less than a second.

use std::io;

/// Whether the number has three sixes next to each other. Sixes that are apart, as in 6066, do not
/// count.
pub fn is_doom_number(mut number: u64) -> bool {
    // Look at the last three digits, then drop the last digit and look again:
    // 16660 ends in 660, and 1666 ends in 666.
    while number >= 666 {
        if number % 1000 == 666 {
            return true;
        }
        number /= 10;
    }
    false
}

/// The first doom numbers, from the smallest.
pub fn doom_numbers(how_many: usize) -> Vec<u64> {
    let mut found = Vec::new();
    let mut number = 0;
    while found.len() < how_many {
        number += 1;
        // A number counts once, even if it has 666 twice, as 6666 does.
        if is_doom_number(number) {
            found.push(number);
        }
    }
    found
}

pub fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let place: usize = input.trim().parse().expect("the input is one number");
    // The problem counts from 1, and a list counts from 0.
    println!("{}", doom_numbers(place)[place - 1]);
}
