//! Numbering all the grids of one size.

use super::case::{Case, Family};
use super::sketch::{FLOOR, Sketch, WALL};
use crate::{Point, Size};

/// A family for each size that `is_wanted`, small before large. It has every way to place one of
/// the `piece_sets` (all of one length), with every pattern of walls around it.
pub fn every_grid(
    is_wanted: impl Fn(Size) -> bool,
    piece_sets: &'static [&'static [u8]],
    write: fn(&Sketch) -> String,
) -> Vec<Family> {
    const SIDES: std::ops::Range<usize> = 3..10;
    let pieces = piece_sets[0].len();
    let inner_cells = |size: Size| (size.rows - 2) * (size.cols - 2);
    let mut sizes: Vec<_> = SIDES
        .flat_map(|rows| SIDES.map(move |cols| Size::new(rows, cols)))
        .filter(|&size| is_wanted(size) && inner_cells(size) >= pieces)
        .collect();
    sizes.sort_by_key(|size| size.area());

    let family = |size: Size| {
        let cells = inner_cells(size);
        let placings: usize = (0..pieces).map(|placed| cells - placed).product();
        let len = ((piece_sets.len() * placings) as u64) << (cells - pieces);
        let case = move |index| Case::new(write(&numbered(size, piece_sets, index)));
        Family::exhaustive(&format!("every {size} grid"), len, case)
    };
    sizes.into_iter().map(family).collect()
}

/// Reads `index` as a mixed-radix number: a digit for the set, each piece's cell, and each wall.
fn numbered(size: Size, piece_sets: &[&[u8]], mut index: u64) -> Sketch {
    let mut digit = |radix: usize| {
        let digit = index % radix as u64;
        index /= radix as u64;
        digit as usize
    };
    let mut sketch = Sketch::from_fn(size, |_| FLOOR);
    let mut free: Vec<Point> = size.points().filter(|&point| size.surrounds(point)).collect();
    for &piece in piece_sets[digit(piece_sets.len())] {
        sketch.put(free.swap_remove(digit(free.len())), piece);
    }
    for point in free {
        if digit(2) == 1 {
            sketch.put(point, WALL);
        }
    }
    sketch
}
