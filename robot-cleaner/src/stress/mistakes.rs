//! The mistakes that learners make, each as the textbook solution with one thing changed.

use common::stress::{Lesson, Mistake, Prediction};
use common::{Phrase, Text, phrase};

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
            summary: Text::new(
                "a clean cell behind the robot stops it",
                "뒤쪽이 청소한 칸이면 로봇이 멈춥니다",
            ),
            advice: Text::new(
                "Only a wall stops the robot. It reverses over clean cells.",
                "로봇은 벽에만 막힙니다. 청소한 칸으로는 후진할 수 있습니다.",
            ),
        },
    ),
    (
        &[Slip::TurnsRight],
        Lesson {
            code: "turns-right",
            summary: Text::new("the robot turns right", "로봇이 오른쪽으로 돕니다"),
            advice: Text::new(
                "It must turn left: from north to west, then south, then east.",
                "왼쪽(반시계 방향)으로 돌아야 합니다. 북, 서, 남, 동 순서입니다.",
            ),
        },
    ),
    (
        &[Slip::TurnsWhileReversing],
        Lesson {
            code: "turns-while-reversing",
            summary: Text::new(
                "the robot turns round when it moves back",
                "후진할 때 로봇이 뒤로 돕니다",
            ),
            advice: Text::new(
                "It must keep its direction.",
                "후진할 때는 바라보는 방향을 그대로 두어야 합니다.",
            ),
        },
    ),
    (
        &[Slip::LooksAheadFirst],
        Lesson {
            code: "looks-ahead-first",
            summary: Text::new(
                "the robot looks ahead before it turns",
                "돌기 전에 앞 칸부터 확인합니다",
            ),
            advice: Text::new(
                "It must turn left first, so the cell ahead is the last one that it tries.",
                "먼저 왼쪽으로 돌아야 합니다. 앞 칸은 맨 마지막에 확인합니다.",
            ),
        },
    ),
    (
        &[Slip::FloodFill],
        Lesson {
            code: "flood-fill",
            summary: Text::new(
                "all the floor that can be reached is counted",
                "갈 수 있는 빈 칸을 모두 셉니다",
            ),
            advice: Text::new(
                "The robot can stop sooner, so follow its moves one by one.",
                "로봇은 그 전에 멈출 수 있습니다. 이동을 한 번씩 그대로 따라가세요.",
            ),
        },
    ),
    (
        &[Slip::MirroredStart, Slip::MirroredCompass],
        Lesson {
            code: "east-for-west",
            summary: Text::new("east and west are swapped", "동쪽과 서쪽이 뒤바뀌었습니다"),
            advice: Text::new(
                "Direction 1 is east, and 3 is west.",
                "방향 1은 동쪽, 3은 서쪽입니다.",
            ),
        },
    ),
    (
        &[Slip::ReversesThroughWalls],
        Lesson {
            code: "reverses-through-walls",
            summary: Text::new("the robot reverses through walls", "로봇이 벽을 뚫고 후진합니다"),
            advice: Text::new(
                "Any wall behind it stops it, and not only the border.",
                "테두리뿐 아니라 안쪽 벽이 뒤에 있어도 멈춰야 합니다.",
            ),
        },
    ),
    (
        &[Slip::UpDownLeftRight, Slip::UpDownLeftRightPlusTwo],
        Lesson {
            code: "directions-out-of-order",
            summary: Text::new(
                "the directions are listed as up, down, left, right",
                "방향을 상, 하, 좌, 우 순서로 적었습니다",
            ),
            advice: Text::new(
                "The input numbers them clockwise: 0 is north, 1 east, 2 south and 3 west.",
                "입력의 방향 번호는 시계 방향입니다. 0은 북, 1은 동, 2는 남, 3은 서입니다.",
            ),
        },
    ),
    (
        &[Slip::BoundsSwapped, Slip::ShapeSwapped],
        Lesson {
            code: "sides-swapped",
            summary: Text::new(
                "the height and the width are swapped",
                "세로와 가로가 뒤바뀌었습니다",
            ),
            advice: Text::new(
                "The first number is the count of rows, and the second is the count of columns.",
                "첫 번째 수가 행의 개수이고, 두 번째 수가 열의 개수입니다.",
            ),
        },
    ),
    (
        &[Slip::RowsAreOneList],
        Lesson {
            code: "rows-are-one-list",
            summary: Text::new(
                "cleaning a cell marks that column in every row",
                "한 칸을 청소하면 모든 행의 같은 열이 함께 표시됩니다",
            ),
            advice: Text::new(
                "In Python, [[0] * m] * n is one row n times. Write [[0] * m for _ in range(n)].",
                "파이썬에서 [[0] * m] * n은 같은 행 하나를 n번 가리킵니다.\n[[0] * m for _ in range(n)]처럼 만드세요.",
            ),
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

pub(super) fn impossible(input: &str, printed: &str) -> Option<Phrase> {
    let (room, _) = textbook::read(input);
    let floor = room.iter().flatten().filter(|&&tile| tile == Tile::Dirty).count() as i64;
    match printed.parse() {
        Ok(..=0) => Some(phrase!(
            "The robot cleans the cell where it starts, so the answer is at least 1.",
            "로봇은 시작한 칸을 청소하므로 답은 1 이상입니다."
        )),
        Ok(cells) if cells <= floor => None,
        _ => Some(phrase!(
            "The answer is a whole number, and at most the count of floor cells, which here is {floor}.",
            "답은 정수이고, 빈 칸의 개수를 넘을 수 없습니다. 이 방의 빈 칸은 {floor}칸입니다."
        )),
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
