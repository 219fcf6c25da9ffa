//! The solutions among some files and folders.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::stress::Problem;
use common::{Phrase, phrase};
use walkdir::{DirEntry, WalkDir};

use super::naming::{only_one, problems_in};
use crate::language::Language;

/// Names that start like this are hidden, or are made by a tool.
const NOT_WRITTEN_BY_HAND: [&str; 6] =
    [".", "__", "cmake-build-", "tempCodeRunnerFile", "package-info.", "module-info."];
const BUILD_FOLDERS: [&str; 6] = ["target", "build", "out", "dist", "node_modules", "venv"];
const OTHER_LANGUAGES: [&str; 12] =
    ["cs", "dart", "go", "hs", "kt", "lua", "php", "pl", "rb", "scala", "swift", "ts"];

#[derive(Default)]
pub(super) struct Solutions {
    /// Each file with its problem, or with the reason why that is not known.
    pub files: Vec<(PathBuf, Result<Problem>)>,
    /// How many more there are in languages that we cannot run.
    pub in_other_languages: u64,
}

impl Solutions {
    /// A file that is given by name is always taken. From a folder, only `wanted` is, if it is given.
    pub fn find(problems: &[Problem], wanted: Option<Problem>, paths: &[PathBuf]) -> Result<Self> {
        let mut found = Self::default();
        for path in paths {
            if path.is_dir() {
                found.add_folder(problems, wanted, path)?;
            } else {
                let named = wanted.map_or_else(|| problems_in(problems, path, path), |it| vec![it]);
                found.files.push((path.clone(), only_one(problems, &named, path)));
            }
        }
        let Phrase { en, ko } =
            engine::problems::list(wanted.as_ref().map_or(problems, std::slice::from_ref));
        let extensions = Language::list();
        ensure!(
            !found.files.is_empty(),
            phrase!(
                "found no solution. It must end in one of {extensions}, and its path must have its problem's number, name or title. {en}",
                "풀이를 찾지 못했습니다. 확장자는 {extensions} 중 하나여야 하고, 경로에 문제의 번호나 제목이 있어야 합니다. {ko}"
            )
        );
        Ok(found)
    }

    fn add_folder(
        &mut self,
        problems: &[Problem],
        wanted: Option<Problem>,
        folder: &Path,
    ) -> Result<()> {
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_passed_over(entry)) {
            let entry = entry.map_err(|error| {
                phrase!("cannot read a folder: {error}", "폴더를 읽을 수 없습니다: {error}")
            })?;
            let file = entry.path();
            if !file.is_file() {
                continue;
            }
            // A number further up, as in the name of a user, says nothing about this file.
            let within = folder.parent().and_then(|above| file.strip_prefix(above).ok());
            let mut named = problems_in(problems, within.unwrap_or(file), file);
            named.retain(|problem| wanted.is_none_or(|wanted| wanted.name == problem.name));
            if named.is_empty() {
                continue;
            }
            if Language::of(file).is_some() {
                self.files.push((file.to_owned(), only_one(problems, &named, file)));
            } else if OTHER_LANGUAGES.iter().any(|&it| file.extension() == Some(it.as_ref())) {
                self.in_other_languages += 1;
            }
        }
        Ok(())
    }
}

fn is_passed_over(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    NOT_WRITTEN_BY_HAND.iter().any(|start| name.starts_with(start))
        || BUILD_FOLDERS.contains(&&*name)
}
