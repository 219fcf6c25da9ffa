//! Running another program within limits. This guards against accidents. It is not a sandbox.

mod child;
mod launch;
mod outcome;
mod runner;
mod server;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use child::run;
pub(crate) use launch::{Executable, Launch};
pub(crate) use outcome::Resource;
pub use outcome::{End, Limits, MEGABYTE, Run, Usage};
pub(crate) use runner::{Runner, Way};
pub(crate) use system::{allow_children, scarce_resources};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;
