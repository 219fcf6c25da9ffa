//! The tilts of a shortest solution, traced back through the levels of the search.

use common::{Direction, Point};

use crate::board::{Board, Position};
use crate::lanes::Marbles;
use crate::limit::Limit;
use crate::search::{Level, Search};

/// A tilt, and where it leaves the marbles. A marble that has dropped is on the hole's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tilt {
    /// Which way the marbles roll.
    pub direction: Direction,
    /// Where red ends up.
    pub red: Point,
    /// Where blue ends up.
    pub blue: Point,
}

/// One of the shortest solutions, however long, or `None` if there is no solution.
///
/// # Complexity
///
/// It takes the time of [`fewest_tilts`](crate::fewest_tilts) with no limit, and four bytes for
/// each position that the search meets.
pub fn shortest_solution(board: &Board) -> Option<Vec<Tilt>> {
    let search = Search::new(board);
    let mut levels = Vec::new();
    search.run(Limit::Unlimited, |level| levels.push(level.clone()))?;

    // The last level has a tilt that wins. Each level before it has a tilt that leads to that one.
    let wins = |step: &Step| step.to.red == search.hole && step.to.blue != search.hole;
    let mut step = steps_from(&search, &levels.pop()?).find(wins)?;
    let mut solution = vec![step.tilt(board)];
    for level in levels.iter().rev() {
        step = steps_from(&search, level).find(|earlier| earlier.to == step.from)?;
        solution.push(step.tilt(board));
    }
    solution.reverse();
    Some(solution)
}

/// What an explanation or a picture has to show.
#[derive(Debug, PartialEq)]
pub(crate) enum Outcome {
    Solved(Vec<Tilt>),
    OverTheLimit { solution: Vec<Tilt>, limit: usize },
    Impossible,
}

impl Outcome {
    pub fn of(board: &Board, limit: Limit) -> Self {
        match (shortest_solution(board), limit) {
            (None, _) => Self::Impossible,
            (Some(solution), Limit::AtMost(most)) if !limit.allows(solution.len()) => {
                Self::OverTheLimit { solution, limit: most }
            }
            (Some(solution), _) => Self::Solved(solution),
        }
    }

    /// The shortest solution, which is empty if there is none.
    pub fn tilts(&self) -> &[Tilt] {
        match self {
            Self::Solved(solution) | Self::OverTheLimit { solution, .. } => solution,
            Self::Impossible => &[],
        }
    }

    /// The shortest solution in the letters that BOJ 15644 asks for.
    pub fn path(&self) -> String {
        let letter = |tilt: &Tilt| match tilt.direction {
            Direction::North => 'U',
            Direction::East => 'R',
            Direction::South => 'D',
            Direction::West => 'L',
        };
        self.tilts().iter().map(letter).collect()
    }
}

/// The four tilts from a position: left, right, up and down.
pub(crate) fn tilts_from(board: &Board, search: &Search, position: Position) -> Vec<Tilt> {
    let marbles = Marbles { red: board.cell(position.red), blue: board.cell(position.blue) };
    let level = Level { horizontal: vec![marbles], vertical: vec![marbles] };
    steps_from(search, &level).map(|step| step.tilt(board)).collect()
}

/// A tilt as the search sees it.
struct Step {
    from: Marbles,
    direction: Direction,
    to: Marbles,
}

/// Every tilt that the search makes from a level.
fn steps_from(search: &Search, level: &Level) -> impl Iterator<Item = Step> {
    let horizontal = level.horizontal.iter().map(|&from| (from, &search.horizontal));
    let vertical = level.vertical.iter().map(|&from| (from, &search.vertical));
    horizontal.chain(vertical).flat_map(|(from, lanes)| {
        [
            Step { from, direction: lanes.onward.opposite(), to: lanes.tilt_back(from) },
            Step { from, direction: lanes.onward, to: lanes.tilt_onward(from) },
        ]
    })
}

impl Step {
    fn tilt(&self, board: &Board) -> Tilt {
        let (red, blue) = (board.point(self.to.red), board.point(self.to.blue));
        Tilt { direction: self.direction, red, blue }
    }
}

impl Tilt {
    pub(crate) fn position(&self) -> Position {
        Position { red: self.red, blue: self.blue }
    }
}
