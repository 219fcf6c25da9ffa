//! The rooms that only `verify` uses: all the small ones, and some of every size up to the limit.

use common::stress::{Case, Depth, FLOOR, Family, Generator, Rng, Sketch, WALL};
use common::stress::{any_magnitude, edges, every_grid};
use common::{Point, Size};

use super::judge_inputs::{empty, maze, scattered};
use super::notation::{LAYOUT, robot, write};

/// The limit that the manual promises. It is written again here, so that a change is noticed.
const LONGEST_SIDE: usize = 10_000;

/// An `f32` cannot count the cells of a square room with this side.
const SIDE_PAST_F32: usize = 4_103;

pub(super) const GENERATORS: &[Generator<Case>] = &[Generator {
    name: "any size, saved in any form",
    weight: 6,
    make: |rng| {
        let side = any_magnitude(3..=LONGEST_SIDE as u64 / 4, rng) as usize;
        let other = other_side(side, 12_000, rng);
        any_room(if rng.bool() { Size::new(side, other) } else { Size::new(other, side) }, rng)
    },
}];

pub(super) fn families(depth: Depth) -> Vec<Family> {
    let most_cells = if depth == Depth::Deep { 6 * 7 } else { 5 * 6 };
    let is_small = |size: Size| size.longer_side() <= 7 && size.area() <= most_cells;
    let mut families = every_grid(is_small, &[b"^", b">", b"v", b"<"], write);

    let edge_sides = |most: usize| edges(3..=most as u128).into_iter().map(|side| side as usize);
    // A row takes a new word every 64 columns, so each of the first few hundred sides is tried.
    let sides = || (3..300).chain(edge_sides(LONGEST_SIDE).flat_map(|side| [side; 2]));
    families.extend([
        Family::for_each("each width", sides(), |cols, rng| {
            any_room(Size::new(other_side(cols, 100_000, rng), cols), rng)
        }),
        Family::for_each("each height", sides(), |rows, rng| {
            any_room(Size::new(rows, other_side(rows, 100_000, rng)), rng)
        }),
        Family::for_each("square rooms", edge_sides(520), |side, rng| {
            any_room(Size::new(side, side), rng)
        }),
        Family::for_each("empty square rooms", edge_sides(520), |side, _| {
            Case::new(write(&empty(Size::new(side, side), b'^')))
        }),
        Family::for_each("the longest empty rooms", longest_empty_rooms(), |(size, robot), _| {
            Case::new(write(&empty(size, robot)))
        }),
        Family::for_each("combs", [5, 300, LONGEST_SIDE], |rows, _| {
            Case::new(write(&comb(Size::new(rows, (600_000 / rows).min(LONGEST_SIDE)))))
        }),
    ]);

    let mut largest: Vec<fn() -> Sketch> = vec![nearly_all_cleaned, nearly_all_dirty];
    if depth == Depth::Deep {
        largest.push(|| empty(Size::new(LONGEST_SIDE, LONGEST_SIDE), b'^'));
    }
    families
        .push(Family::for_each("the largest rooms", largest, |room, _| Case::new(write(&room()))));
    families
}

/// The robot goes up each tooth, and has to come all the way back in reverse. So in a large comb,
/// the counts of reverse moves and of long legs are large too.
fn comb(size: Size) -> Sketch {
    let spine = size.rows - 2;
    let mut room =
        Sketch::from_fn(size, |at| if at.row == spine || at.col % 2 == 1 { FLOOR } else { WALL });
    room.put(Point::new(spine, 1), b'>');
    room
}

/// The counts of cells and of moves are both odd here, so an `f32` can hold neither.
fn nearly_all_cleaned() -> Sketch {
    let side = SIDE_PAST_F32;
    let mut room = Sketch::from_fn(Size::new(side, side), |_| FLOOR);
    room.put(Point::new(1, 2), b'<');
    room
}

/// The robot is shut in three cells of the far corner. The count of the others is odd.
fn nearly_all_dirty() -> Sketch {
    let side = SIDE_PAST_F32;
    let mut room = Sketch::from_fn(Size::new(side - 1, side - 1), |_| FLOOR);
    let last = side - 3;
    for col in last - 2..=last {
        room.put(Point::new(last - 1, col), WALL);
    }
    room.put(Point::new(last, last - 3), WALL);
    room.put(Point::new(last, last - 1), b'>');
    room
}

/// The robot makes its longest straight runs in these, and comes back to its start very late.
fn longest_empty_rooms() -> Vec<(Size, u8)> {
    let mut rooms = Vec::new();
    for short_side in [3, 4, 14, 15] {
        for robot in *b"^>v<" {
            rooms.push((Size::new(short_side, LONGEST_SIDE), robot));
            rooms.push((Size::new(LONGEST_SIDE, short_side), robot));
        }
    }
    rooms
}

/// A second side that keeps the room within `most_cells`.
fn other_side(side: usize, most_cells: usize, rng: &mut Rng) -> usize {
    any_magnitude(3..=(most_cells / side).clamp(3, 130) as u64, rng) as usize
}

fn any_room(size: Size, rng: &mut Rng) -> Case {
    let room = match rng.u32(..4) {
        0 => empty(size, robot(rng)).flipped(rng),
        1 => maze(size, rng),
        _ => scattered(size, rng),
    };
    Case::new(LAYOUT.untidy(&write(&room), rng))
}
