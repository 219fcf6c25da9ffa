//! The fast solver: one binomial coefficient, in place of the table in `textbook.rs`.
//!
//! The textbook solution adds a row to its table for each digit of length. That is fine for 1,000
//! digits, but 10^18 rows would take centuries. So we count the strings directly.
//!
//! **Stars and bars.** Go through the digits 0 to 9. Write a star for each time that the string has
//! the digit, and a bar to move on to the next digit. For `0026`:
//!
//! ```text
//!   digit    0    1   2   3   4   5   6   7   8   9
//!   marks   * * |   | * |   |   |   | * |   |   |
//! ```
//!
//! There are always N stars and 9 bars, and every order of them is exactly one ascending string.
//! So the count is the number of ways to choose 9 places out of N + 9:
//! C(N+9, 9) = (N+1)(N+2)...(N+9) / 9!. For N = 2 that is C(11, 9) = 55.
//!
//! **A short length is enough.** The modulus is a prime above 9, so it shares no factor with 9!.
//! The answer then depends only on the remainders of the nine factors N+1 to N+9. So the answers
//! repeat every 10,007 lengths, and we can replace N by its remainder.

use common::Positive;

pub(crate) const MODULUS: u64 = 10_007;

/// The steps from digit 0 up to digit 9.
pub(crate) const BARS: u64 = 9;

/// A number of digits, from 1 to 10^18.
pub type Length = Positive<1_000_000_000_000_000_000>;

/// A number of digits from 1 to 50,000, for which the count can be worked out in a `u128`.
pub type ExactLength = Positive<50_000>;

/// How many strings of this length never decrease, modulo 10,007. It takes constant time.
pub fn count_modulo(length: Length) -> u64 {
    let count = arrangements(length.get() % MODULUS, BARS);
    (count % u128::from(MODULUS)) as u64
}

/// How many strings of this length never decrease. It takes constant time.
pub fn count_exact(length: ExactLength) -> u128 {
    arrangements(length.get(), BARS)
}

/// The ways to put these stars and bars in a row: C(stars + bars, bars).
pub(crate) fn arrangements(stars: u64, bars: u64) -> u128 {
    let mut count = 1;
    for bar in 1..=bars {
        // The division is exact, because the result is C(stars + bar, bar).
        count = count * u128::from(stars + bar) / u128::from(bar);
    }
    count
}
