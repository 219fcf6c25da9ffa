//! The temporary folder in which a copy of a source file is built.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Result, bail};
use common::phrase;
use common::stress::Statement;
use engine::interrupt;
use tempfile::TempDir;

use super::Source;
use crate::run::{self, End, Launch, Limits, MEGABYTE};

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

/// What a tool says when the machine has failed it, and not the program.
const MACHINE_TROUBLE: [&str; 8] = [
    "No space left on device",
    "Disk quota exceeded",
    "File size limit exceeded",
    "File too large",
    "virtual memory exhausted",
    "out of memory allocating",
    "internal compiler error",
    "terminated program",
];

/// What changes how a program is built and limited.
#[derive(Clone, Copy)]
pub struct Settings {
    pub statement: Statement,
    pub sanitize: bool,
    pub pypy: bool,
    pub time_limit: Option<Duration>,
    /// The build is for one or two runs, so it needs no checks.
    pub is_experiment: bool,
}

/// How the real judge raises a problem's limits for one way of running a program.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u64,
    pub memory_factor: u64,
    pub extra_megabytes: u64,
}

impl Allowance {
    pub const NONE: Self =
        Self { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_megabytes: 0 };
    pub const SCRIPT: Self =
        Self { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_megabytes: 0 };
}

impl Settings {
    pub fn usual(statement: Statement) -> Self {
        Self { statement, sanitize: false, pypy: false, time_limit: None, is_experiment: false }
    }

    pub(super) fn limits(&self, allowance: Allowance) -> Limits {
        let Allowance { time_factor, extra_seconds, memory_factor, extra_megabytes } = allowance;
        let time = self.statement.time * time_factor + Duration::from_secs(extra_seconds);
        Limits {
            time: self.time_limit.unwrap_or(time),
            memory: (self.statement.megabytes * memory_factor + extra_megabytes) * MEGABYTE,
            output: MEGABYTE,
        }
    }
}

/// What a compiler said when it failed.
#[derive(Debug)]
pub struct Messages(pub String);

pub(super) struct Workshop {
    pub source: Source,
    pub settings: Settings,
    /// The name of the copy.
    pub file_name: String,
    /// The folder with any links resolved, which is how runtimes print it.
    folder: PathBuf,
    _remover: TempDir,
}

impl Workshop {
    pub fn new(source: Source, settings: Settings) -> Result<Self> {
        interrupt::check()?;
        let language = source.language;
        let file_name = format!("{}.{}", (language.file_stem)(&source), language.extensions[0]);
        let remover = tempfile::tempdir().map_err(|error| {
            phrase!(
                "cannot make a temporary folder: {error}",
                "임시 폴더를 만들 수 없습니다: {error}"
            )
        })?;
        // On Windows this would give a form that few tools take, and undo a short name in ASCII.
        let folder = if cfg!(windows) {
            remover.path().to_owned()
        } else {
            remover.path().canonicalize()?
        };
        let workshop = Self { source, settings, file_name, folder, _remover: remover };
        workshop.add(&workshop.file_name, &workshop.source.text)?;
        Ok(workshop)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Writes a file into the folder.
    pub fn add(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| {
                phrase!(
                    "cannot write a temporary file: {error}",
                    "임시 파일을 쓸 수 없습니다: {error}"
                )
            })?;
        Ok(path)
    }

    /// Runs a compiler in the folder, and returns all that it printed. It keeps most of the
    /// environment, which may tell where its parts are.
    pub fn run(&self, tool: Launch) -> Result<Result<String, Messages>> {
        let mut command = Command::new(&tool.program);
        for (name, _) in env::vars_os() {
            if MEDDLING.iter().any(|start| name.to_string_lossy().starts_with(start)) {
                command.env_remove(name);
            }
        }
        // In other locales, Java cannot write the file of a class that has a Korean name.
        command.current_dir(&self.folder).env("TMPDIR", &self.folder).env("LC_ALL", "C.UTF-8");
        command.args(&tool.args).envs(tool.variables);

        let run = run::run(command, tempfile::tempfile_in(&self.folder)?, Limits::generous(60))?;
        let printed = self.in_owners_terms(&(run.stderr + &run.stdout));
        let is_trouble = |line: &&str| MACHINE_TROUBLE.iter().any(|words| line.contains(words));
        // A compiler also quotes the source, which may have any words in it.
        let trouble = printed.lines().filter(|_| !is_trouble(&&*self.source.text)).find(is_trouble);
        let name = tool.program.display();
        match (run.end, trouble) {
            (End::Success, _) => Ok(Ok(printed)),
            (_, Some(line)) => bail!(phrase!(
                "{name} cannot do its work here: {line}",
                "이 환경에서는 {name} 명령이 제대로 돌지 않습니다: {line}"
            )),
            (End::Exit(_), None) => Ok(Err(Messages(printed))),
            _ => {
                bail!(phrase!(
                    "{name} was stopped, because it needed more time, memory or disk than it has",
                    "시간, 메모리 또는 디스크가 모자라 {name} 명령이 중단되었습니다"
                ))
            }
        }
    }

    /// Asks a runtime where it is. The name on `PATH` is often a version manager's script, which
    /// takes longer to start than the runtime itself.
    pub fn real_program(&self, name: &str, question: &[&str]) -> Result<OsString> {
        match self.run(Launch::new(name).args(question))? {
            Ok(printed) => Ok(printed.lines().last().unwrap_or(name).into()),
            Err(Messages(said)) => {
                let said = said.trim();
                bail!(phrase!(
                    "{name} does not start. Install it, or check PATH. {said}",
                    "{name} 명령이 실행되지 않습니다. 설치하거나 PATH를 확인해 주세요. {said}"
                ))
            }
        }
    }

    /// A tool's text, with the name of the source file in place of the name of our copy.
    pub fn in_owners_terms(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.display());
        let url = format!("file:///{}", folder.replace('\\', "/").trim_start_matches('/'));
        let text = text.replace(&url, "").replace(&folder, "");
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
}
