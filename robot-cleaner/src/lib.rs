//! The robot cleaner (BOJ 14503): how many cells does a robot that prefers left turns clean?
//!
//! The robot cleans the cell that it is on. It then looks left, behind, right and ahead, and
//! steps into the first dirty cell, facing that way. If there is none, it reverses one cell
//! without turning. It stops when that would take it into a wall.
//!
//! There is no short cut: the answer is not the reachable floor, because the robot can trap
//! itself early. So [`cells_cleaned`] follows the robot, and [`walk()`] shows each of its moves.
//!
//! ```
//! use common::{Direction, Point, Size, Walls};
//! use robot_cleaner::{Room, cells_cleaned};
//!
//! let parsed: Room = "3 5\n1 1 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n".parse()?;
//! assert_eq!(cells_cleaned(&parsed), 3);
//!
//! let corridor = Walls::from_fn(Size::new(3, 5), |_| false);
//! assert_eq!(Room::new(corridor, Point::new(1, 1), Direction::North)?, parsed);
//! # anyhow::Ok(())
//! ```

mod cli;
mod explain;
mod picture;
mod room;
#[cfg(feature = "stress")]
pub mod stress;
mod walk;

pub use cli::Cli;
pub use room::Room;
pub use walk::{Gear, Move, cells_cleaned, walk};
