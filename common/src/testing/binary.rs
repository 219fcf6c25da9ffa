//! Driving a binary as a process.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::stress::{Case, Problem, Scope, Subject};

/// How long a binary may run before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(10);

/// The path of a binary under test.
pub struct Binary(pub &'static str);

/// The exit code, standard output and standard error.
pub(super) type Outcome = (Option<i32>, String, String);

impl Binary {
    /// What it prints, which must be a success.
    pub fn output(&self, args: &[&str], input: impl AsRef<[u8]>) -> String {
        let (code, stdout, stderr) = self.run(args, input.as_ref());
        assert_eq!(
            (code, &*stderr),
            (Some(0), ""),
            "on {:?}",
            String::from_utf8_lossy(input.as_ref())
        );
        stdout
    }

    /// The explanation of a fixed case, with its options.
    pub fn explain_case(&self, problem: &Problem, path: &Path) -> String {
        let case = Case::load(path).expect("the case is text");
        let mut options: Vec<_> = case.options.iter().map(String::as_str).collect();
        options.push("--explain");
        let explanation = self.output(&options, fs::read(path).expect("the case is readable"));
        // A wrong answer becomes part of the snapshot, so that the other cases still show their
        // diffs, and so that nobody accepts it without seeing this.
        match (problem.check)(&Subject::new(problem.respond, &case, Scope::Answer)) {
            Ok(_) => explanation,
            Err(mismatch) => format!("{explanation}WRONG: {mismatch:#}\n"),
        }
    }

    /// For a snapshot: the exit code and the one line that each title, options and input earn.
    pub fn refusals(&self, attempts: &[(&str, &[&str], &str)]) -> String {
        let refusal = |&(title, args, input): &(&str, &[&str], &str)| {
            let (code, stdout, stderr) = self.run(args, input.as_bytes());
            assert_eq!((&*stdout, stderr.lines().count()), ("", 1), "{title}: {stderr}");
            format!("{title} (exit {})\n  {stderr}", code.expect("it exits by itself"))
        };
        attempts.iter().map(refusal).collect()
    }

    pub(super) fn spawn(&self, args: &[&str]) -> Child {
        let mut command = Command::new(self.0);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().expect("the binary starts")
    }

    pub(super) fn run(&self, args: &[&str], input: impl Read + Send) -> Outcome {
        finish(self.spawn(args), input)
    }
}

pub(super) fn finish(mut child: Child, mut input: impl Read + Send) -> Outcome {
    fn text(pipe: Option<impl Read>) -> String {
        pipe.map_or(Ok(String::new()), io::read_to_string).expect("the output is UTF-8")
    }
    let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    thread::scope(|scope| {
        // A binary that refuses its input need not read all of it.
        scope.spawn(move || stdin.map(|mut it| io::copy(&mut input, &mut it)));
        let stdout = scope.spawn(|| text(stdout));
        let stderr = scope.spawn(|| text(stderr));
        let started = Instant::now();
        let status = loop {
            match child.try_wait().expect("the child is ours") {
                Some(status) => break status,
                None if started.elapsed() > PATIENCE => child.kill().expect("the child is ours"),
                None => thread::sleep(Duration::from_micros(200)),
            }
        };
        (status.code(), stdout.join().expect("it is read"), stderr.join().expect("it is read"))
    })
}
