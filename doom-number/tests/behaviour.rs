//! Known answers, and the sequence far past any scan.

use common::stress::any_magnitude;
use common::testing::{Binary, check_properties, seeded};
use doom_number::stress::PROBLEM;
use doom_number::{DoomNumber, Rank, cli::Cli, nth, rank};

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_doom-number"), &PROBLEM);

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

fn places() -> impl Iterator<Item = u64> {
    seeded().map(|mut rng| any_magnitude(1..=Rank::MAX.get() - 1, &mut rng))
}

#[test]
fn rank_inverts_nth() {
    for place in places() {
        let place = Rank::new(place).unwrap();
        assert_eq!(rank(nth(place).to_string().parse().unwrap()), place);
    }
}

#[test]
fn no_doom_number_is_skipped() {
    for place in places() {
        let [this, next] = [place, place + 1].map(|place| nth(Rank::new(place).unwrap()).get());
        assert_eq!((this + 1..).find(|number| number.to_string().contains("666")), Some(next));
    }
}
