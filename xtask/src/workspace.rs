//! Where things are in the checkout, and how to run Cargo there.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Cargo sets this when it runs xtask, and so it stays right when a checkout is moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    PathBuf::from(xtask).parent().expect("xtask is inside the workspace").to_owned()
}

/// A path as someone at the top of the checkout would type it.
pub fn relative(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).display().to_string()
}

/// The files with this ending in a folder and below it, in order. A missing folder has none.
pub fn files(folder: &Path, ending: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    if folder.exists() {
        for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
            let path = entry?.into_path();
            if path.to_string_lossy().ends_with(ending) {
                found.push(path);
            }
        }
    }
    Ok(found)
}

/// Runs a tool that has to succeed, and returns its output. Its errors go to the terminal.
pub fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed ({})", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Cargo's output folder.
#[cfg(feature = "tools")]
pub fn target() -> Result<PathBuf> {
    let metadata = run(cargo("metadata").args(["--no-deps", "--format-version", "1"]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("Cargo names no target folder")?.into())
}

/// A program that Cargo has built.
pub struct Artifact {
    /// The name of its target, such as `snapshots`.
    pub target: String,
    /// The name of its package's folder.
    pub package: String,
    pub path: PathBuf,
}

/// Runs a Cargo subcommand that builds, and asks Cargo where it put the programs.
pub fn build(subcommand: &str, args: &[&str]) -> Result<Vec<Artifact>> {
    let messages =
        run(cargo(subcommand).arg("--message-format=json-render-diagnostics").args(args))?;
    let artifact = |message: Value| {
        let folder = Path::new(message["manifest_path"].as_str()?).parent()?;
        Some(Artifact {
            target: message["target"]["name"].as_str()?.to_owned(),
            package: folder.file_name()?.to_str()?.to_owned(),
            path: message["executable"].as_str()?.into(),
        })
    };
    Ok(messages.lines().flat_map(serde_json::from_str).filter_map(artifact).collect())
}

/// A Cargo command for this workspace.
pub fn cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root()).arg(subcommand).arg("--manifest-path").arg(root().join("Cargo.toml"));
    cargo
}
