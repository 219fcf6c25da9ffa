//! The second reference, for numbers that nobody can count up to. It uses std alone.
//!
//! The solver chooses digits from the left. This builds numbers from the right, and counts those
//! that stay within a bound. A binary search on that count then finds the Nth.

/// How many endings have 0, 1 or 2 sixes at their front and no 666, and how many have 666.
type Endings = [u128; 4];

/// How many doom numbers are no greater than `bound`.
pub(super) fn count_up_to(mut bound: u128) -> u128 {
    // All the endings of some length, and those that are no greater than the bound's own ending.
    let mut all: Endings = [1, 0, 0, 0];
    let mut within = all;
    while bound > 0 {
        let bound_digit = bound % 10;
        // The bound's digit keeps an ending within the bound. A smaller digit brings any ending in.
        let mut longer = [0; 4];
        put_in_front(bound_digit..bound_digit + 1, within, &mut longer);
        put_in_front(0..bound_digit, all, &mut longer);
        within = longer;

        let mut longer = [0; 4];
        put_in_front(0..10, all, &mut longer);
        all = longer;
        bound /= 10;
    }
    within[3]
}

/// Adds to `longer` each of the `endings` with each of the `digits` in front.
fn put_in_front(digits: std::ops::Range<u128>, endings: Endings, longer: &mut Endings) {
    let sixes = u128::from(digits.contains(&6));
    let others = digits.end - digits.start - sixes;
    for run in 0..3 {
        longer[0] += others * endings[run];
        longer[run + 1] += sixes * endings[run];
    }
    longer[3] += (others + sixes) * endings[3];
}

/// The smallest bound that has this many doom numbers up to it.
pub(super) fn nth(place: u128) -> u128 {
    // Every thousand has at least one doom number.
    let (mut too_low, mut enough) = (0, place * 1000);
    while enough - too_low > 1 {
        let middle = too_low.midpoint(enough);
        if count_up_to(middle) < place {
            too_low = middle;
        } else {
            enough = middle;
        }
    }
    enough
}
