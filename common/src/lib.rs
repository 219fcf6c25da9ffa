//! What the problem crates share: grids, reading input, drawing, and the binaries' `main`.
//!
//! Nothing here knows the rules of a problem, and only [`cli`] prints.

mod bits;
pub mod cli;
mod error;
mod geometry;
mod grid;
pub mod input;
mod lang;
mod positive;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod stress;
pub mod svg;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod testing;
pub mod text;
mod walls;

pub use bits::BitSet;
pub use error::InputError;
pub use geometry::{Direction, Point, Size};
pub use grid::Grid;
pub use lang::{Lang, Phrase, Text};
pub use positive::Positive;
pub use walls::Walls;

// This makes Cargo rebuild everything in another checkout. The reason is in `.cargo/config.toml`.
const _: Option<&str> = option_env!("FOUR_CLASSICS_CHECKOUT");
