//! Random boards. Most uniform ones are solved in a few tilts or never, so these aim at the tilt
//! limit, at marbles that meet, and at large searches.

use std::ops::RangeInclusive;

use common::stress::{Case, FLOOR, Generator, Rng, Sketch};
use common::{Point, Size};

use super::notation::{read, write};
use super::{JUDGE_SIDE, naive};

pub(super) const JUDGE_SIZED: &[Generator] = &[
    Generator { name: "scattered walls", weight: 14, case: |rng| case(any(5..=10, rng), rng) },
    Generator { name: "exactly 9 tilts", weight: 1, case: |rng| exactly(9, rng) },
    Generator { name: "exactly 10 tilts", weight: 1, case: |rng| exactly(10, rng) },
    Generator { name: "exactly 11 tilts", weight: 1, case: |rng| exactly(11, rng) },
    Generator { name: "exactly 12 tilts", weight: 1, case: |rng| exactly(12, rng) },
    Generator { name: "4 to 8 tilts", weight: 6, case: |rng| exactly(rng.usize(4..=8), rng) },
    Generator { name: "collisions", weight: 14, case: |rng| in_one_lane(b"RB", b"O", rng) },
    Generator { name: "both marbles drop", weight: 6, case: |rng| in_one_lane(b"RBO", b"", rng) },
    Generator { name: "many positions", weight: 1, case: many_positions },
    Generator { name: "longest slides", weight: 5, case: longest_slide },
    Generator { name: "narrow boards", weight: 10, case: narrow },
];

pub(super) const LARGER: &[Generator] = &[
    Generator {
        name: "no limit",
        weight: 10,
        case: |rng| case(any(5..=24, rng), rng).with("--max-tilts").with("unlimited"),
    },
    Generator {
        name: "other limits",
        weight: 10,
        case: |rng| case(any(5..=40, rng), rng).with("--max-tilts").with(rng.usize(..=20)),
    },
    Generator { name: "the largest boards", weight: 1, case: |rng| case(any(100..=128, rng), rng) },
];

/// Chance does not find such boards. These were searched for.
const MANY_POSITIONS: [&str; 3] = [
    include_str!("../../cases/hard/786-positions.in"),
    include_str!("../../cases/hard/694-positions-10-tilts.in"),
    include_str!("../../cases/hard/61-tilts.in"),
];

pub(super) fn square_board(side: usize, rng: &mut Rng) -> String {
    let board = Sketch::random(Size::new(side, side), rng.u32(20..=30), rng);
    write(&board.with_pieces(b"RBO", rng))
}

fn any(sides: RangeInclusive<usize>, rng: &mut Rng) -> Sketch {
    walls(sides, 0..=45, rng).with_pieces(b"RBO", rng)
}

/// Explores a board without a hole, and digs one where red first comes to rest that late.
fn exactly(tilts: usize, rng: &mut Rng) -> Case {
    loop {
        let board = walls(6..=JUDGE_SIDE, 20..=35, rng).with_pieces(b"RB", rng);
        let text = write(&board);
        let holeless = naive::Board::parse(&text);
        let mut resting_places = Vec::new();
        let mut late = Vec::new();
        for (index, level) in holeless.levels().take(tilts + 1).enumerate() {
            for place in level.into_iter().filter_map(|[red, _]| red) {
                if !resting_places.contains(&place) {
                    resting_places.push(place);
                    late.extend((index + 1 >= tilts).then_some(place));
                }
            }
        }
        rng.shuffle(&mut late);
        for (row, col) in late {
            // Red may have rolled over that cell sooner, or blue may now drop on the way.
            let mut dug = board.clone();
            if dug.put(Point::new(row.into(), col.into()), b'O')
                && naive::Board::parse(&write(&dug)).fewest_tilts(tilts) == Some(tilts)
            {
                return case(dug, rng);
            }
        }
    }
}

/// Puts `together` in one clear stretch of a row, in any order, and `elsewhere` anywhere.
fn in_one_lane(together: &[u8], elsewhere: &[u8], rng: &mut Rng) -> Case {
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
    case(board.with_pieces(elsewhere, rng), rng)
}

fn many_positions(rng: &mut Rng) -> Case {
    let mut text = MANY_POSITIONS[rng.usize(..MANY_POSITIONS.len())].to_owned();
    if rng.bool() {
        text = text.replace('R', "b").replace('B', "R").replace('b', "B");
    }
    case((0..rng.u32(..4)).fold(read(&text), |board, _| board.nudged(rng)), rng)
}

/// A marble at one end of a clear row of the largest board.
fn longest_slide(rng: &mut Rng) -> Case {
    let mut board = walls(JUDGE_SIDE..=JUDGE_SIDE, 0..=25, rng);
    let row = board.inner_point(rng).row;
    for col in 1..JUDGE_SIDE {
        board.put(Point::new(row, col), FLOOR);
    }
    let mut pieces = *b"RBO";
    rng.shuffle(&mut pieces);
    board.put(Point::new(row, 1), pieces[0]);
    board.put(Point::new(row, JUDGE_SIDE - 2), pieces[1]);
    case(board.with_pieces(&pieces[2..], rng), rng)
}

fn narrow(rng: &mut Rng) -> Case {
    let size = Size::new(rng.usize(3..=5), rng.usize(5..=JUDGE_SIDE));
    case(Sketch::random(size, rng.u32(..=30), rng).with_pieces(b"RBO", rng), rng)
}

fn walls(sides: RangeInclusive<usize>, percent: RangeInclusive<u32>, rng: &mut Rng) -> Sketch {
    let size = Size::new(rng.usize(sides.clone()), rng.usize(sides));
    Sketch::random(size, rng.u32(percent), rng)
}

fn case(board: Sketch, rng: &mut Rng) -> Case {
    Case::new(write(&board.turned_or_mirrored(rng)))
}
