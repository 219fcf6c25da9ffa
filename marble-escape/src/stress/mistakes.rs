//! The mistakes that learners make, each as the usual solution with one thing changed.

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

use common::stress::{Capacity, Lesson, Mistake, Prediction};
use common::{Phrase, Text, phrase};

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
            summary: Text::new("an 11th tilt is allowed", "11번째 기울이기까지 허용합니다"),
            advice: Text::new(
                "Do not tilt a position that already took 10 tilts.",
                "이미 10번 기울인 상태는 더 기울이면 안 됩니다.",
            ),
        },
    ),
    (
        Slip::EleventhTiltOnce,
        Lesson {
            code: "eleventh-tilt-once",
            summary: Text::new("the limit is tested too late", "횟수 제한을 너무 늦게 검사합니다"),
            advice: Text::new(
                "One position gets an 11th tilt. Test the limit before you tilt each position.",
                "상태 하나가 11번째로 기울여집니다. 각 상태를 기울이기 전에 횟수를 검사하세요.",
            ),
        },
    ),
    (
        Slip::NineTilts,
        Lesson {
            code: "nine-tilts",
            summary: Text::new("only 9 tilts are allowed", "9번까지만 기울입니다"),
            advice: Text::new(
                "A solution with exactly 10 tilts counts too.",
                "정확히 10번 만에 성공하는 경우도 정답입니다.",
            ),
        },
    ),
    (
        Slip::VisitedRedAlone,
        Lesson {
            code: "visited-red-alone",
            summary: Text::new(
                "the visited set holds only red's cell",
                "방문 배열에 빨간 구슬의 위치만 기록합니다",
            ),
            advice: Text::new(
                "Red on an old cell is a new position if blue has moved, so remember the pair of cells.",
                "빨간 구슬이 같은 칸이어도 파란 구슬이 다르면 새 상태입니다. 두 위치를 한 쌍으로 기록하세요.",
            ),
        },
    ),
    (
        Slip::VisitedApart,
        Lesson {
            code: "visited-apart",
            summary: Text::new(
                "each marble has its own visited set",
                "구슬마다 방문 배열을 따로 씁니다",
            ),
            advice: Text::new(
                "Two old cells can make a new position, so remember the pair of cells.",
                "각자 지나온 칸이어도 조합은 새로울 수 있습니다. 두 위치를 한 쌍으로 기록하세요.",
            ),
        },
    ),
    (
        Slip::VisitedEitherWay,
        Lesson {
            code: "visited-either-way",
            summary: Text::new(
                "the visited set does not tell red from blue",
                "방문 배열이 빨간 구슬과 파란 구슬을 구별하지 않습니다",
            ),
            advice: Text::new(
                "When the marbles trade places, that is a new position.",
                "두 구슬이 서로 자리를 바꾸면 새로운 상태입니다.",
            ),
        },
    ),
    (
        Slip::StartSwapped,
        Lesson {
            code: "start-swapped",
            summary: Text::new(
                "the start is marked as visited with the marbles swapped",
                "시작 상태를 방문 처리할 때 두 구슬의 순서가 뒤바뀌었습니다",
            ),
            advice: Text::new(
                "Put red and blue in the same order everywhere that you use the visited set.",
                "방문 배열을 쓰는 모든 곳에서 빨강과 파랑의 순서를 똑같이 맞추세요.",
            ),
        },
    ),
    (
        Slip::RedTestedFirst,
        Lesson {
            code: "red-tested-first",
            summary: Text::new(
                "dropping both marbles counts as a win",
                "두 구슬이 함께 빠져도 성공으로 칩니다",
            ),
            advice: Text::new(
                "Test whether blue has dropped before you test red.",
                "빨간 구슬보다 파란 구슬이 빠졌는지를 먼저 검사하세요.",
            ),
        },
    ),
    (
        Slip::GivesUpOnBlue,
        Lesson {
            code: "gives-up-on-blue",
            summary: Text::new(
                "the whole search ends when blue drops",
                "파란 구슬이 빠지면 탐색 전체를 끝냅니다",
            ),
            advice: Text::new(
                "Skip only that tilt, and go on with the others.",
                "그 기울이기만 건너뛰고 나머지는 계속 탐색해야 합니다.",
            ),
        },
    ),
    (
        Slip::WrongPushBack,
        Lesson {
            code: "wrong-push-back",
            summary: Text::new(
                "the wrong marble is moved back when they meet",
                "두 구슬이 겹쳤을 때 엉뚱한 구슬을 뒤로 물립니다",
            ),
            advice: Text::new(
                "The marble that rolled further started behind, so move that one back.",
                "더 많이 구른 구슬이 뒤에서 출발한 것이므로, 그 구슬을 한 칸 물려야 합니다.",
            ),
        },
    ),
    (
        Slip::NoPushBack,
        Lesson {
            code: "no-push-back",
            summary: Text::new(
                "the marbles can share a cell",
                "두 구슬이 같은 칸에 겹칠 수 있습니다",
            ),
            advice: Text::new(
                "When both roll to one cell, move the one that rolled further back by one cell.",
                "같은 칸에 도착하면 더 많이 구른 구슬을 한 칸 뒤로 물리세요.",
            ),
        },
    ),
    (
        Slip::BreaksOnBlue,
        Lesson {
            code: "breaks-on-blue",
            summary: Text::new(
                "when blue drops, the other tilts of that position are skipped too",
                "파란 구슬이 빠지면 그 상태의 남은 방향까지 건너뜁니다",
            ),
            advice: Text::new(
                "Skip only the tilt that loses: use continue, not break.",
                "실패한 방향만 건너뛰어야 합니다. break 대신 continue를 쓰세요.",
            ),
        },
    ),
    (
        Slip::StartCellsBlock,
        Lesson {
            code: "start-cells-block",
            summary: Text::new(
                "the cells where the marbles started act as walls",
                "구슬이 처음 있던 칸을 벽처럼 취급합니다",
            ),
            advice: Text::new(
                "Once a marble has left its cell, the R or the B there is only floor.",
                "구슬이 떠난 뒤에는 R이나 B가 적힌 칸도 빈 칸입니다.",
            ),
        },
    ),
    (
        Slip::PushedOutOfHole,
        Lesson {
            code: "pushed-out-of-hole",
            summary: Text::new(
                "when both marbles drop, blue is moved back out of the hole",
                "두 구슬이 함께 빠질 때 파란 구슬을 구멍 밖으로 물립니다",
            ),
            advice: Text::new(
                "Test whether blue has dropped before you separate the marbles.",
                "겹친 구슬을 떼어 놓기 전에 파란 구슬이 빠졌는지부터 검사하세요.",
            ),
        },
    ),
    (Slip::Stack, STACK),
    (Slip::StackEndsAtLimit, STACK),
];

