//! Builds the fixed cases into the programs, so that `judge` and `export` need no checkout.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// No input of the real judge comes near this size, however it was saved.
const LARGEST: u64 = 1 << 17;

fn main() -> io::Result<()> {
    // A new problem changes this file, and a new case changes its folder.
    println!("cargo::rerun-if-changed=Cargo.toml");
    // The reason for this one is in `.cargo/config.toml`.
    println!("cargo::rerun-if-env-changed=FOUR_CLASSICS_CHECKOUT");
    if env::var_os("CARGO_FEATURE_TOOLS").is_none() {
        return Ok(());
    }
    let mut list = String::new();
    for problem in paths_in(Path::new(".."))? {
        let cases = problem.join("cases");
        if cases.is_dir() {
            println!("cargo::rerun-if-changed={}", cases.display());
            list += &entries(&problem.file_name().unwrap_or_default().to_string_lossy(), &cases)?;
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets this"));
    fs::write(out.join("cases.rs"), format!("&[\n{list}]"))
}

/// A line of Rust for each small case that has no options.
fn entries(problem: &str, cases: &Path) -> io::Result<String> {
    let mut entries = String::new();
    for path in paths_in(cases)? {
        let is_input = path.extension().is_some_and(|extension| extension == "in");
        let options = fs::read(path.with_extension("args")).unwrap_or_default();
        if path.is_dir() {
            entries += &self::entries(problem, &path)?;
        } else if is_input && options.trim_ascii().is_empty() && path.metadata()?.len() <= LARGEST {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let bytes = fs::read(&path)?;
            let bytes = bytes.escape_ascii();
            entries += &format!(
                "BuiltInCase {{ problem: {problem:?}, name: {name:?}, bytes: b\"{bytes}\" }},\n"
            );
        }
    }
    Ok(entries)
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
