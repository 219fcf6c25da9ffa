//! The mistakes that learners make, each as the usual solution with one thing changed.

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

use common::stress::{Capacity, Lesson, Mistake, Prediction};

use super::explorer::Explorer;
use super::notation::read;
use crate::textbook::{self, Board, Cell, DIRECTIONS, Direction, Marbles};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    EleventhTilt,
    EleventhTiltOnce,
    NineTilts,
    VisitedRedAlone,
    VisitedApart,
    VisitedEitherWay,
    StartSwapped,
    RedTestedFirst,
    GivesUpOnBlue,
    WrongPushBack,
    NoPushBack,
}

/// Each slip, with its lesson.
const SLIPS: &[(Slip, Lesson)] = &[
    (
        Slip::EleventhTilt,
        Lesson {
            code: "eleventh-tilt",
            summary: "an 11th tilt is allowed",
            advice: "Do not tilt a position that already took 10 tilts.",
        },
    ),
    (
        Slip::EleventhTiltOnce,
        Lesson {
            code: "eleventh-tilt-once",
            summary: "the limit is tested too late",
            advice: "One position gets an 11th tilt. Test the limit before you tilt each position.",
        },
    ),
    (
        Slip::NineTilts,
        Lesson {
            code: "nine-tilts",
            summary: "only 9 tilts are allowed",
            advice: "A solution with exactly 10 tilts counts too.",
        },
    ),
    (
        Slip::VisitedRedAlone,
        Lesson {
            code: "visited-red-alone",
            summary: "the visited set holds only red's cell",
            advice: "Red on an old cell is a new position if blue has moved, so remember the pair of cells.",
        },
    ),
    (
        Slip::VisitedApart,
        Lesson {
            code: "visited-apart",
            summary: "each marble has its own visited set",
            advice: "Two old cells can make a new position, so remember the pair of cells.",
        },
    ),
    (
        Slip::VisitedEitherWay,
        Lesson {
            code: "visited-either-way",
            summary: "the visited set does not tell red from blue",
            advice: "When the marbles trade places, that is a new position.",
        },
    ),
    (
        Slip::StartSwapped,
        Lesson {
            code: "start-swapped",
            summary: "the start is marked as visited with the marbles swapped",
            advice: "Put red and blue in the same order everywhere that you use the visited set.",
        },
    ),
    (
        Slip::RedTestedFirst,
        Lesson {
            code: "red-tested-first",
            summary: "dropping both marbles counts as a win",
            advice: "Test whether blue has dropped before you test red.",
        },
    ),
    (
        Slip::GivesUpOnBlue,
        Lesson {
            code: "gives-up-on-blue",
            summary: "the whole search ends when blue drops",
            advice: "Skip only that tilt, and go on with the others.",
        },
    ),
    (
        Slip::WrongPushBack,
        Lesson {
            code: "wrong-push-back",
            summary: "the wrong marble is moved back when they meet",
            advice: "The marble that rolled further started behind, so move that one back.",
        },
    ),
    (
        Slip::NoPushBack,
        Lesson {
            code: "no-push-back",
            summary: "the marbles can share a cell",
            advice: "When both roll to one cell, move the one that rolled further back by one cell.",
        },
    ),
];

pub(super) const FIXED_QUEUE: Capacity = Capacity {
    lesson: Lesson {
        code: "short-queue",
        summary: "the queue, or another array of positions, is too short",
        advice: "The program fails on just the boards that have the most positions, and a 10x10 board \
             can reach 786. Use one that can grow, or give it room for 4,096.",
    },
    needed: queue_needed,
};

/// A search has queued every position before its last level, and may have queued one level more.
fn queue_needed(input: &str) -> RangeInclusive<usize> {
    let mut explorer = Explorer::new(&read(input));
    let mut least = 1;
    while explorer.tilts < 10 && explorer.advance() && !explorer.has_won() {
        // What a program keeps of the last two levels depends on where it tests for the end.
        least = explorer.positions - explorer.level.len();
    }
    explorer.advance();
    least..=explorer.positions
}

