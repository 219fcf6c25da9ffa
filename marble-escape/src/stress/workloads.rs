//! What `cargo xtask bench` times.

use common::stress::{FLOOR, Rng, Sketch, WALL, Workload, Yardstick};
use common::{Point, Size};

use super::notation::write;

const UNLIMITED: &[&str] = &["--max-tilts", "unlimited"];

pub(super) const ALL: &[Workload] = &[
    Workload::new("10x10, random", |rng| random(10, rng), &[], Yardstick::Usual),
    Workload::new("10x10, random", |rng| random(10, rng), &["--explain"], Yardstick::None),
    Workload::new("10x10, random", |rng| random(10, rng), &["--svg"], Yardstick::None),
    Workload::new("128x128, random", |rng| random(128, rng), &[], Yardstick::Usual),
    Workload::new("128x128, random", |rng| random(128, rng), UNLIMITED, Yardstick::Usual),
    Workload::new("128x128, random", |rng| random(128, rng), &["--explain"], Yardstick::None),
    Workload::new("128x128, the hardest", hardest, UNLIMITED, Yardstick::Usual),
];

fn random(side: usize, rng: &mut Rng) -> String {
    let board = Sketch::random(Size::new(side, side), rng.u32(20..=30), rng);
    write(&board.with_pieces(b"RBO", rng))
}

/// The hardest board known. The marbles can stop almost anywhere, and the hole is walled off.
fn hardest(rng: &mut Rng) -> String {
    let is_wall = |at: Point| (2 * at.row + at.col).is_multiple_of(5) || at.row + at.col == 3;
    let mut board =
        Sketch::from_fn(Size::new(128, 128), |at| if is_wall(at) { WALL } else { FLOOR });
    board.put(Point::new(1, 1), b'O');
    write(&board.with_pieces(b"RB", rng))
}
