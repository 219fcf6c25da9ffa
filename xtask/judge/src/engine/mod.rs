//! Finding the first case that fails a check, and shrinking it. `verify` checks our solver in its
//! own process and `judge` checks a child process. The engine only sees a closure.

mod shrink;
mod source;
mod sweep;

pub use shrink::{Shrunk, shrink};
pub use source::{DEFAULT_SEED, Source};
pub use sweep::{Pace, Sweep, sweep};
