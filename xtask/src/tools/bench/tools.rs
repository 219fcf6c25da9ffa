//! The compilers and runtimes that a benchmark may use.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::workspace;

/// Builds C++ as people usually do. Returns false if there is no such file, or no `g++`.
pub fn compile_cpp(source: &Path, program: &Path) -> Result<bool> {
    if !source.exists() || !is_installed("g++") {
        return Ok(false);
    }
    workspace::run(
        Command::new("g++").args(["-O2", "-std=c++17", "-w", "-o"]).arg(program).arg(source),
    )?;
    Ok(true)
}

pub fn is_installed(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok()
}
