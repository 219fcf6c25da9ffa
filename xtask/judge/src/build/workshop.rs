//! The temporary folder in which a copy of a source file is built.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::java_names::Names;
use super::launch::Launch;
use crate::language::Language;
use crate::process::{self, End, Limits, Start};
use crate::source_file::SourceFile;
use engine::interrupt;

/// Variables that start like this change what a compiler accepts, or what it prints.
const MEDDLING: [&str; 8] = [
    "PYTHON",
    "NODE_",
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "FORCE_COLOR",
    "LANGUAGE",
];

pub struct Workshop {
    pub source: SourceFile,
    /// The name of the copy.
    pub file_name: String,
    /// The folder with any links resolved, which is how runtimes print it.
    folder: PathBuf,
    _remover: TempDir,
}

/// What a compiler said when it failed.
pub struct Messages(pub String);

impl Workshop {
    pub(super) fn new(source: SourceFile) -> Result<Self> {
        interrupt::check()?;
        let file_name = match source.language {
            Language::C => "main.c".to_owned(),
            Language::Cpp => "main.cpp".to_owned(),
            Language::Java => format!("{}.java", Names::of(&source).file),
            Language::Python => "main.py".to_owned(),
            Language::JavaScript => "main.js".to_owned(),
            Language::Rust => "main.rs".to_owned(),
        };
        let remover = tempfile::tempdir().context("cannot make a temporary folder")?;
        let folder = remover.path().canonicalize()?;
        fs::write(folder.join(&file_name), &source.text)?;
        Ok(Self { source, file_name, folder, _remover: remover })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Writes one of our own files into the folder.
    pub(super) fn add(&self, name: &str, text: &str) -> Result<PathBuf> {
        fs::write(self.path(name), text)?;
        Ok(self.path(name))
    }

    /// A compiler, in the folder. It keeps most of the environment, which may tell where it is.
    pub(super) fn tool(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        for (name, _) in env::vars_os() {
            if MEDDLING.iter().any(|start| name.to_string_lossy().starts_with(start)) {
                command.env_remove(name);
            }
        }
        // In other locales, Java cannot write the file of a class that has a Korean name.
        command.current_dir(&self.folder).env("TMPDIR", &self.folder).env("LC_ALL", "C.UTF-8");
        command
    }

    /// Runs a tool, and returns what it printed.
    pub(super) fn run(&self, tool: Command) -> Result<Result<String, Messages>> {
        let run =
            process::run(tool, process::input_file("")?, Limits::generous(60), Start::Quickly)?;
        let messages = match run.end {
            End::SUCCESS => return Ok(Ok(run.stdout)),
            End::Exit(_) | End::Signal(_) => run.stderr + &run.stdout,
            _ => "The compiler needed too much time or memory, so it was stopped.".to_owned(),
        };
        Ok(Err(Messages(self.in_owners_terms(&messages))))
    }

    /// A tool's text, with the name of the source file in place of the name of our copy.
    pub fn in_owners_terms(&self, text: &str) -> String {
        let text = text.replace(&format!("{}/", self.folder.display()), "");
        let mut renamed = String::new();
        for (index, piece) in text.split(&self.file_name).enumerate() {
            if index > 0 {
                // A longer name, such as `domain.py`, is another file.
                let is_ours =
                    !renamed.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
                renamed += if is_ours { &self.source.name } else { &self.file_name };
            }
            renamed += piece;
        }
        renamed
    }

    /// The file's own lines after the C preprocessor, each under its old number.
    pub(super) fn preprocessed(&self, preprocessor: &Launch) -> Result<SourceFile> {
        let mut tool = self.tool(&preprocessor.program);
        tool.args(&preprocessor.args);
        let output = self.run(tool)?.unwrap_or_default();

        let mut lines = vec![String::new(); self.source.text.lines().count() + 1];
        let mut number = None;
        for line in output.lines() {
            // A marker such as `# 12 "main.cpp"` tells where the next line comes from.
            if let Some((next, file)) = line.strip_prefix("# ").and_then(|it| it.split_once(' ')) {
                let is_ours = file.starts_with(&format!("\"{}\"", self.file_name));
                number = next.parse::<usize>().ok().filter(|_| is_ours);
            } else if let Some(current) = number {
                if let Some(kept) = lines.get_mut(current) {
                    *kept += line;
                }
                number = Some(current + 1);
            }
        }
        Ok(SourceFile { text: lines[1..].join("\n"), ..self.source.clone() })
    }
}
