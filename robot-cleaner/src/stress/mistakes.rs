//! The mistakes that learners make, each as the textbook solution with one thing changed.

use common::stress::{Lesson, Mistake, Prediction};

use crate::textbook::{self, Robot, Room, Tile, moved};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CleanBlocksReversing,
    TurnsRight,
    TurnsWhileReversing,
    LooksAheadFirst,
    FloodFill,
    MirroredStart,
    MirroredCompass,
    ReversesThroughWalls,
    /// It reverses by taking the step away, and the next one by adding 2 to the direction.
    UpDownLeftRight,
    UpDownLeftRightPlusTwo,
    /// The sides are swapped in the test of the bounds, and in the next one when the room is read.
    BoundsSwapped,
    ShapeSwapped,
    RowsAreOneList,
}

/// Each lesson, with the slips that it is for.
const SLIPS: &[(&[Slip], Lesson)] = &[
    (
        &[Slip::CleanBlocksReversing],
        Lesson {
            code: "clean-blocks-reversing",
            summary: "a clean cell behind the robot stops it",
            advice: "Only a wall stops the robot. It reverses over clean cells.",
        },
    ),
    (
        &[Slip::TurnsRight],
        Lesson {
            code: "turns-right",
            summary: "the robot turns right",
            advice: "It must turn left: from north to west, then south, then east.",
        },
    ),
    (
        &[Slip::TurnsWhileReversing],
        Lesson {
            code: "turns-while-reversing",
            summary: "the robot turns round when it moves back",
            advice: "It must keep its direction.",
        },
    ),
    (
        &[Slip::LooksAheadFirst],
        Lesson {
            code: "looks-ahead-first",
            summary: "the robot looks ahead before it turns",
            advice: "It must turn left first, so the cell ahead is the last one that it tries.",
        },
    ),
    (
        &[Slip::FloodFill],
        Lesson {
            code: "flood-fill",
            summary: "all the floor that can be reached is counted",
            advice: "The robot can stop sooner, so follow its moves one by one.",
        },
    ),
    (
        &[Slip::MirroredStart, Slip::MirroredCompass],
        Lesson {
            code: "east-for-west",
            summary: "east and west are swapped",
            advice: "Direction 1 is east, and 3 is west.",
        },
    ),
    (
        &[Slip::ReversesThroughWalls],
        Lesson {
            code: "reverses-through-walls",
            summary: "the robot reverses through walls",
            advice: "Any wall behind it stops it, and not only the border.",
        },
    ),
    (
        &[Slip::UpDownLeftRight, Slip::UpDownLeftRightPlusTwo],
        Lesson {
            code: "directions-out-of-order",
            summary: "the directions are listed as up, down, left, right",
            advice: "The input numbers them clockwise: 0 is north, 1 east, 2 south and 3 west.",
        },
    ),
    (
        &[Slip::BoundsSwapped, Slip::ShapeSwapped],
        Lesson {
            code: "sides-swapped",
            summary: "the height and the width are swapped",
            advice: "The first number is the count of rows, and the second is the count of columns.",
        },
    ),
    (
        &[Slip::RowsAreOneList],
        Lesson {
            code: "rows-are-one-list",
            summary: "cleaning a cell marks that column in every row",
            advice: "In Python, [[0] * m] * n is one row n times. Write [[0] * m for _ in range(n)].",
        },
    ),
];

pub(super) fn all() -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for &(slips, lesson) in SLIPS {
        for &slip in slips {
            mistakes.push(Mistake { lesson, predict: Box::new(move |input| solve(input, slip)) });
        }
    }
    mistakes
}

pub(super) fn impossible(input: &str, printed: &str) -> Option<String> {
    let (room, _) = textbook::read(input);
    let floor = room.iter().flatten().filter(|&&tile| tile == Tile::Dirty).count() as i64;
    match printed.parse() {
        Ok(..=0) => {
            Some("The robot cleans the cell where it starts, so the answer is at least 1.".into())
        }
        Ok(cells) if cells > floor => Some(format!(
            "The count of floor cells here is only {floor}, and each is cleaned once at most."
        )),
        Ok(_) => None,
        Err(_) => Some("The answer is a whole number of cells.".into()),
    }
}

