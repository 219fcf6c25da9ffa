//! Driving a binary as a process.

use std::io::{self, Read};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, panic, thread};

use crate::stress::{Case, Problem, Scope};

/// How long a binary may run before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(20);

/// A binary under test: its path, and its problem.
pub struct Binary(pub &'static str, pub &'static Problem);

/// The exit code, standard output and standard error.
pub(super) type Outcome = (Option<i32>, String, String);

impl Binary {
    /// What it prints, which must be a success.
    pub fn output(&self, args: &[&str], input: &str) -> String {
        let (code, stdout, stderr) = self.run(args, &mut input.as_bytes());
        assert_eq!((code, &*stderr), (Some(0), ""), "on {input:?}");
        stdout
    }

    /// Gives `check` a name and the explanation for each `cases/NAME.in`. It goes on after a panic,
    /// so that one run shows every changed snapshot.
    pub fn for_each_case(&self, check: fn(String, String)) {
        let mut failures = 0;
        for file in fs::read_dir("cases").expect("the crate has a folder of cases") {
            let path = file.expect("the folder is readable").path();
            if path.extension().is_some_and(|extension| extension == "in") {
                let name = format!("case@{}", path.file_name().unwrap_or_default().display());
                let case = Case::load(&path).expect("the case is text");
                let checked = panic::catch_unwind(|| check(name, self.explain(&case)));
                failures += usize::from(checked.is_err());
            }
        }
        assert_eq!(failures, 0, "that many cases fail");
    }

    fn explain(&self, case: &Case) -> String {
        let mut options: Vec<_> = case.options.iter().map(String::as_str).collect();
        options.push("--explain");
        let explanation = self.output(&options, &case.input);
        // A wrong answer becomes part of the snapshot, so that nobody accepts it without seeing this.
        match self.1.compare(case, Scope::Answer) {
            Ok(_) => explanation,
            Err(mismatch) => format!("{explanation}WRONG: {mismatch:#}\n"),
        }
    }

    /// For a snapshot: the exit code and the one line that each title, options and input earn.
    pub fn refusals(&self, attempts: &[(&str, &[&str], &str)]) -> String {
        let refusal = |&(title, args, input): &(&str, &[&str], &str)| {
            let (code, stdout, stderr) = self.run(args, &mut input.as_bytes());
            assert_eq!((&*stdout, stderr.lines().count()), ("", 1), "{title}: {stderr}");
            format!("{title} (exit {})\n  {stderr}", code.expect("it exits by itself"))
        };
        attempts.iter().map(refusal).collect()
    }

    /// For a snapshot: all that it says in Korean, for each of these options and inputs.
    pub fn in_korean(&self, attempts: &[(&[&str], &str)]) -> String {
        let mut texts = Vec::new();
        for &(args, input) in attempts {
            let (code, stdout, stderr) =
                self.run(&[&["--lang=ko"], args].concat(), &mut input.as_bytes());
            assert_eq!(code, self.run(args, &mut input.as_bytes()).0, "the exit code of {args:?}");
            // Of a picture, only the caption has words.
            let has_words = |line: &&str| !line.starts_with('<') || line.starts_with("<text");
            let lines = stdout.lines().filter(has_words).chain(stderr.lines());
            texts.push(Vec::from_iter(lines).join("\n"));
        }
        texts.join("\n----\n")
    }

    pub(super) fn spawn(&self, args: &[&str]) -> Child {
        let mut command = Command::new(self.0);
        // The result must not depend on the system's language.
        command.arg("--lang=en").args(args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().expect("the binary starts")
    }

    pub(super) fn run(&self, args: &[&str], input: &mut (dyn Read + Send)) -> Outcome {
        finish(self.spawn(args), input)
    }
}

pub(super) fn finish(mut child: Child, input: &mut (dyn Read + Send)) -> Outcome {
    fn text(pipe: Option<impl Read>) -> String {
        pipe.map_or(Ok(String::new()), io::read_to_string).expect("the output is UTF-8")
    }
    let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    thread::scope(|scope| {
        // A binary that refuses its input need not read all of it.
        scope.spawn(move || stdin.map(|mut it| io::copy(input, &mut it)));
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
