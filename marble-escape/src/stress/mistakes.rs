//! The mistakes that learners make, each as the usual solution with one thing changed.

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

use common::stress::{Capacity, Lesson, Mistake, Prediction};

use super::explorer::Explorer;
use super::notation::read;
use crate::textbook::{self, Board, Cell, DIRECTIONS, Direction, Marbles, neighbour};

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
    BreaksOnBlue,
    StartCellsBlock,
    PushedOutOfHole,
    Stack,
    StackEndsAtLimit,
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
    (
        Slip::BreaksOnBlue,
        Lesson {
            code: "breaks-on-blue",
            summary: "when blue drops, the other tilts of that position are skipped too",
            advice: "Skip only the tilt that loses: use continue, not break.",
        },
    ),
    (
        Slip::StartCellsBlock,
        Lesson {
            code: "start-cells-block",
            summary: "the cells where the marbles started act as walls",
            advice: "Once a marble has left its cell, the R or the B there is only floor.",
        },
    ),
    (
        Slip::PushedOutOfHole,
        Lesson {
            code: "pushed-out-of-hole",
            summary: "when both marbles drop, blue is moved back out of the hole",
            advice: "Test whether blue has dropped before you separate the marbles.",
        },
    ),
    (Slip::Stack, STACK),
    (Slip::StackEndsAtLimit, STACK),
];

const STACK: Lesson = Lesson {
    code: "stack",
    summary: "the newest position is taken first, as from a stack",
    advice: "Only a queue meets the shortest solution first, so take the oldest position.",
};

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
        let is_stack = matches!(self.slip, Slip::Stack | Slip::StackEndsAtLimit);
        while let Some((from, tilts)) = if is_stack { queue.pop_back() } else { queue.pop_front() }
        {
            match self.slip {
                Slip::Stack if tilts == limit => continue,
                _ if tilts == limit => break,
                _ => {}
            }
            for direction in self.directions {
                let to = self.tilt(&board, from, direction);
                match (board.is_hole(to.red), board.is_hole(to.blue)) {
                    (true, false) => return tilts + 1,
                    (true, true) if self.slip == Slip::RedTestedFirst => return tilts + 1,
                    (_, true) if self.slip == Slip::GivesUpOnBlue => return -1,
                    (_, true) if self.slip == Slip::BreaksOnBlue => break,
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

    /// As most learners do it: each marble rolls alone, and then one may be moved back.
    fn tilt(&self, board: &Board, from: Marbles, direction: Direction) -> Marbles {
        let roll = |mut cell: Cell| {
            let mut before = cell;
            let mut cells = 0;
            while !board.is_hole(cell) && !self.is_blocked(board, neighbour(cell, direction)) {
                (before, cell, cells) = (cell, neighbour(cell, direction), cells + 1);
            }
            (cell, before, cells)
        };
        let (red, before_red, red_cells) = roll(from.red);
        let (blue, before_blue, blue_cells) = roll(from.blue);
        let have_met = red == blue && (!board.is_hole(red) || self.slip == Slip::PushedOutOfHole);
        if !have_met || self.slip == Slip::NoPushBack {
            return Marbles { red, blue };
        }
        // The marble that rolled further started behind.
        let behind = if red_cells > blue_cells { before_red } else { before_blue };
        if (red_cells > blue_cells) == (self.slip == Slip::WrongPushBack) {
            Marbles { red, blue: behind }
        } else {
            Marbles { red: behind, blue }
        }
    }

    fn is_blocked(&self, board: &Board, cell: Cell) -> bool {
        let is_a_start = matches!(board.rows[cell.row][cell.col], 'R' | 'B');
        board.is_wall(cell) || (is_a_start && self.slip == Slip::StartCellsBlock)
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