fn solve(input: &str, slip: Slip) -> Prediction {
    // No right walk is nearly this long. A wrong robot can go to and fro for ever.
    const MOST_MOVES: usize = 20_000;

    let (mut room, mut robot) = textbook::read(input);
    match slip {
        Slip::FloodFill => return Prediction::Prints(reachable(room, robot)),
        Slip::MirroredStart | Slip::MirroredCompass => robot.heading = (4 - robot.heading) % 4,
        Slip::ShapeSwapped => room = room.concat().chunks(room.len()).map(Vec::from).collect(),
        _ => {}
    }
    // The start is counted without a look at it.
    let mut cleaned = 1;
    for _ in 0..MOST_MOVES {
        for (row, tiles) in room.iter_mut().enumerate() {
            let is_marked = row == robot.row || slip == Slip::RowsAreOneList;
            if is_marked && tiles.get(robot.col) == Some(&Tile::Dirty) {
                tiles[robot.col] = Tile::Clean;
            }
        }
        match (forward(&room, robot, slip), reverse(&room, robot, slip)) {
            (Some(ahead), _) => (robot, cleaned) = (ahead, cleaned + 1),
            (None, Some(behind)) => robot = behind,
            (None, None) => return Prediction::Prints(cleaned),
        }
    }
    Prediction::Hangs
}

fn forward(room: &Room, robot: Robot, slip: Slip) -> Option<Robot> {
    let right_turns = match slip {
        Slip::TurnsRight | Slip::MirroredCompass => [1, 2, 3, 0],
        Slip::LooksAheadFirst => [0, 3, 2, 1],
        _ => [3, 2, 1, 0],
    };
    right_turns.into_iter().find_map(|turns| {
        let heading = (robot.heading + turns) % 4;
        let (ahead, tile) = step(room, Robot { heading, ..robot }, compass(heading, slip), slip)?;
        (tile == Tile::Dirty).then_some(ahead)
    })
}

fn reverse(room: &Room, robot: Robot, slip: Slip) -> Option<Robot> {
    let back = (robot.heading + 2) % 4;
    let direction = match slip {
        Slip::UpDownLeftRightPlusTwo => compass(back, slip),
        _ => (compass(robot.heading, slip) + 2) % 4,
    };
    let (behind, tile) = step(room, robot, direction, slip)?;
    match slip {
        Slip::CleanBlocksReversing => None,
        Slip::ReversesThroughWalls => Some(behind),
        _ if tile == Tile::Wall => None,
        Slip::TurnsWhileReversing => Some(Robot { heading: back, ..behind }),
        _ => Some(behind),
    }
}

/// The way that the robot really goes, for the number in the program.
fn compass(number: usize, slip: Slip) -> usize {
    match slip {
        Slip::UpDownLeftRight | Slip::UpDownLeftRightPlusTwo => [0, 2, 3, 1][number],
        _ => number,
    }
}

/// The robot on the next cell, and what is there. It is `None` if that seems to be outside the room.
fn step(room: &Room, robot: Robot, direction: usize, slip: Slip) -> Option<(Robot, Tile)> {
    if (direction, robot.row) == (0, 0) || (direction, robot.col) == (3, 0) {
        return None;
    }
    let next = moved(robot, direction);
    if slip == Slip::BoundsSwapped && (next.row >= room[0].len() || next.col >= room.len()) {
        return None;
    }
    Some((next, *room.get(next.row)?.get(next.col)?))
}

fn reachable(mut room: Room, start: Robot) -> i64 {
    let mut waiting = vec![start];
    let mut count = 0;
    while let Some(robot) = waiting.pop() {
        if room[robot.row][robot.col] == Tile::Dirty {
            room[robot.row][robot.col] = Tile::Clean;
            count += 1;
            waiting.extend((0..4).map(|direction| moved(robot, direction)));
        }
    }
    count
}
