//! The usual solution, with a switch for each mistake that learners make in it.

use common::stress::{Mistake, Prediction};

use super::naive::{Tile, neighbour, parse};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CleanBlocksReversing,
    TurnsRight,
    TurnsWhileReversing,
    LooksAheadFirst,
    FloodFill,
    MirroredStart,
    MirroredCompass,
    Recursion,
}

const EAST_FOR_WEST: &str = "east and west are swapped: direction 1 is east and 3 is west";

const SLIPS: [(Slip, &str); 8] = [
    (Slip::CleanBlocksReversing, "a clean cell behind the robot stops it, as only a wall should"),
    (Slip::TurnsRight, "the robot turns right instead of left"),
    (Slip::TurnsWhileReversing, "the robot turns round to reverse, instead of keeping its heading"),
    (Slip::LooksAheadFirst, "the robot looks ahead before it turns left"),
    (Slip::FloodFill, "all reachable floor is counted, but the robot can stop sooner"),
    (Slip::MirroredStart, EAST_FOR_WEST),
    (Slip::MirroredCompass, EAST_FOR_WEST),
    (Slip::Recursion, "each move is a recursive call, which passes Python's depth of 1,000"),
];

pub(super) fn all() -> Vec<Mistake> {
    SLIPS.map(|(slip, words)| Mistake::new(words, move |input| solve(input, slip))).into()
}

fn solve(input: &str, slip: Slip) -> Prediction {
    let (mut room, [mut row, mut col, mut heading]) = parse(input);
    if slip == Slip::FloodFill {
        return Prediction::Prints(reachable(room, row, col));
    }
    if matches!(slip, Slip::MirroredStart | Slip::MirroredCompass) {
        heading = (4 - heading) % 4;
    }
    let turns = match slip {
        Slip::TurnsRight | Slip::MirroredCompass => [1, 2, 3, 0],
        Slip::LooksAheadFirst => [0, 3, 2, 1],
        _ => [3, 2, 1, 0],
    };

    let (mut cleaned, mut moves) = (0, 0);
    loop {
        cleaned += i64::from(room[row][col] == Tile::Dirty);
        room[row][col] = Tile::Clean;
        let tile = |way| {
            let (row, col) = neighbour(row, col, way);
            room[row][col]
        };
        let ways = turns.map(|turn| (heading + turn) % 4);
        let back = (heading + 2) % 4;
        // Turning round, it can go to and fro for ever.
        let is_lost = moves > 100_000;
        let way = match ways.into_iter().find(|&way| tile(way) == Tile::Dirty) {
            Some(way) => way,
            None if tile(back) == Tile::Wall || slip == Slip::CleanBlocksReversing => break,
            None if is_lost => return Prediction::Hangs,
            None => back,
        };
        if tile(way) == Tile::Dirty || slip == Slip::TurnsWhileReversing {
            heading = way;
        }
        (row, col) = neighbour(row, col, way);
        moves += 1;
    }
    match (slip, moves) {
        (Slip::Recursion, 1000..) => Prediction::Crashes,
        (Slip::Recursion, 980..) => Prediction::PrintsOrCrashes(cleaned),
        _ => Prediction::Prints(cleaned),
    }
}

fn reachable(mut room: Vec<Vec<Tile>>, row: usize, col: usize) -> i64 {
    let (mut waiting, mut count) = (vec![(row, col)], 0);
    while let Some((row, col)) = waiting.pop() {
        if room[row][col] == Tile::Dirty {
            room[row][col] = Tile::Clean;
            count += 1;
            waiting.extend((0..4).map(|way| neighbour(row, col, way)));
        }
    }
    count
}
