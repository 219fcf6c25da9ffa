//! The fast solver: the same breadth-first search (BFS) as in `textbook.rs`, over fewer positions.
//!
//! The textbook solution tilts every pair of cells in four directions. That is fine for a 10x10
//! board, but a 128x128 board has 250 million pairs. Two facts make the search much smaller.
//!
//! **Tilts take turns between the axes.** Left and then right leaves the marbles where right alone
//! would have left them. So after a horizontal tilt we try only up and down, and the other way round.
//!
//! **Only the [lanes](crate::lanes) matter.** These positions are different, but each marble is in
//! the same horizontal lane in both. So a tilt to the left, or to the right, gives one result:
//!
//! ```text
//!   ######       ######                ######       ######
//!   #R...#  and  #..R.#   both lead to #R...#  and  #...R#
//!   #.#B.#       #.#.B#                #.#B.#       #.#.B#
//!   ######       ######                ######       ######
//! ```
//!
//! The search therefore remembers pairs of lanes, which are far fewer than pairs of cells. It skips
//! a position that would tilt just like one that it has already met.

use std::mem;

use common::{BitSet, Direction};

use crate::board::Board;
use crate::lanes::{Cell, Lanes, Marbles};
use crate::limit::Limit;

/// The fewest tilts that drop red alone, if that is possible within the limit.
///
/// # Complexity
///
/// With L lanes, the time is O(L²) at worst. The memory is a bit for each pair of lanes, and the
/// positions of two levels.
pub fn fewest_tilts(board: &Board, limit: Limit) -> Option<usize> {
    Search::new(board).run(limit, |_| {})
}

/// The new positions after some number of tilts, by the axis along which to tilt them next.
#[derive(Clone)]
pub(crate) struct Level {
    pub horizontal: Vec<Marbles>,
    pub vertical: Vec<Marbles>,
}

impl Level {
    fn is_empty(&self) -> bool {
        self.horizontal.is_empty() && self.vertical.is_empty()
    }
}

/// A board, made ready to search.
pub(crate) struct Search {
    pub horizontal: Lanes,
    pub vertical: Lanes,
    pub hole: Cell,
    start: Marbles,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        Self {
            horizontal: Lanes::new(board, Direction::East),
            vertical: Lanes::new(board, Direction::South),
            hole: board.cell(board.hole()),
            start: Marbles { red: board.cell(board.red()), blue: board.cell(board.blue()) },
        }
    }

    /// Does the work of [`fewest_tilts`], and shows each level to `on_level` before tilting it.
    pub fn run(&self, limit: Limit, mut on_level: impl FnMut(&Level)) -> Option<usize> {
        let mut sideways = Pass::new(&self.horizontal, &self.vertical, self.hole);
        let mut up_and_down = Pass::new(&self.vertical, &self.horizontal, self.hole);
        // Only the start is tilted along both axes.
        let mut level = Level { horizontal: vec![self.start], vertical: vec![self.start] };
        let mut tilts = 0;

        // A level is the part of the textbook's queue that took the same number of tilts.
        while !level.is_empty() && limit.allows(tilts + 1) {
            tilts += 1;
            on_level(&level);
            let results = (sideways.tilt(level.horizontal), up_and_down.tilt(level.vertical));

            // What was tilted sideways is tilted up and down next, and the other way round.
            level = match results {
                (Tilted::To(vertical), Tilted::To(horizontal)) => Level { horizontal, vertical },
                (Tilted::RedDrops, _) | (_, Tilted::RedDrops) => return Some(tilts),
            };
        }
        None
    }
}

/// What comes of tilting some positions.
enum Tilted {
    /// One of the tilts drops red alone.
    RedDrops,
    /// None does. These are the positions that the search has not met before.
    To(Vec<Marbles>),
}

/// The half of the search that tilts along one axis.
struct Pass<'a> {
    lanes: &'a Lanes,
    /// The lanes of the other axis, along which the results are tilted next.
    next_lanes: &'a Lanes,
    /// The keys, in `next_lanes`, of all the results so far.
    seen: BitSet,
    /// A list that is no longer needed. Using its memory again is quicker than asking for more.
    spare: Vec<Marbles>,
    hole: Cell,
}

impl<'a> Pass<'a> {
    fn new(lanes: &'a Lanes, next_lanes: &'a Lanes, hole: Cell) -> Self {
        let seen = BitSet::new(next_lanes.key_bound());
        Self { lanes, next_lanes, seen, spare: Vec::new(), hole }
    }

    /// Tilts each position both ways.
    fn tilt(&mut self, positions: Vec<Marbles>) -> Tilted {
        let mut results = mem::take(&mut self.spare);
        results.resize(2 * positions.len(), Marbles::default());
        let mut kept = 0;
        for &from in &positions {
            for to in [self.lanes.tilt_back(from), self.lanes.tilt_onward(from)] {
                // Blue comes first, because dropping both marbles loses.
                if to.blue == self.hole {
                    continue;
                }
                if to.red == self.hole {
                    return Tilted::RedDrops;
                }
                // This is "push it if it is new" without an `if`. A processor cannot predict which
                // positions are new, and its wrong guesses would nearly double the time.
                let is_new = self.seen.insert(self.next_lanes.key(to));
                results[kept] = to;
                kept += usize::from(is_new);
            }
        }
        results.truncate(kept);
        self.spare = positions;
        Tilted::To(results)
    }
}
