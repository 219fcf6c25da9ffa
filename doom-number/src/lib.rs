//! The doom number (BOJ 1436): which is the Nth smallest number whose digits contain 666?
//!
//! The sequence runs 666, 1666, ..., 5666, 6660, 6661, ..., 6669, 7666, and has no simple formula.
//! Counting upward works at the judge's size. But it is easy to count the doom numbers that begin
//! with given digits, and so [`nth`] picks the answer one digit at a time. [`rank`] is its inverse.
//! To learn the method, read `src/textbook.rs` first, and then `src/digits.rs`.
//!
//! ```
//! use doom_number::{DoomNumber, Rank, nth, rank};
//!
//! let seventh: Rank = "7".parse()?;
//! assert_eq!(nth(seventh).get(), 6660);
//! assert_eq!(rank(DoomNumber::new(66666)?), Rank::new(187)?);
//!
//! assert_eq!("6066".parse::<DoomNumber>().unwrap_err().line(), Some(1));
//! # anyhow::Ok(())
//! ```

#[doc(hidden)]
pub mod cli;
mod digits;
mod explain;
mod number;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod stress;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod textbook;

pub use common::{InputError, Positive};
pub use digits::Rank;
pub use number::{DoomNumber, nth, rank};