pub(super) fn impossible(input: &str, printed: &str) -> Option<String> {
    if matches!(printed.parse(), Ok(-1 | 1..=10)) {
        return None;
    }
    let (board, start) = textbook::read(input);
    Some(match textbook::fewest_tilts(&board, start, 10) {
        None => "When 10 tilts are not enough, print -1.".to_owned(),
        Some(_) => "The answer is the number of tilts, from 1 to 10, or else -1.".to_owned(),
    })
}

/// What a mistake prints can depend on two choices that do no harm by themselves: the order of
/// the four tilts, and whether the start counts as visited. So each mistake comes in all 48 ways.
pub(super) fn all() -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for &(slip, lesson) in SLIPS {
        for order in 0..24 {
            let mut unused = DIRECTIONS.to_vec();
            let directions = [order % 4, order / 4 % 3, order / 12, 0].map(|it| unused.remove(it));
            for marks_start in [true, false] {
                let program = Program { slip, directions, marks_start };
                let predict = Box::new(move |input: &str| Prediction::Prints(program.solve(input)));
                mistakes.push(Mistake { lesson, predict });
            }
        }
    }
    mistakes
}

struct Program {
    slip: Slip,
    directions: [Direction; 4],
    marks_start: bool,
}

impl Program {
    fn solve(&self, input: &str) -> i64 {
        let (board, start) = textbook::read(input);
        let limit = match self.slip {
            Slip::EleventhTilt | Slip::EleventhTiltOnce => 11,
            Slip::NineTilts => 9,
            _ => 10,
        };
        let mut visited = HashSet::new();
        if self.slip == Slip::StartSwapped {
            self.visit(&mut visited, Marbles { red: start.blue, blue: start.red });
        } else if self.marks_start {
            self.visit(&mut visited, start);
        }

        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((from, tilts)) = queue.pop_front().filter(|&(_, tilts)| tilts < limit) {
            for direction in self.directions {
                let to = self.tilt(&board, from, direction);
                match (board.is_hole(to.red), board.is_hole(to.blue)) {
                    (true, false) => return tilts + 1,
                    (true, true) if self.slip == Slip::RedTestedFirst => return tilts + 1,
                    (_, true) if self.slip == Slip::GivesUpOnBlue => return -1,
                    (false, false) if self.visit(&mut visited, to) => {
                        queue.push_back((to, tilts + 1))
                    }
                    _ => {}
                }
            }
            if self.slip == Slip::EleventhTiltOnce && tilts == 10 {
                break;
            }
        }
        -1
    }

    fn tilt(&self, board: &Board, from: Marbles, direction: Direction) -> Marbles {
        let to = board.tilt(from, direction);
        let alone = |cell| board.roll(cell, direction, NOWHERE);
        match self.slip {
            Slip::NoPushBack => Marbles { red: alone(from.red), blue: alone(from.blue) },
            Slip::WrongPushBack if alone(from.red) == alone(from.blue) => {
                Marbles { red: to.blue, blue: to.red }
            }
            _ => to,
        }
    }

    /// Tells whether the position seems new.
    fn visit(&self, visited: &mut HashSet<(Cell, Cell)>, Marbles { red, blue }: Marbles) -> bool {
        match self.slip {
            Slip::VisitedRedAlone => visited.insert((red, NOWHERE)),
            Slip::VisitedApart => visited.insert((red, NOWHERE)) | visited.insert((NOWHERE, blue)),
            Slip::VisitedEitherWay => visited.insert((red, blue)) & visited.insert((blue, red)),
            _ => visited.insert((red, blue)),
        }
    }
}

/// A corner of the border, where no marble can be.
const NOWHERE: Cell = Cell { row: 0, col: 0 };
