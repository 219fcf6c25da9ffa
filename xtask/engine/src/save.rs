//! `--save`, which must never cost anyone a file.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};
use common::phrase;
use common::stress::{Case, Problem};

/// Checks that nothing would be lost by writing a test case to `target`.
///
/// # Errors
///
/// Fails on a folder, and on a file that is neither empty nor an input of the problem.
pub fn check_target(problem: &Problem, target: &Path) -> Result<()> {
    let name = target.display();
    ensure!(
        !target.is_dir(),
        phrase!(
            "--save needs a file, but {name} is a folder",
            "--save에는 폴더가 아닌 파일을 적어야 합니다: {name}"
        )
    );
    if target.is_file() && target.metadata()?.len() > 0 {
        let options = Case::options_beside(target).unwrap_or_default();
        let is_input = |options: &[String]| {
            File::open(target).is_ok_and(|mut file| (problem.accepts)(options, &mut file))
        };
        ensure!(
            is_input(&[]) || is_input(&options),
            phrase!(
                "--save would overwrite {name}, which is not an input of this problem",
                "이 문제의 입력이 아닌 파일은 --save로 덮어쓰지 않습니다: {name}"
            )
        );
    }
    Ok(())
}

/// Writes the case in the form of a fixed case, and makes its folder if that is missing.
///
/// # Errors
///
/// Fails if a file cannot be written, or if something would be lost.
pub fn write(problem: &Problem, target: &Path, case: &Case) -> Result<()> {
    check_target(problem, target)?;
    let cannot_write = |file: &Path, error| {
        let name = file.display();
        phrase!("cannot write {name}: {error}", "{name} 파일을 쓸 수 없습니다: {error}")
    };
    if let Some(folder) = target.parent() {
        fs::create_dir_all(folder).map_err(|error| cannot_write(target, error))?;
    }

    // Options that an earlier case left beside the file would change this one.
    let file = target.with_extension("args");
    let old = Case::options_beside(target).ok();
    let holds_options = old.is_some_and(|old| old.first().is_none_or(|it| it.starts_with("--")));
    if !case.options.is_empty() || (file.exists() && holds_options) {
        ensure!(holds_options, "--save would overwrite {}, which has no options", file.display());
        fs::write(&file, case.options.join(" ") + "\n")
            .map_err(|error| cannot_write(&file, error))?;
    }
    fs::write(target, &case.input).map_err(|error| cannot_write(target, error))?;
    Ok(())
}
