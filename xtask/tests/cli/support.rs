//! What the tests share.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

pub fn xtask() -> Command {
    in_english(env!("CARGO_BIN_EXE_tools"))
}

/// The least helpful locale, as in a bare container. No result may depend on the system's own.
pub fn in_english(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("LC_ALL", "C").env_remove("LANGUAGE");
    if !cfg!(target_os = "linux") {
        command.arg("--lang=en");
    }
    command
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Runs a command, checks its exit code, and returns all that it printed.
#[track_caller]
pub fn expect(code: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

/// Whether a tool is here. Without it a test says that it is skipped, or fails in CI.
pub fn has(tool: &str) -> bool {
    let found = Command::new(tool).arg("--version").output().is_ok();
    if !found {
        assert!(env::var_os("CI").is_none(), "CI allows no skip: install {tool}");
        // Not `eprintln!`, which the test runner hides.
        let _ = writeln!(std::io::stderr(), "skipped: {tool} is not installed");
    }
    found
}

/// Whether something becomes true within 20 seconds.
pub fn eventually(is_true: impl Fn() -> bool) -> bool {
    for _ in 0..2000 {
        if is_true() {
            return true;
        }
        thread::sleep(Duration::from_millis(10));
    }
    false
}

/// A source file to judge.
#[derive(Clone)]
pub struct Program {
    pub problem: &'static str,
    pub name: String,
    pub text: Vec<u8>,
}

impl Program {
    /// A problem's `tests/right.EXTENSION`.
    pub fn right(problem: &'static str, extension: &str) -> Self {
        let name = format!("right.{extension}");
        Self {
            problem,
            text: fs::read(root().join(problem).join("tests").join(&name)).unwrap(),
            name,
        }
    }

    /// A right solution of ascending numbers, from `programs`.
    pub fn ascending(extension: &str) -> Self {
        let name = format!("right.{extension}");
        let text = fs::read(root().join("xtask/tests/cli/programs").join(&name)).unwrap();
        Self { problem: "ascending-numbers", name, text }
    }

    /// The same program, with one piece of it replaced.
    #[track_caller]
    pub fn with(&self, piece: &str, replacement: &str) -> Self {
        let text = str::from_utf8(&self.text).unwrap();
        assert_has(text, piece);
        Self { text: text.replacen(piece, replacement, 1).into(), ..self.clone() }
    }

    /// Judges it, checks the verdict and the exit code, and returns the report.
    #[track_caller]
    pub fn gets(&self, verdict: &str, options: &[&str]) -> String {
        self.gets_from(xtask(), verdict, options)
    }

    #[track_caller]
    pub fn gets_from(&self, mut tool: Command, verdict: &str, options: &[&str]) -> String {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(&self.name);
        fs::write(&file, &self.text).unwrap();
        let code = if verdict == "AC" { 0 } else { 1 };
        let report = expect(code, tool.args(["judge", self.problem]).arg(file).args(options));
        assert!(report.lines().last().unwrap().starts_with(&format!("{verdict} ")), "{report}");
        assert_eq!(
            fs::read_dir(&folder).unwrap().count(),
            1,
            "a file was written beside the source"
        );
        report
    }
}
