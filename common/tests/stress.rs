//! Making, listing and shrinking inputs.

use std::collections::BTreeSet;

use common::Size;
use common::stress::{Case, Layout, Options, Rng, Sketch};
use common::stress::{any_magnitude, edges, every_grid, same_lists, smaller_numbers};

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
        let inputs: BTreeSet<_> = (0..family.len)
            .map(|index| (family.case)(index, &mut Rng::with_seed(0)).input)
            .collect();
        assert_eq!(inputs.len() as u64, family.len);
    }
}

#[test]
fn numbers_are_spread_over_every_magnitude() {
    let mut rng = Rng::with_seed(0);
    let numbers: Vec<_> = (0..2000).map(|_| any_magnitude(3..=10_u64.pow(18), &mut rng)).collect();
    assert_eq!(numbers.iter().map(|number| number.ilog10()).collect::<BTreeSet<_>>().len(), 18);
    let near_edges = [250, 251, 252, 253, 255, 256, 257, 258, 259, 299, 300];
    assert_eq!(Vec::from_iter(edges(250..=300)), near_edges);
}

#[test]
fn every_untidy_form_leads_back_to_the_judges() {
    let (layout, clean) = (Layout { header_lines: 1, gap: " " }, "2 13\n# R\n. #\n");
    let forms: BTreeSet<_> =
        (0..500).map(|it| layout.untidy(clean, &mut Rng::with_seed(it))).collect();
    assert!(forms.len() > 100);
    assert!(forms.iter().all(|form| layout.tidy(form) == clean));
}

#[test]
fn an_option_that_the_reference_leaves_is_an_error() {
    let case = Case::number(1_u8).with("--a=1").with("--b").with("--c").with(2).with("--d");
    let mut options = Options::of(&case);
    assert_eq!((options.value("--c"), options.value("--a")), (Some("2"), Some("1")));
    assert!(options.flag("--b") && !options.flag("--e"));
    assert!(options.end().unwrap_err().to_string().ends_with("the option --d."));
}

#[test]
fn lists_differ_at_their_first_difference() {
    let difference =
        |solver: &[u8]| same_lists("Move", &[1, 2], solver).map_err(|it| it.to_string());
    assert_eq!(difference(&[1, 2]), Ok(()));
    assert_eq!(
        difference(&[1]).unwrap_err(),
        "Move 2 is wrong.\nreference  Some(2)\nsolver     None"
    );
    assert!(difference(&[1, 2, 3]).is_err() && difference(&[2, 2]).is_err());
}

#[test]
fn arrows_turn_with_the_grid() {
    assert_eq!(outcomes(|rng| read("^#").flipped(rng)), "#^ #v ^# v#");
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
