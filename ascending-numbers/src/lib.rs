//! Ascending numbers (BOJ 11057): how many strings of N digits never decrease?
//!
//! Equal neighbours and leading zeros count, so `0026` and `3335` both ascend. The judge wants
//! the count modulo 10,007.
//!
//! Such a string is fixed by how many of each digit it has, and that makes the count a single
//! binomial coefficient. [`count_exact`] gives it whole, and [`count_modulo`] as the judge wants it.
//! To learn the method, read `src/textbook.rs` first, and then `src/count.rs`.
//!
//! ```
//! use ascending_numbers::{ExactLength, Length, count_exact, count_modulo};
//!
//! let length: Length = "1000".parse()?;
//! assert_eq!(count_modulo(length), 1464);
//! assert_eq!(count_exact(ExactLength::new(1000)?), 2_882_163_562_453_289_940_826);
//!
//! assert_eq!("\n0".parse::<Length>().unwrap_err().line(), Some(2));
//! # anyhow::Ok(())
//! ```

#[doc(hidden)]
pub mod cli;
mod count;
mod explain;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod stress;
#[cfg(feature = "stress")]
#[doc(hidden)]
pub mod textbook;

pub use common::{InputError, Positive};
pub use count::{ExactLength, Length, count_exact, count_modulo};
