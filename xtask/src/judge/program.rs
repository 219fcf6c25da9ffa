//! Someone's program, made ready to run.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::java;
use super::languages::{self, Allowance};
use crate::process::{self, Limits, MEGABYTE, Run};
use crate::{terminal, workspace};

const COMPILER_LIMITS: Limits = Limits::generous(120);

pub struct Program {
    launch: Launch,
    pub(super) allowance: Allowance,
    pub(super) uses_freopen: bool,
    pub(super) could_be_sanitized: bool,
}

enum Launch {
    /// A command as it was typed, run where it was typed.
    Typed(Vec<OsString>),
    /// A language's command, run in the folder of the build, which is deleted afterwards.
    Built { folder: TempDir, line: String, sanitized: bool },
}

pub enum Build {
    Ready(Program),
    /// With the compiler's messages.
    Failed(Vec<u8>),
}

impl Program {
    pub fn command(words: Vec<OsString>) -> Self {
        Self {
            launch: Launch::Typed(words),
            allowance: Allowance::NONE,
            uses_freopen: false,
            could_be_sanitized: false,
        }
    }

    /// Compiles a copy, so that no tool sees the file's own name or writes beside it.
    pub fn compile(file: &Path, sanitized: bool) -> Result<Build> {
        let language = languages::of(file)?;
        ensure!(language.can_sanitize || !sanitized, "--sanitize is for C and C++");
        let _progress = terminal::progress("compiling", None);
        let source = String::from_utf8(workspace::read_text(file)?)
            .unwrap_or_else(|legacy| spelled_in_ascii(legacy.as_bytes()));
        let (name, class) = match language.extensions[0] {
            "java" => java::file_and_main_class(&source),
            extension => (format!("main.{extension}"), String::new()),
        };
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(&name), &source)?;

        let fill = |line: &str| line.replace("{source}", &name).replace("{class}", &class);
        let mut messages = Vec::new();
        for line in language.compile.iter().filter(|line| !(sanitized && line.ends_with("-static")))
        {
            let mut compiler = in_folder(&fill(line), folder.path());
            compiler.args(languages::SANITIZERS.split(' ').filter(|_| sanitized));
            compiler.env("TMPDIR", folder.path());
            let run = process::run(&mut compiler, process::input("")?, COMPILER_LIMITS)?;
            if run.end.is_success() {
                return Ok(Build::Ready(Self {
                    launch: Launch::Built { folder, line: fill(language.run), sanitized },
                    allowance: if sanitized { Allowance::SANITIZED } else { language.allowance },
                    uses_freopen: source.contains("freopen"),
                    could_be_sanitized: language.can_sanitize && !sanitized,
                }));
            }
            messages = [run.stderr, run.stdout].concat();
        }
        Ok(Build::Failed(messages))
    }

    pub(super) fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let mut command;
        match &self.launch {
            Launch::Typed(words) => {
                command = Command::new(&words[0]);
                command.args(&words[1..]);
            }
            Launch::Built { folder, line, sanitized } => {
                let line = line.replace("{mb}", &(limits.memory / MEGABYTE).to_string());
                command = in_folder(&line, folder.path());
                // Judges do not mind memory that is never freed.
                command.envs(sanitized.then_some(("ASAN_OPTIONS", "detect_leaks=0")));
            }
        }
        process::run(&mut command, process::input(input)?, limits)
    }
}

fn in_folder(line: &str, folder: &Path) -> Command {
    let mut words = line.split(' ').peekable();
    let variable = words.next_if(|word| word.contains('=')).and_then(|word| word.split_once('='));
    let program = words.next().unwrap_or_default();
    let mut command =
        Command::new(program.strip_prefix("./").map_or(program.into(), |it| folder.join(it)));
    command.args(words).envs(variable).current_dir(folder);
    command
}

/// Most compilers refuse a file in a legacy encoding such as CP949, even for one comment. With its
/// other bytes spelled like `_B0`, any of them takes it, and different words stay different.
fn spelled_in_ascii(source: &[u8]) -> String {
    let spell = |&byte: &u8| match byte {
        ..0x80 => char::from(byte).to_string(),
        _ => format!("_{byte:X}"),
    };
    source.iter().map(spell).collect()
}
