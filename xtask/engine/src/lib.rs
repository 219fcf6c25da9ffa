//! What `verify` and `judge` share: finding the first case that fails a check, and shrinking it.
//!
//! `verify` checks our solver in its own process, and `judge` checks someone else's program. The
//! engine only sees a closure.

pub mod interrupt;
pub mod memory;
pub mod problems;
pub mod save;
mod shrink;
mod source;
mod sweep;
pub mod terminal;

pub use shrink::{Shrunk, shrink};
pub use source::{DEFAULT_SEED, Source};
pub use sweep::{Pace, Sweep, sweep};
