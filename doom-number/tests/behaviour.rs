//! Known answers, and the sequence far past any scan.

use common::testing::{Binary, check_properties, seeded};
use doom_number::stress::PROBLEM;
use doom_number::{DoomNumber, Rank, cli::Cli, nth, rank};
use proptest::prelude::*;

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_doom-number"));

#[test]
fn the_shared_properties_hold() {
    check_properties::<Cli>(&PROBLEM);
}

#[test]
fn known_answers() {
    for (place, number) in [
        ("1\n", "666\n"),
        ("50000000\n", "6668056399\n"),
        ("1000000000000000000\n", "65614481666158094325\n"),
    ] {
        assert_eq!(BINARY.output(&[], place), number);
        assert_eq!(BINARY.output(&["--rank"], number), place);
    }
}

#[test]
fn a_number_built_in_code_is_checked() {
    assert!(DoomNumber::new(6066).is_err());
    assert!(DoomNumber::new(nth(Rank::MAX).get() + 1).is_err());
}

fn places() -> impl Strategy<Value = u64> {
    (1..=18_u32).prop_flat_map(|digits| 1..10_u64.pow(digits))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn rank_inverts_nth(place in places()) {
        let place = Rank::new(place).unwrap();
        prop_assert_eq!(rank(nth(place).to_string().parse().unwrap()), place);
    }

    #[test]
    fn no_doom_number_is_skipped(place in places()) {
        let [this, next] = [place, place + 1].map(|place| nth(Rank::new(place).unwrap()).get());
        prop_assert_eq!((this + 1..).find(|number| number.to_string().contains("666")), Some(next));
    }
}
