//! Every verdict of `judge`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Program, assert_has, expect, has, root, xtask};

/// A right solution in C, which builds quickly, that runs `statement` once it has read `length`.
fn running(statement: &str) -> Program {
    let headers = "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n#include";
    Program::ascending("c")
        .with("#include", headers)
        .with("&length);", &format!("&length); {statement}"))
}

const FEW: &[&str] = &["--cases", "5"];

#[test]
fn each_limit_is_enforced_during_the_run() {
    if !has("gcc") {
        return;
    }
    let short = &["--time-limit", "0.1"];
    assert_has(&running("for (volatile int i = length; i > 2;);").gets("TLE", short), ":\n\n3\n");
    running("for (;;) puts(\"again\");").gets("OLE", FEW);
    let hog = "char *volatile hog = malloc(300 << 20); memset(hog, 1, 300 << 20); usleep(200000);";
    running(&format!("if (fork() > 0) return wait(0); {hog}")).gets("MLE", FEW);
    // The limit is on CPU time.
    running("if (length == 3) usleep(200000);")
        .gets("AC", &["--time-limit", "0.1", "--cases", "0"]);
}

#[test]
fn a_command_that_only_waits_is_stopped() {
    let args = ["judge", "1436", "--time-limit", "0.01", "--input", "-", "--", "sleep", "9"];
    let input = fs::File::open(root().join("doom-number/cases/first-is-666.in")).unwrap();
    assert_has(&expect(1, xtask().args(args).stdin(input)), "Still waiting after 1.02 s");
}

#[test]
fn a_crash_names_its_signal_and_keeps_its_verdict_when_shrunk() {
    if !has("gcc") {
        return;
    }
    let fault =
        "if (length == 4) ++length; else if (length > 4) fputs(\"\\033[2J\", stderr), abort();";
    let report = running(fault).gets("RE", FEW);
    for part in ["SIGABRT", " to 5:", "Standard error:\n\\u{1b}[2J"] {
        assert_has(&report, part);
    }
}

#[test]
fn every_case_is_checked_and_a_replay_reaches_the_same_one() {
    if has("gcc") {
        let program =
            running("static volatile int items[5]; if (length == 617) items[length - 612] = 1;");
        let report = program.gets("RE", &[]);
        for part in [":\n\n617\n", "line 11 goes outside", "only by luck"] {
            assert_has(&report, part);
        }
        let cases = report.split("--cases ").nth(1).unwrap().lines().next().unwrap();
        assert_has(&program.gets("RE", &["--cases", cases]), ":\n\n617\n");
    }
}

#[test]
fn a_missing_return_does_not_switch_the_checks_off() {
    if has("g++") {
        let allowed = "bool allowed(int n) { if (n > 1000) return false; }\nint main";
        let cpp = |statement| Program {
            name: "a.cpp".into(),
            ..running(statement).with("int main", allowed)
        };
        let report =
            cpp("allowed(length); (new volatile int[9])[length > 40 ? 9 : 0] = 1;").gets("RE", FEW);
        assert_has(&report, "Likely mistake: line 12 goes outside");
        assert_has(&report, "Before you submit: a function (line 6) ends without");
    }
}

#[test]
fn only_sanitize_refuses_an_inner_index_that_stays_in_the_array() {
    if has("gcc") {
        let program = running("static volatile int rows[9][9]; rows[0][length % 20] = 1;");
        program.gets("AC", FEW);
        program.gets("RE", &["--sanitize"]);
    }
}

/// The judge, with a script that comes before the real tool on `PATH`.
fn with_tool(name: &str, script: &str, folder: &TempDir) -> Command {
    let file = folder.path().join(name);
    fs::write(&file, format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}\n")).unwrap();
    fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    let mut tool = xtask();
    tool.env("PATH", format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap()));
    tool
}

#[test]
fn a_missing_sanitizer_is_reported() {
    if has("gcc") {
        let folder = tempfile::tempdir().unwrap();
        let tool =
            with_tool("gcc", "case \"$*\" in *sanitize*) exit 1;; esac; exec gcc \"$@\"", &folder);
        assert_has(&running("").gets_from(tool, "AC", FEW), "sanitizer does not work here");
    }
}

#[test]
fn broken_tools_are_not_the_programs_fault() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.c");
    fs::write(&file, running("static volatile char large[200 << 20]; large[0] = 1;").text).unwrap();
    let mut tool = with_tool("gcc", "echo 'No version is set for gcc' >&2; exit 126", &folder);
    assert_has(&expect(2, tool.args(["judge", "11057"]).arg(&file)), "No version is set for gcc");

    if has("gcc") && cfg!(target_os = "linux") {
        let mut limited = Command::new("sh");
        limited.args(["-c", "ulimit -v 190000; exec \"$0\" judge --lang en 11057 \"$1\""]);
        limited.arg(xtask().get_program()).arg(&file).env("MALLOC_ARENA_MAX", "1");
        assert_has(&expect(2, limited.env("RAYON_NUM_THREADS", "2")), "`ulimit -v` allows less");
    }
}

#[test]
fn harmless_habits_are_accepted() {
    if !has("gcc") {
        return;
    }
    let noisy = "fprintf(stderr, \"%5000000d\", 1); volatile char deep[60 << 20]; deep[0] = 1;";
    let report = running(noisy).gets("AC", &["--cases", "0"]);
    assert_has(&report, "Before you submit: remove what the program writes to standard error");
    let appends = r#"FILE* file = fopen("notes", "a+"); fprintf(file, "%d ", length); rewind(file); fscanf(file, "%d", &length);"#;
    running(appends).gets("AC", &["--cases", "20"]);
}

#[test]
fn covering_a_whole_range_is_announced() {
    if has("gcc") {
        let report = running("").gets("AC", &[]);
        assert_has(&report, "every N from 1 to 1000.");
        assert_has(&report, "AC  1,000 passed");
    }
}

#[test]
fn every_textbook_solution_is_accepted_as_it_stands() {
    for problem in xtask::PROBLEMS {
        let text = fs::read(root().join(problem.name).join("src/textbook.rs")).unwrap();
        Program { problem: problem.name, name: "textbook.rs".into(), text }
            .gets("AC", &["--cases", "20"]);
    }
}
