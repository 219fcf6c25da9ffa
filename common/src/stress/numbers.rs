//! Choosing and shrinking numbers.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::Size;

/// How many of the lowest numbers are all tried when a number is shrunk.
const SCANNED: u64 = 10_000;

/// The numbers in the range that are at or next to one of its ends, a power of two or a power of
/// ten. That is where a type becomes too narrow, or a text gets another digit.
pub fn edges(range: RangeInclusive<u128>) -> BTreeSet<u128> {
    let mut centres = vec![*range.start(), *range.end()];
    centres.extend((0..128).map(|power| 1 << power));
    centres.extend((0..38).map(|power| 10_u128.pow(power)));
    // A grid is two cells larger than its inside, so go two more past each centre.
    let near = centres.into_iter().flat_map(|centre| centre.saturating_sub(1)..=centre + 3);
    near.filter(|number| range.contains(number)).collect()
}

/// A random number in the range, which must not start at 0. It is as likely to have few bits as many.
pub fn any_magnitude(range: RangeInclusive<u64>, rng: &mut Rng) -> u64 {
    let (least, most) = range.into_inner();
    let power = 1_u64 << rng.u32(least.ilog2()..=most.ilog2());
    rng.u64(least.max(power)..=most.min(power + (power - 1)))
}

/// A random height and a random width.
pub fn any_size(sides: RangeInclusive<usize>, rng: &mut Rng) -> Size {
    Size::new(rng.usize(sides.clone()), rng.usize(sides))
}

/// Numbers below `number`. First come steps toward it that halve, which soon find a threshold. Then
/// comes each number from 1, which finds the very smallest failure.
pub fn smaller_numbers(number: u64) -> impl Iterator<Item = u64> {
    let gaps = std::iter::successors(Some(number - 1), |gap| Some(gap / 2));
    let halving = gaps.take_while(|&gap| gap > 0).map(move |gap| number - gap);
    halving.chain(1..number.min(SCANNED))
}
