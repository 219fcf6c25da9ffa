//! The rooms that only `verify` uses: all the small ones, and some of every size up to the limit.

use common::Size;
use common::stress::{Case, Depth, Family, Generator, Rng, Sketch};
use common::stress::{any_magnitude, edges, every_grid};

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
    ]);

    // The robot cleans all of the empty room, and leaves nearly all of the other one dirty.
    let side = if depth == Depth::Deep { LONGEST_SIDE } else { SIDE_PAST_F32 };
    let largest = [(Size::new(side, side), true), (Size::new(LONGEST_SIDE, 1_750), false)];
    families.push(Family::for_each("the largest rooms", largest, |(size, is_empty), rng| {
        if is_empty {
            Case::new(write(&empty(size, b'^')))
        } else {
            Case::new(write(&Sketch::random(size, 1, rng).with_pieces(&[robot(rng)], rng)))
        }
    }));
    families
}

/// The robot makes its longest straight runs in these, and comes back to its start very late.
fn longest_empty_rooms() -> Vec<(Size, u8)> {
    let mut rooms = Vec::new();
    for short_side in [3, 4, 11, 12] {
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
