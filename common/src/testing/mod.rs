//! Checks that every problem's tests share. Each one panics if it fails.

mod binary;
mod contract;
mod properties;
#[cfg(target_os = "linux")]
mod terminal;

pub use binary::Binary;
pub use properties::{check_properties, seeded, with_colours};