const STACK: Lesson = Lesson {
    code: "stack",
    summary: Text::new(
        "the newest position is taken first, as from a stack",
        "스택처럼 가장 나중에 넣은 상태를 먼저 꺼냅니다",
    ),
    advice: Text::new(
        "Only a queue meets the shortest solution first, so take the oldest position.",
        "최소 횟수를 먼저 만나려면 큐를 써야 합니다. 가장 먼저 넣은 상태부터 꺼내세요.",
    ),
};

pub(super) const FIXED_QUEUE: Capacity = Capacity {
    lesson: Lesson {
        code: "short-queue",
        summary: Text::new(
            "the queue, or another array of positions, is too short",
            "큐처럼 상태를 담는 배열이 너무 작습니다",
        ),
        advice: Text::new(
            "The program fails on just the boards that have the most positions, and a 10x10 board \
             can reach 786.\nUse one that can grow, or give it room for 4,096.",
            "상태가 많은 보드에서만 실패합니다. 10x10 보드의 상태는 786개까지 나옵니다.\n크기가 늘어나는 큐를 쓰거나 4,096칸을 잡으세요.",
        ),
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

pub(super) fn impossible(input: &str, printed: &str) -> Option<Phrase> {
    if matches!(printed.parse(), Ok(-1 | 1..=10)) {
        return None;
    }
    let (board, start) = textbook::read(input);
    Some(match textbook::fewest_tilts(&board, start, 10) {
        None => phrase!(
            "When 10 tilts are not enough, print -1.",
            "10번 이하로 성공할 수 없으면 -1을 출력해야 합니다."
        ),
        Some(_) => phrase!(
            "The answer is the number of tilts, from 1 to 10, or else -1.",
            "답은 기울인 횟수(1 이상 10 이하)이거나 -1입니다."
        ),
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
