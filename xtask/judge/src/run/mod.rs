//! Running another program within limits. This guards against accidents. It is not a sandbox.

mod child;
#[cfg(not(unix))]
mod elsewhere;
mod launch;
mod outcome;
mod runner;
mod server;
#[cfg(unix)]
mod unix;

pub use child::run;
#[cfg(not(unix))]
use elsewhere as system;
pub(crate) use launch::{Executable, Launch};
pub(crate) use outcome::Resource;
pub use outcome::{End, Limits, MEGABYTE, Run};
pub(crate) use runner::{Runner, Way};
pub(crate) use system::{allow_children, scarce_resources};
#[cfg(unix)]
use unix as system;
