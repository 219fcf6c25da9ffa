//! Random boards of the judge's size, aimed at what real programs get wrong: the limit of tilts,
//! the visited set, the size of the queue, and marbles that meet.

use std::ops::RangeInclusive;

use common::stress::{FLOOR, Generator, Rng, Sketch, any_size};
use common::{Point, Size};

use super::boards::{corridor, with_hole, with_hole_at_depth};
use super::explorer::Explorer;
use super::notation::{read, write};
use crate::textbook::Marbles;

/// The longest side that the judge gives.
pub(super) const JUDGE_SIDE: usize = 10;

pub(super) const GENERATORS: &[Generator<String>] = &[
    Generator { name: "scattered walls", weight: 6, make: scattered },
    Generator { name: "4 to 8 tilts", weight: 8, make: |rng| exactly(rng.usize(4..=8), rng) },
    Generator { name: "exactly 9 tilts", weight: 2, make: |rng| exactly(9, rng) },
    Generator { name: "exactly 10 tilts", weight: 4, make: |rng| exactly(10, rng) },
    Generator { name: "exactly 11 tilts", weight: 2, make: |rng| exactly(11, rng) },
    Generator { name: "exactly 12 tilts", weight: 1, make: |rng| exactly(12, rng) },
    Generator { name: "one corridor, near the limit", weight: 5, make: corridor_near_the_limit },
    Generator { name: "the marbles trade places", weight: 2, make: trading_places },
    Generator { name: "near a hard board", weight: 8, make: near_a_hard_board },
    Generator { name: "collisions", weight: 8, make: |rng| in_one_lane(b"RB", b"O", rng) },
    Generator { name: "both marbles drop", weight: 4, make: |rng| in_one_lane(b"RBO", b"", rng) },
    Generator { name: "longest slides", weight: 4, make: longest_slide },
    Generator { name: "narrow boards", weight: 6, make: narrow },
];

/// Chance does not find such boards. These were searched for: some have the most positions or tilts
/// known, and the others fail visited sets whose keys are mixed up or too narrow.
const HARD_BOARDS: &[&str] = &[
    include_str!("../../cases/hard/786-positions.in"),
    include_str!("../../cases/hard/694-positions-10-tilts.in"),
    include_str!("../../cases/hard/61-tilts.in"),
    include_str!("../../cases/hard/marbles-trade-places.in"),
    include_str!("../../cases/hard/passes-start-with-row-for-column.in"),
    include_str!("../../cases/hard/passes-start-with-numbers-mixed.in"),
    include_str!("../../cases/hard/narrow-keys-collide.in"),
    include_str!("../../cases/hard/narrow-keys-collide-early.in"),
];

fn scattered(rng: &mut Rng) -> String {
    write(&walls(5..=JUDGE_SIDE, 0..=45, rng).with_pieces(b"RBO", rng))
}

fn exactly(tilts: usize, rng: &mut Rng) -> String {
    loop {
        let board = walls(6..=JUDGE_SIDE, 15..=35, rng).with_pieces(b"RB", rng);
        if let Some(board) = with_hole_at_depth(&board, tilts, rng) {
            return write(&board);
        }
    }
}

/// Each level of the search has only a position or two. So a program that tests the limit one
/// position too late, or one too soon, is wrong in whatever order it tries the tilts.
fn corridor_near_the_limit(rng: &mut Rng) -> String {
    let tilts = [9, 10, 10, 11, 11, 11, 11, 12][rng.usize(..8)];
    loop {
        let (mut board, cells) = corridor(any_size(7..=JUDGE_SIDE, rng), rng);
        board.put(cells[0], b'R');
        if let Some(board) = with_hole_at_depth(&board.with_pieces(b"B", rng), tilts, rng) {
            return write(&board);
        }
    }
}

/// Every shortest solution passes through the start with the marbles swapped. That fails a visited
/// set which mixes up the two marbles.
fn trading_places(rng: &mut Rng) -> String {
    let swapped = |marbles: Marbles| Marbles { red: marbles.blue, blue: marbles.red };
    loop {
        let floor = walls(5..=8, 15..=35, rng);
        let mut explorer = Explorer::new(&floor.clone().with_pieces(b"RB", rng));
        // Only a position in which both marbles have come to rest can be met again.
        for _ in 0..3 {
            explorer.advance();
        }
        let Some(&start) = rng.choice(&explorer.level) else { continue };
        let mut board = floor;
        board.put(Point::new(start.red.row, start.red.col), b'R');
        board.put(Point::new(start.blue.row, start.blue.col), b'B');

        let mut explorer = Explorer::new(&board);
        let mut has_swapped = false;
        while explorer.tilts < 10 && explorer.advance() {
            for &cell in explorer.newly_reached.iter().filter(|_| has_swapped) {
                let Some(dug) = with_hole(&board, cell) else { continue };
                let mut barred = Explorer::new(&dug);
                barred.visit(swapped(start));
                if barred.solve(10) != Explorer::new(&dug).solve(10) {
                    return write(&dug);
                }
            }
            has_swapped |= explorer.level.contains(&swapped(start));
        }
    }
}

fn near_a_hard_board(rng: &mut Rng) -> String {
    let mut board = read(HARD_BOARDS[rng.usize(..HARD_BOARDS.len())]);
    for _ in 0..rng.u32(1..4) {
        board = board.nudged(rng);
    }
    // Which keys collide depends on the rows and columns, so half of the boards are not turned.
    write(&if rng.bool() { board } else { board.turned_or_mirrored(rng) })
}

/// Puts `together` in one clear stretch of a row, in any order, and `elsewhere` anywhere.
fn in_one_lane(together: &[u8], elsewhere: &[u8], rng: &mut Rng) -> String {
    let mut board = walls(5..=JUDGE_SIDE, 10..=40, rng);
    let row = board.inner_point(rng).row;
    let mut cols: Vec<_> = (1..board.cells().size().cols - 1).collect();
    rng.shuffle(&mut cols);
    cols.truncate(together.len());
    for (&col, &piece) in cols.iter().zip(together) {
        board.put(Point::new(row, col), piece);
    }
    cols.sort();
    for col in cols[0]..cols[cols.len() - 1] {
        board.put(Point::new(row, col), FLOOR);
    }
    write(&board.with_pieces(elsewhere, rng).turned_or_mirrored(rng))
}

/// A piece at each end of a clear row of the largest board.
fn longest_slide(rng: &mut Rng) -> String {
    let mut board = walls(JUDGE_SIDE..=JUDGE_SIDE, 0..=25, rng);
    let row = board.inner_point(rng).row;
    for col in 1..JUDGE_SIDE {
        board.put(Point::new(row, col), FLOOR);
    }
    let mut pieces = *b"RBO";
    rng.shuffle(&mut pieces);
    board.put(Point::new(row, 1), pieces[0]);
    board.put(Point::new(row, JUDGE_SIDE - 2), pieces[1]);
    write(&board.with_pieces(&pieces[2..], rng).turned_or_mirrored(rng))
}

fn narrow(rng: &mut Rng) -> String {
    let size = Size::new(rng.usize(3..=5), rng.usize(5..=JUDGE_SIDE));
    let board = Sketch::random(size, rng.u32(..=30), rng).with_pieces(b"RBO", rng);
    write(&board.turned_or_mirrored(rng))
}

fn walls(sides: RangeInclusive<usize>, percent: RangeInclusive<u32>, rng: &mut Rng) -> Sketch {
    Sketch::random(any_size(sides, rng), rng.u32(percent), rng)
}
