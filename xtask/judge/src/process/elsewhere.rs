//! On other systems, everything builds and `verify` works, but no other program can be run.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

use super::outcome::{Limits, Run, Start};

/// It would run a command.
///
/// # Errors
///
/// Always fails.
pub fn run(_: Command, _: File, _: Limits, _: Start) -> Result<Run> {
    bail!("running other programs needs Linux or macOS. On Windows, use WSL")
}

/// It is not known here.
pub fn free_memory() -> Option<u64> {
    None
}

/// It is not known here.
pub fn resident_memory(_pid: u32) -> u64 {
    0
}

pub(crate) fn link_to_stdin(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) enum Server {}

impl Server {
    pub fn start(_: Command, _: Limits) -> Result<Option<Self>> {
        Ok(None)
    }

    pub fn run(self, _: &str, _: Limits) -> Result<(Run, Option<Self>)> {
        match self {}
    }
}
