//! `cargo xtask dist`.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use common::stress::Problem;

use crate::terminal::say;
use crate::{problems, workspace};

pub fn run() -> Result<()> {
    let dist = workspace::target()?.join("dist");
    fs::create_dir_all(&dist)?;
    let mut files = vec![workspace::root().join("LICENSE")];
    for problem in problems::ALL {
        files.push(build(problem, Flavour::Dist)?);
    }
    let names: Vec<_> = files.iter().flat_map(|file| file.file_name()).collect();
    for (file, name) in files.iter().zip(&names) {
        fs::copy(file, dist.join(name))?;
    }

    let archive = format!("four-classics-{}-{ARCH}-{OS}.tar.gz", env!("CARGO_PKG_VERSION"));
    workspace::run(Command::new("tar").current_dir(&dist).args(["-czf", &archive]).args(names))?;
    say!("Built {}", workspace::relative(&dist.join(archive)));
    Ok(())
}

/// A way of building an optimised binary.
#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    /// As `cargo build --release` and `cargo install` do.
    Release,
    /// Static on Linux, where loading shared libraries takes longer than answering.
    Dist,
}

/// Builds a problem's binary, and returns its path.
pub fn build(problem: &Problem, flavour: Flavour) -> Result<PathBuf> {
    let (name, target) = (problem.name, workspace::target()?);
    let profile = if flavour == Flavour::Dist { "static" } else { "release" };
    let mut cargo = workspace::cargo("rustc");
    cargo
        .args(["--package", name, "--bin", name, "--profile", profile, "--target-dir"])
        .arg(&target);
    if flavour == Flavour::Dist && cfg!(target_os = "linux") {
        // In RUSTFLAGS these would reach the procedural macros too, and break them.
        cargo.args(["--", "-Ctarget-feature=+crt-static", "-Crelocation-model=static"]);
    }
    workspace::run(&mut cargo)?;
    Ok(target.join(profile).join(format!("{name}{EXE_SUFFIX}")))
}
