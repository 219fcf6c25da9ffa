//! Driving a binary as a process.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::stress::{Case, Problem};

/// How long a binary may run before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(20);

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

    /// The explanation of a case file. It must end with the naive reference's answer.
    pub fn explain_case(&self, problem: &Problem, path: &Path) -> String {
        let saved = fs::read(path).expect("the case is readable");
        let explanation = self.output(&["--explain"], &saved);
        let text = io::read_to_string(crate::input::decode(&saved[..])).expect("the case is text");
        let case = Case::new((problem.judge.format)(&text).expect("the judge could give the case"));
        let (answer, expected) = (explanation.lines().last(), (problem.naive)(&case));
        // Part of the snapshot and not a panic, so that the other cases still show their diffs.
        match answer == Some(&expected) {
            true => explanation,
            false => format!("{explanation}WRONG: the naive reference answers {expected}\n"),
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
        let outputs = [scope.spawn(|| text(stdout)), scope.spawn(|| text(stderr))];
        let started = Instant::now();
        let status = loop {
            match child.try_wait().expect("the child is ours") {
                Some(status) => break status,
                None if started.elapsed() > PATIENCE => child.kill().expect("the child is ours"),
                None => thread::sleep(Duration::from_micros(200)),
            }
        };
        let [stdout, stderr] = outputs.map(|output| output.join().expect("the output is read"));
        (status.code(), stdout, stderr)
    })
}
