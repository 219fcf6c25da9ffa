//! Shrinking an input that is one number.

/// How many of the lowest numbers are all tried.
const SCANNED: u64 = 10_000;

/// Numbers below `number`: steps toward it that halve, which soon find a threshold, and then each
/// number from 1, which finds the very smallest failure.
pub fn smaller_numbers(number: u64) -> impl Iterator<Item = u64> {
    let gaps = std::iter::successors(Some(number - 1), |gap| Some(gap / 2));
    let halving = gaps.take_while(|&gap| gap > 0).map(move |gap| number - gap);
    halving.chain(1..number.min(SCANNED))
}
