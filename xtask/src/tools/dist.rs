//! `cargo xtask dist`.

use std::env::consts::{ARCH, OS};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use engine::interrupt;
use engine::terminal::say;

use crate::{PROBLEMS, workspace};

pub fn run() -> Result<()> {
    let mut files = vec![workspace::root().join("LICENSE")];
    for problem in PROBLEMS {
        files.push(build(problem.name, problem.name, Flavour::Dist)?);
    }
    files.push(build("xtask", "four-classics", Flavour::Dist)?);

    // Everything is made in a draft folder and then renamed, so an interruption destroys nothing.
    let dist = workspace::target()?.join("dist");
    fs::create_dir_all(&dist)?;
    interrupt::check()?;
    let draft = tempfile::tempdir_in(&dist)?;
    let mut names = Vec::new();
    for file in &files {
        let name = file.file_name().context("a built file has no name")?;
        fs::copy(file, draft.path().join(name))?;
        names.push(name);
    }
    let (tar, extension) = if cfg!(windows) {
        // This one can write a zip file, and the one that comes with Git cannot.
        let windows = env::var_os("SystemRoot").context("SystemRoot is not set")?;
        (PathBuf::from(windows).join(r"System32\tar.exe"), "zip")
    } else {
        (PathBuf::from("tar"), "tar.gz")
    };
    let archive = format!("four-classics-{}-{ARCH}-{OS}.{extension}", env!("CARGO_PKG_VERSION"));
    workspace::run(Command::new(tar).current_dir(&draft).args(["-acf", &archive]).args(&names))?;
    interrupt::check()?;

    names.push(archive.as_ref());
    for name in names {
        fs::rename(draft.path().join(name), dist.join(name))?;
    }
    say(format!("Built {}", workspace::relative(&dist.join(archive))))
}

/// A way of building an optimised binary.
#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    /// As `cargo build --release` and `cargo install` do.
    Release,
    /// Static where it can be. Loading shared libraries takes longer than answering.
    Dist,
}

/// Builds a binary, and returns its path.
pub fn build(package: &str, binary: &str, flavour: Flavour) -> Result<PathBuf> {
    let profile = if flavour == Flavour::Dist { "static" } else { "release" };
    let mut args = vec!["--package", package, "--bin", binary, "--profile", profile];
    if flavour == Flavour::Dist && cfg!(target_os = "linux") {
        // In RUSTFLAGS these would reach the procedural macros too, and break them.
        args.extend(["--", "-Ctarget-feature=+crt-static", "-Crelocation-model=static"]);
        if package == "xtask" {
            // std starts a child quickly only if this function is there, and a static link drops it.
            args.push("-Clink-arg=-Wl,-u,posix_spawn_file_actions_addchdir_np");
        }
    }
    if flavour == Flavour::Dist && cfg!(windows) {
        // Otherwise it would need a library that comes with Visual C++.
        args.extend(["--", "-Ctarget-feature=+crt-static"]);
    }
    let built = workspace::build("rustc", &args)?.into_iter().find(|it| it.target == binary);
    Ok(built.with_context(|| format!("Cargo did not build {binary}"))?.path)
}
