//! The robot cleaner (BOJ 14503): how many cells does a robot that prefers left turns clean?
//!
//! The robot cleans the cell that it is on. It then looks left, behind, right and ahead, and
//! steps into the first dirty cell, facing that way. If there is none, it reverses one cell
//! without turning. It stops when that would take it into a wall.
//!
//! There is no short cut: the answer is not the floor that can be reached, because the robot can
//! trap itself early. So [`cells_cleaned`] follows the robot, and [`walk()`] shows each of its moves.
//! To learn the method, read `src/textbook.rs` first, and then `src/walk.rs`.
//!
//! ```
//! use robot_cleaner::{Direction, Point, Room, Size, Walls, cells_cleaned};
//!
//! let parsed: Room = "3 5\n1 1 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n".parse()?;
//! assert_eq!(cells_cleaned(&parsed), 3);
//! assert_eq!(parsed.start(), Point::new(1, 1));
//!
//! let corridor = Walls::from_fn(Size::new(3, 5), |_| false);
//! assert_eq!(Room::new(corridor, Point::new(1, 1), Direction::North)?, parsed);
//!
//! let error = "3 5\n1 1 4\n".parse::<Room>().unwrap_err();
//! assert_eq!((error.line(), error.column()), (Some(2), Some(5)));
//! # anyhow::Ok(())
//! ```

#[doc(hidden)]
pub mod cli;
mod explain;
mod picture;
mod room;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod stress;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod textbook;
mod walk;

pub use common::{Direction, InputError, Point, Size, Walls};
pub use room::Room;
pub use walk::{Gear, Move, cells_cleaned, walk};
