//! Running another program within limits. This guards against accidents. It is not a sandbox.

#[cfg(not(unix))]
mod elsewhere;
mod outcome;
mod streams;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
use elsewhere as system;
pub use outcome::{End, Limits, MEGABYTE, Run, Start};
pub use streams::input_file;
pub(crate) use system::{Server, link_to_stdin};
pub use system::{free_memory, resident_memory, run};
#[cfg(unix)]
use unix as system;
