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
    // No right walk is nearly this long. A robot that turns round can go to and fro for ever.
    const MOST_MOVES: usize = 100_000;

    let (mut room, mut robot) = textbook::read(input);
    if slip == Slip::FloodFill {
        return Prediction::Prints(reachable(room, robot));
    }
    if slip == Slip::MirroredStart || slip == Slip::MirroredCompass {
        robot.heading = (4 - robot.heading) % 4;
    }
    let mut cleaned = 0;
    for _ in 0..MOST_MOVES {
        if room[robot.row][robot.col] == Tile::Dirty {
            room[robot.row][robot.col] = Tile::Clean;
            cleaned += 1;
        }
        match step(&room, robot, slip) {
            Some(next) => robot = next,
            None => return Prediction::Prints(cleaned),
        }
    }
    Prediction::Hangs
}

fn step(room: &Room, robot: Robot, slip: Slip) -> Option<Robot> {
    let right_turns = match slip {
        Slip::TurnsRight | Slip::MirroredCompass => [1, 2, 3, 0],
        Slip::LooksAheadFirst => [0, 3, 2, 1],
        _ => [3, 2, 1, 0],
    };
    for turns in right_turns {
        let heading = (robot.heading + turns) % 4;
        let ahead = moved(Robot { heading, ..robot }, heading);
        if room[ahead.row][ahead.col] == Tile::Dirty {
            return Some(ahead);
        }
    }
    let back = (robot.heading + 2) % 4;
    let mut behind = moved(robot, back);
    if room[behind.row][behind.col] == Tile::Wall || slip == Slip::CleanBlocksReversing {
        return None;
    }
    if slip == Slip::TurnsWhileReversing {
        behind.heading = back;
    }
    Some(behind)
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
