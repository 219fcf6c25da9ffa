//! Marble escape (BOJ 13460): how few tilts drop the red marble, and not the blue, into the hole?
//!
//! A tilt rolls both marbles until neither can move. They never share a cell, and one that has
//! dropped blocks nothing. A tilt that drops blue loses, even if red drops too.
//!
//! The walls never move, so a position is just the pair of cells that the marbles are on. A
//! breadth-first search (BFS) over those pairs meets the shortest solution first. [`fewest_tilts`]
//! gives its length, and [`shortest_solution`] gives its tilts. To learn the method, read
//! `src/textbook.rs` first, and then `src/search.rs`.
//!
//! ```
//! use marble_escape::{Board, Direction, Limit, Point, Size, Walls};
//! use marble_escape::{fewest_tilts, shortest_solution};
//!
//! let parsed: Board = "3 5\n#####\n#ROB#\n#####\n".parse()?;
//! assert_eq!(fewest_tilts(&parsed, Limit::default()), Some(1));
//! assert_eq!(shortest_solution(&parsed).unwrap()[0].direction, Direction::East);
//! assert_eq!(parsed.hole(), Point::new(1, 2));
//!
//! let corridor = Walls::from_fn(Size::new(3, 5), |_| false);
//! let [red, hole, blue] = [1, 2, 3].map(|col| Point::new(1, col));
//! assert_eq!(Board::new(corridor, red, blue, hole)?, parsed);
//!
//! let error = "3 5\n#####\n#R0B#\n#####\n".parse::<Board>().unwrap_err();
//! assert_eq!((error.line(), error.column()), (Some(3), Some(3)));
//! # anyhow::Ok(())
//! ```

mod board;
#[doc(hidden)]
pub mod cli;
mod explain;
mod lanes;
mod limit;
mod picture;
mod search;
mod solution;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod stress;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod textbook;

pub use board::Board;
pub use common::{Direction, InputError, Point, Size, Walls};
pub use limit::Limit;
pub use search::fewest_tilts;
pub use solution::{Tilt, shortest_solution};
