//! Making, listing and shrinking inputs.

use std::collections::BTreeSet;

use common::Size;
use common::stress::{Case, Family, Rng, Sketch, every_grid, smaller_numbers};

/// The inner rows, with slashes between.
fn write(sketch: &Sketch) -> String {
    let rows: Vec<_> = sketch.cells().rows().map(|row| &row[1..row.len() - 1]).collect();
    String::from_utf8(rows[1..rows.len() - 1].join(&b'/')).unwrap()
}

fn read(text: &str) -> Sketch {
    let rows: Vec<_> = text.split('/').map(str::as_bytes).collect();
    Sketch::from_fn(Size::new(rows.len() + 2, rows[0].len() + 2), |at| rows[at.row - 1][at.col - 1])
}

fn outcomes(make: impl Fn(&mut Rng) -> Sketch) -> String {
    let all: BTreeSet<_> = (0..500).map(|seed| write(&make(&mut Rng::with_seed(seed)))).collect();
    Vec::from_iter(all).join(" ")
}

#[test]
fn every_grid_is_listed_once() {
    let families =
        every_grid(|size| size.area() <= 20 && size.longer_side() <= 5, &[b"AB", b"CD"], write);
    let counts: Vec<_> = families.iter().map(|family| (&family.name[6..9], family.len)).collect();
    assert_eq!(
        counts,
        [("3x4", 4), ("4x3", 4), ("3x5", 24), ("5x3", 24), ("4x4", 96), ("4x5", 960), ("5x4", 960)]
    );
    for family in families {
        let inputs: BTreeSet<_> = (0..family.len).map(|index| (family.case)(index).input).collect();
        assert_eq!(inputs.len() as u64, family.len);
    }
}

#[test]
fn a_family_of_numbers_starts_at_one() {
    let family = Family::up_to("all", 3, |number| Case::number(number).with("-x"));
    let last = Case { options: vec!["-x".into()], input: "3\n".into() };
    assert_eq!((family.len, (family.case)(2)), (3, last));
}

#[test]
fn arrows_turn_with_the_grid() {
    assert_eq!(outcomes(|rng| read("^#").turned(rng)), "#/< #v >/# ^#");
    assert_eq!(outcomes(|rng| read("^#").turned_or_mirrored(rng)), "#/< #/> #^ #v </# >/# ^# v#");
}

#[test]
fn random_changes_keep_the_pieces() {
    assert_eq!(outcomes(|rng| read("A#.").nudged(rng)), "#A. .#A A## A#. A..");
    let piece_moves =
        |&seed: &u64| !write(&read("A....").nudged(&mut Rng::with_seed(seed))).starts_with('A');
    assert!(
        (150..250).contains(&(0..1000).filter(piece_moves).count()),
        "a quarter, less the standstills"
    );
    assert_eq!(outcomes(|rng| read("A#.").with_pieces(b"B", rng)), "A#B AB.");
    assert_eq!(outcomes(|rng| Sketch::random(Size::new(3, 4), 0, rng)), "..");
    assert_eq!(outcomes(|rng| Sketch::random(Size::new(3, 4), 100, rng)), "##");
}

#[test]
fn shrinking_takes_the_boldest_step_first() {
    let steps = |text| read(text).smaller().map(|it| write(&it)).collect::<Vec<_>>().join(" ");
    assert_eq!(
        steps("A..#/..#."),
        "A./.. A..# A.#/.#. A.#/... A../..# A.../.... A.../..#. A..#/...."
    );
    assert_eq!(steps(".."), ". .");
    assert!(steps("A../.../.../.../B../.C.").starts_with("A./../../../B./.C "));
    assert_eq!(smaller_numbers(6).collect::<Vec<_>>(), [1, 4, 5, 1, 2, 3, 4, 5]);
}
