//! Ways to build a board that needs many tilts. A random board is solved in a few, or never.

use common::stress::{FLOOR, Rng, Sketch, WALL};
use common::{Direction, Point, Size};

use super::explorer::Explorer;
use crate::textbook::Cell;

/// Explores a board that has no hole, and digs one where red first comes on tilt number `tilts`.
pub(super) fn with_hole_at_depth(board: &Sketch, tilts: usize, rng: &mut Rng) -> Option<Sketch> {
    let mut explorer = Explorer::new(board);
    while explorer.tilts < tilts {
        if !explorer.advance() {
            return None;
        }
    }
    rng.shuffle(&mut explorer.newly_reached);
    // The hole may now swallow blue on the way, so each choice is tested.
    let mut choices = explorer.newly_reached.iter().filter_map(|&cell| with_hole(board, cell));
    choices.find(|dug| Explorer::new(dug).solve(tilts) == Some(tilts))
}

/// The board with a hole on this cell, unless a marble starts there.
pub(super) fn with_hole(board: &Sketch, Cell { row, col }: Cell) -> Option<Sketch> {
    let mut dug = board.clone();
    dug.put(Point::new(row, col), b'O').then_some(dug)
}

/// A board that is all wall but for one winding corridor, and the cells of the corridor in order.
/// Each bend costs a marble one more tilt.
pub(super) fn corridor(size: Size, rng: &mut Rng) -> (Sketch, Vec<Point>) {
    // A depth-first walk that never touches itself. Its deepest point gives the corridor.
    let mut dug = Sketch::from_fn(size, |_| WALL);
    let mut trail = vec![dug.inner_point(rng)];
    let mut longest = Vec::new();
    while let Some(&here) = trail.last() {
        dug.put(here, FLOOR);
        let touches_only_here = |&next: &Point| {
            let is_closed = |way| next.step(way) == here || dug.cells()[next.step(way)] == WALL;
            size.surrounds(next)
                && dug.cells()[next] == WALL
                && Direction::ALL.into_iter().all(is_closed)
        };
        let mut neighbours = Direction::ALL.map(|way| here.step(way));
        rng.shuffle(&mut neighbours);
        if let Some(next) = neighbours.into_iter().find(touches_only_here) {
            trail.push(next);
        } else {
            if trail.len() > longest.len() {
                longest.clone_from(&trail);
            }
            trail.pop();
        }
    }

    let mut board = Sketch::from_fn(size, |_| WALL);
    for &cell in &longest {
        board.put(cell, FLOOR);
    }
    (board, longest)
}

/// The hardest board known. The marbles can stop almost anywhere, and the hole is walled off.
pub(super) fn hardest(rng: &mut Rng) -> Sketch {
    let is_wall = |at: Point| (2 * at.row + at.col).is_multiple_of(5) || at.row + at.col == 3;
    let mut board =
        Sketch::from_fn(Size::new(128, 128), |at| if is_wall(at) { WALL } else { FLOOR });
    board.put(Point::new(1, 1), b'O');
    board.with_pieces(b"RB", rng)
}
