//! Breadth-first search, one level of positions for each tilt. Two facts keep it small.
//!
//! Tilts alternate between the axes. Left and then right leaves the marbles where right alone
//! would have, so a shortest solution never tilts twice in a row along one axis.
//!
//! What a tilt does depends only on the [lanes](crate::lanes) that the marbles are in. So the
//! search remembers pairs of lanes, which are far fewer than pairs of cells, and skips a position
//! that would tilt just like one that it has already met.

use common::BitSet;

use crate::lanes::{Lanes, Marbles};
use crate::{Board, Limit};

/// The new positions after some number of tilts: those to tilt horizontally, and vertically.
pub(crate) type Level = [Vec<Marbles>; 2];

/// The fewest tilts that drop red alone, if that is possible within the limit.
///
/// # Complexity
///
/// With L lanes, O(L²) time at worst. Memory is a bit for each pair of lanes, plus two levels.
pub fn fewest_tilts(board: &Board, limit: Limit) -> Option<usize> {
    search(board, &Lanes::of(board), limit, |_| {})
}

/// Does the work of [`fewest_tilts`], and shows `on_level` each level before tilting it.
pub(crate) fn search(
    board: &Board,
    lanes: &[Lanes; 2],
    limit: Limit,
    mut on_level: impl FnMut(&Level),
) -> Option<usize> {
    let hole = board.cell(board.hole);
    let mut seen = lanes.each_ref().map(|lanes| BitSet::new(lanes.key_bound()));
    let mut level = first_level(board);
    let mut next = Level::default();

    for tilts in 1..=limit.tilts() {
        on_level(&level);
        for (along, across) in [(0, 1), (1, 0)] {
            let (seen, next) = (&mut seen[across], &mut next[across]);
            next.resize(2 * level[along].len(), board.start());
            let mut kept = 0;
            for &from in &level[along] {
                for to in lanes[along].tilt(from) {
                    if to.blue == hole {
                        continue;
                    }
                    if to.red == hole {
                        return Some(tilts);
                    }
                    // This is "push it if it is new" without a branch. A processor cannot predict
                    // which positions are new, and its wrong guesses would take a third of the time.
                    next[kept] = to;
                    kept += usize::from(seen.insert(lanes[across].key(to)));
                }
            }
            next.truncate(kept);
        }
        if next.iter().all(Vec::is_empty) {
            break;
        }
        std::mem::swap(&mut level, &mut next);
    }
    None
}

/// Only the start is tilted along both axes.
pub(crate) fn first_level(board: &Board) -> Level {
    [vec![board.start()], vec![board.start()]]
}
