//! Someone's program, made ready to run.

use std::ffi::OsString;
use std::fs;
use std::io::{Seek, Write};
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
    /// Holds the build and the inputs, and is deleted with the program.
    folder: TempDir,
    launch: Launch,
    pub(super) allowance: Allowance,
    pub(super) uses_freopen: bool,
}

enum Launch {
    /// A command as it was typed, run where it was typed.
    Typed(Vec<OsString>),
    /// A language's command, run in the folder.
    Built { line: String, sanitized: bool },
}

pub enum Build {
    Ready(Program),
    /// With the compiler's messages.
    Failed(Vec<u8>),
}

impl Program {
    pub fn command(words: Vec<OsString>) -> Result<Self> {
        let (folder, launch) = (tempfile::tempdir()?, Launch::Typed(words));
        Ok(Self { folder, launch, allowance: Allowance::NONE, uses_freopen: false })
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
            let run =
                process::run(&mut compiler, tempfile::tempfile_in(&folder)?, COMPILER_LIMITS)?;
            if run.end.is_success() {
                return Ok(Build::Ready(Self {
                    folder,
                    launch: Launch::Built { line: fill(language.run), sanitized },
                    allowance: if sanitized { Allowance::SANITIZED } else { language.allowance },
                    uses_freopen: source.contains("freopen"),
                }));
            }
            messages = [run.stderr, run.stdout].concat();
        }
        Ok(Build::Failed(messages))
    }

    /// The input is a file, as at the judge: programs may map it, or open `/dev/stdin`.
    pub(super) fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let mut file = tempfile::tempfile_in(&self.folder)?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command;
        match &self.launch {
            Launch::Typed(words) => {
                command = Command::new(&words[0]);
                command.args(&words[1..]);
            }
            Launch::Built { line, sanitized } => {
                let line = line.replace("{mb}", &(limits.memory / MEGABYTE).to_string());
                command = in_folder(&line, self.folder.path());
                // Judges do not mind memory that is never freed.
                command.envs(sanitized.then_some(("ASAN_OPTIONS", "detect_leaks=0")));
            }
        }
        process::run(&mut command, file, limits)
    }
}

fn in_folder(line: &str, folder: &Path) -> Command {
    let mut words = line.split(' ');
    let program = words.next().unwrap_or_default();
    let mut command =
        Command::new(program.strip_prefix("./").map_or(program.into(), |it| folder.join(it)));
    command.args(words).current_dir(folder);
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
