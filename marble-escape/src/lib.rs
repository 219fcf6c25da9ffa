//! Marble escape (BOJ 13460): how few tilts drop the red marble, and not the blue, into the hole?
//!
//! A tilt rolls both marbles until neither can move. They never share a cell, and one that has
//! dropped blocks nothing. A tilt that drops blue loses, even if red drops too.
//!
//! The walls never move, so a position is just the pair of cells that the marbles are on. A
//! breadth-first search over those pairs meets the shortest solution first. [`fewest_tilts`] gives
//! its length, and [`shortest_solution`] its tilts.
//!
//! ```
//! use common::{Direction, Point, Size, Walls};
//! use marble_escape::{Board, Limit, fewest_tilts, shortest_solution};
//!
//! let parsed: Board = "3 5\n#####\n#ROB#\n#####\n".parse()?;
//! assert_eq!(fewest_tilts(&parsed, Limit::default()), Some(1));
//! assert_eq!(shortest_solution(&parsed).unwrap()[0].direction, Direction::East);
//!
//! let corridor = Walls::from_fn(Size::new(3, 5), |_| false);
//! let [red, hole, blue] = [1, 2, 3].map(|col| Point::new(1, col));
//! assert_eq!(Board::new(corridor, red, blue, hole)?, parsed);
//! # anyhow::Ok(())
//! ```

mod board;
mod cli;
mod explain;
mod lanes;
mod limit;
mod picture;
mod search;
mod solution;
#[cfg(feature = "stress")]
pub mod stress;

pub use board::Board;
pub use cli::Cli;
pub use limit::Limit;
pub use search::fewest_tilts;
pub use solution::{Tilt, shortest_solution};
