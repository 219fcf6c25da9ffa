//! Every verdict of `judge`, and how it treats the processes that it starts.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use crate::{assert_has, expect, root, xtask};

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

/// Judges a source file, checks the verdict and the exit code, and returns the report.
#[track_caller]
pub fn judge(verdict: &str, problem: &str, name: &str, source: &[u8], options: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, source).unwrap();
    let report =
        expect((verdict != "AC").into(), xtask().args(["judge", problem]).arg(file).args(options));
    assert!(report.lines().last().unwrap().starts_with(&format!("{verdict} ")), "{report}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a file was written beside the source");
    report
}

/// A problem's right C++ solution, with one piece of it replaced.
#[track_caller]
pub fn altered(problem: &str, piece: &str, replacement: &str) -> Vec<u8> {
    let source = fs::read_to_string(root().join(problem).join("tests/right.cpp")).unwrap();
    assert_has(&source, piece);
    format!("#include <unistd.h>\n{}", source.replacen(piece, replacement, 1)).into()
}

/// Judges a right solution that runs `statement` once it has read N, which is `left`.
#[track_caller]
fn judge_with(verdict: &str, statement: &str, options: &[&str]) -> String {
    let source = altered("doom-number", "cin >> left;", &format!("cin >> left; {statement}"));
    judge(verdict, "1436", "a.cpp", &source, &[&["--cases", "5"], options].concat())
}

#[test]
fn each_limit_is_enforced_during_the_run() {
    if !has("g++") {
        return;
    }
    let report = judge_with("TLE", "if (left > 20) pause();", &["--time-limit", "1"]);
    assert_has(&report, "(sixes-in-the-middle):\n\n26\n");
    judge_with("TLE", "close(1); close(2); pause();", &["--time-limit", "0.2"]);
    judge_with("OLE", "for (;;) std::cout << left;", &[]);
    let hog = "static std::string hog(200 << 20, 'x'); pause();";
    judge_with("MLE", hog, &[]);
    judge_with("MLE", &format!("if (fork() > 0) pause(); {hog}"), &[]);
}

#[test]
fn a_crash_names_its_signal_and_keeps_its_verdict_when_shrunk() {
    if !has("g++") {
        return;
    }
    let fault = "if (left == 3) ++left; if (left > 3 + 1) { std::cerr << \"\\033[2J\"; abort(); }";
    let report = judge_with("RE", fault, &[]);
    for part in ["SIGABRT", "shrunk from 6 to 5:", "Standard error:\n\\u{1b}[2J"] {
        assert_has(&report, part);
    }
    assert_has(
        &judge_with("RE", r#"if (!freopen("in", "r", stdin)) return 3;"#, &[]),
        "calls freopen",
    );
}

#[test]
fn a_program_that_does_not_compile_shows_the_errors() {
    if has("g++") {
        assert_has(&judge_with("CE", "no_such_name;", &[]), "no_such_name");
    }
}

#[test]
fn sanitizers_catch_what_happens_to_work() {
    if !has("g++") {
        return;
    }
    let overrun = "volatile char* bytes = new char[9]; bytes[left > 9 ? 9 : 0] = 1;";
    assert_has(&judge_with("AC", overrun, &[]), "--sanitize looks for that");
    assert_has(&judge_with("RE", overrun, &["--sanitize"]), "shrunk from 16 to 10:");
}

#[test]
fn harmless_habits_are_accepted() {
    if !has("g++") {
        return;
    }
    let habits = "std::cerr << std::string(5 << 20, 'x'); std::cout << \" \\r\\n\";
                  volatile char deep[60 << 20]; deep[0] = 1;";
    judge_with("AC", habits, &[]);
}

#[test]
fn a_failure_can_be_saved_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = xtask();
    command.current_dir(&folder).args(["judge", "1436", "--save", "found.in", "--", "sh", "-c"]);
    let report = expect(1, command.arg("read n; echo $((n * 1000 - 334))"));
    assert_has(&report, "expected  6660\ngot       6666\n");
    assert_has(&report, "Likely mistake: the answer is taken to be (N-1)*1000 + 666");
    assert_has(&report, "so 6660 is number 7");
    assert_eq!(fs::read_to_string(folder.path().join("found.in")).unwrap(), "7\n");

    let replay = report.lines().find_map(|line| line.strip_prefix("Replay: cargo xtask ")).unwrap();
    let again = expect(1, xtask().args(shlex::split(replay).unwrap()));
    assert_eq!(again.lines().next(), report.lines().next());
}

#[test]
fn what_cannot_be_run_is_named() {
    let right = root().join("doom-number/tests/right.cpp");
    let refusal =
        |args: &[&str]| expect(2, xtask().args(["judge", "1436"]).args(args).env("PATH", "/none"));
    let right = right.to_str().unwrap();
    assert_has(&refusal(&[right]), "cannot find g++");
    assert_has(&refusal(&[right, "--save", right]), "would overwrite");
    assert_has(&refusal(&["--", "no-such-program"]), "cannot find no-such-program");
    assert_has(&refusal(&["absent.c"]), "cannot read absent.c");
    assert_has(&refusal(&["a.go"]), "after --");
    assert_has(&refusal(&["a.py", "--sanitize"]), "for C and C++");
}

/// Judges a script that first leaves a child holding the pipes, and notes its number in `pids`.
fn leaving_a_child(folder: &Path, then: &str) -> Command {
    let mut command = xtask();
    command.current_dir(folder).args(["judge", "1436", "--time-limit", "60", "--", "sh", "-c"]);
    command.arg(format!("sleep 100 & echo $! >> pids; {then}"));
    command
}

fn assert_children_end(folder: &Path) {
    if !has("ps") {
        return;
    }
    let is_running = |pid: &str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        !matches!(state.trim_ascii().first(), None | Some(b'Z'))
    };
    let pids = fs::read_to_string(folder.join("pids")).unwrap();
    assert!(eventually(|| !pids.lines().any(is_running)));
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..2000).any(|_| holds() || (thread::sleep(Duration::from_millis(10)), false).1)
}

#[test]
fn a_child_that_holds_the_pipes_is_ended_with_its_case() {
    let folder = tempfile::tempdir().unwrap();
    let report = expect(1, &mut leaving_a_child(folder.path(), "echo 666"));
    assert_has(&report, "WA  1 passed");
    assert_children_end(folder.path());
}

#[test]
fn ctrl_c_ends_the_program_and_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = leaving_a_child(folder.path(), "wait");
    let running = command.stderr(Stdio::piped()).spawn().unwrap();
    assert!(eventually(|| fs::read(folder.path().join("pids")).is_ok_and(|it| !it.is_empty())));
    let pid = rustix::process::Pid::from_child(&running);
    rustix::process::kill_process(pid, rustix::process::Signal::INT).unwrap();
    let output = running.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(2), &b"error: interrupted\n"[..]));
    assert_children_end(folder.path());
}
