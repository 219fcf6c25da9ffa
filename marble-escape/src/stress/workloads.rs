//! What `cargo xtask bench` times.

use common::Size;
use common::stress::{Rng, Sketch, Workload, Yardstick};

use super::boards::hardest;
use super::notation::write;

const UNLIMITED: &[&str] = &["--max-tilts", "unlimited"];

pub(super) const ALL: &[Workload] = &[
    Workload::new("10x10, random", |rng| random(10, rng), &[], Yardstick::Usual),
    Workload::new("10x10, random", |rng| random(10, rng), &["--explain"], Yardstick::None),
    Workload::new("10x10, random", |rng| random(10, rng), &["--svg"], Yardstick::None),
    Workload::new("128x128, random", |rng| random(128, rng), &[], Yardstick::Usual),
    Workload::new("128x128, random", |rng| random(128, rng), UNLIMITED, Yardstick::Usual),
    Workload::new("128x128, random", |rng| random(128, rng), &["--explain"], Yardstick::None),
    Workload::new("128x128, the hardest", |rng| write(&hardest(rng)), UNLIMITED, Yardstick::Usual),
];

fn random(side: usize, rng: &mut Rng) -> String {
    let board = Sketch::random(Size::new(side, side), rng.u32(20..=30), rng);
    write(&board.with_pieces(b"RBO", rng))
}
