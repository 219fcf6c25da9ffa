//! Write an ascending string as a star for each digit, and a bar each time the digit goes up by
//! one on the way from 0 to 9. `0026` becomes `**||*||||*|||`. Every order of N stars and 9 bars
//! is exactly one string, so there are C(N+9, 9) = (N+1)(N+2)...(N+9) / 9! of them.
//!
//! The modulus is a prime above 9, so it shares no factor with 9!, and the remainder depends only
//! on the remainders of the nine factors above the line. The answers repeat every 10,007 lengths.

use common::Positive;

pub(crate) const MODULUS: u64 = 10_007;

/// A number of digits, from 1 to 10^18.
pub type Length = Positive<1_000_000_000_000_000_000>;

/// A number of digits from 1 to 50,000, for which the count is worked out within a `u128`.
pub type ExactLength = Positive<50_000>;

/// How many strings of this length never decrease, modulo 10,007. Takes constant time.
pub fn count_modulo(length: Length) -> u64 {
    (stars_and_bars(length.get() % MODULUS) % u128::from(MODULUS)) as u64
}

/// How many strings of this length never decrease. Takes constant time.
pub fn count_exact(length: ExactLength) -> u128 {
    stars_and_bars(length.get())
}

/// C(stars + 9, 9), with a bar for each step from digit 0 to digit 9.
pub(crate) fn stars_and_bars(stars: u64) -> u128 {
    arrangements(stars, 9)
}

/// C(stars + bars, bars). Each division is exact, because each partial result is a binomial too.
pub(crate) fn arrangements(stars: u64, bars: u64) -> u128 {
    (1..=bars).fold(1, |count, bar| count * u128::from(stars + bar) / u128::from(bar))
}
