//! Checks that every problem's tests share. Each one panics if it fails.
//!
//! What the snapshot tests use is not generic, so an edit of a solver does not compile it again.

mod binary;
mod contract;
#[cfg(target_os = "linux")]
mod linux;
mod properties;

pub use binary::Binary;
pub use properties::{check_properties, seeded, with_colours};
