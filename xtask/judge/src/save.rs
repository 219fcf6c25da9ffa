//! `--save`, which must never cost anyone a program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::language::Language;

/// Refuses a path that leads to the program, under any name, or to any other source file.
///
/// `words` are the program's file, or the words of its command.
///
/// # Errors
///
/// Fails on such a path, and on a folder.
pub fn check_target(target: &Path, words: &[OsString]) -> Result<()> {
    let is_the_program =
        files_named_in(words).any(|file| same_file::is_same_file(target, file).unwrap_or(false));
    ensure!(!(target.is_file() && is_the_program), "--save would overwrite the program itself");
    let is_source = target.canonicalize().is_ok_and(|file| Language::of(&file).is_ok());
    ensure!(!is_source, "--save would overwrite the source file {}", target.display());
    ensure!(!target.is_dir(), "--save needs a file, but {} is a folder", target.display());
    Ok(())
}

/// Every path that the words may stand for. One word can be a whole line, as after `sh -c`.
fn files_named_in(words: &[OsString]) -> impl Iterator<Item = PathBuf> {
    let mut files: Vec<PathBuf> = words.iter().map(PathBuf::from).collect();
    for word in words {
        let line = word.to_string_lossy().replace([';', '&', '|', '<', '(', ')', '='], " ");
        files.extend(shlex::split(&line).into_iter().flatten().map(PathBuf::from));
    }
    if let Some(program) = words.first() {
        files.extend(
            env::split_paths(&env::var_os("PATH").unwrap_or_default()).map(|it| it.join(program)),
        );
    }
    files.into_iter()
}

/// Writes the file, and makes its folder if that is missing.
///
/// # Errors
///
/// Fails if either cannot be written.
pub fn write(target: &Path, text: &str) -> Result<()> {
    let cannot_write = || format!("cannot write {}", target.display());
    if let Some(folder) = target.parent() {
        fs::create_dir_all(folder).with_context(cannot_write)?;
    }
    fs::write(target, text).with_context(cannot_write)
}
