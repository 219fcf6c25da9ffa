//! What `cargo xtask bench` times.

use common::stress::{Rng, Sketch, WALL, Workload, Yardstick};
use common::{Point, Size};

use super::judge_inputs::empty;
use super::notation::{robot, write};

const LARGE: Size = Size::new(5000, 5000);

pub(super) const ALL: &[Workload] = &[
    Workload::new("50x50, open", small, &[], Yardstick::Usual),
    Workload::new("50x50, open", small, &["--explain"], Yardstick::None),
    Workload::new("50x50, open", small, &["--svg"], Yardstick::None),
    Workload::new("5000x5000, open", |rng| room(LARGE, 0, rng), &[], Yardstick::Usual),
    Workload::new("5000x5000, 1% walls", |rng| room(LARGE, 1, rng), &[], Yardstick::Usual),
    Workload::new("5000x5000, all cleaned", all_cleaned, &[], Yardstick::Usual),
    Workload::new("5000x5000, all cleaned", all_cleaned, &["--explain"], Yardstick::None),
    Workload::new("5000x5000, only read: \"0 1\"", |_| trapped(), &[], Yardstick::CountLines),
    Workload::new(
        "5000x5000, only read: \"0, 1\"",
        |_| trapped().replace(' ', ", "),
        &[],
        Yardstick::CountLines,
    ),
];

fn small(rng: &mut Rng) -> String {
    room(Size::new(50, 50), 0, rng)
}

fn room(size: Size, wall_percent: u32, rng: &mut Rng) -> String {
    write(&Sketch::random(size, wall_percent, rng).with_pieces(&[robot(rng)], rng))
}

fn all_cleaned(_: &mut Rng) -> String {
    write(&empty(LARGE, b'^'))
}

/// The robot cannot move.
fn trapped() -> String {
    let mut room = empty(LARGE, b'^');
    room.put(Point::new(1, 2), WALL);
    room.put(Point::new(2, 1), WALL);
    write(&room)
}
