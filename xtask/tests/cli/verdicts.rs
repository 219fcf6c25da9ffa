//! Every verdict of `judge`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{Program, assert_has, has, xtask};

/// A right solution that runs `statement` once it has read N, which is `left`.
fn running(statement: &str) -> Program {
    Program::right("doom-number", "cpp")
        .with("#include", "#include <unistd.h>\n#include <vector>\n#include")
        .with("cin >> left;", &format!("cin >> left; {statement}"))
}

const FEW: &[&str] = &["--cases", "5"];

#[test]
fn each_limit_is_enforced_during_the_run() {
    if !has("g++") {
        return;
    }
    let short = &["--time-limit", "0.1"];
    let report = running("for (volatile int i = left; i > 20;);").gets("TLE", short);
    assert_has(&report, "(sixes-in-the-middle):\n\n26\n");
    assert_has(
        &running("close(1); close(2); pause();").gets("TLE", short),
        "Still waiting after 1.2 s",
    );
    running("for (;;) std::cout << left;").gets("OLE", FEW);
    let hog = "static std::string hog(200 << 20, 'x'); pause();";
    running(hog).gets("MLE", FEW);
    running(&format!("if (fork() > 0) pause(); {hog}")).gets("MLE", FEW);
}

#[test]
fn the_limit_is_on_cpu_time() {
    if has("g++") {
        running("if (left == 7) usleep(400000);")
            .gets("AC", &["--time-limit", "0.2", "--cases", "0"]);
    }
}

#[test]
fn a_crash_names_its_signal_and_keeps_its_verdict_when_shrunk() {
    if !has("g++") {
        return;
    }
    let fault = "if (left == 3) ++left; if (left > 3 + 1) { std::cerr << \"\\033[2J\"; abort(); }";
    let report = running(fault).gets("RE", FEW);
    for part in ["SIGABRT", "shrunk from 6 to 5:", "Standard error:\n\\u{1b}[2J"] {
        assert_has(&report, part);
    }
}

#[test]
fn a_crash_that_never_comes_again_still_counts() {
    if has("g++") {
        let folder = tempfile::tempdir().unwrap();
        let once = format!(
            "if (left == 101 && mkdir({:?}, 0700) == 0) abort();",
            folder.path().join("crashed")
        );
        running(&once)
            .with("#include", "#include <sys/stat.h>\n#include")
            .gets("RE", &["--cases", "20"]);
    }
}

#[test]
fn space_is_forgiven_after_the_answer_but_not_before_it() {
    if has("g++") {
        running("").with("'\\n', 0", "\" \\r\\n\\n\", 0").gets("AC", FEW);
        running("std::cout << '\\n';").gets("PE", FEW);
    }
}

#[test]
fn an_access_outside_an_array_is_a_crash_even_with_the_right_answer() {
    if !has("g++") {
        return;
    }
    for overrun in [
        "volatile char* bytes = new char[9]; bytes[left > 9 ? 9 : 0] = 1;",
        "std::vector<int> items(9); items.reserve(99); items[left > 9 ? 9 : 0] = 1;",
    ] {
        let report = running(overrun).gets("RE", FEW);
        for part in ["shrunk from 16 to 10:", "line 14 goes outside", "only by luck"] {
            assert_has(&report, part);
        }
    }
}

#[test]
fn a_replay_reaches_what_the_checked_build_found() {
    if has("g++") {
        let program =
            running("static volatile int items[5]; if (left == 1001) items[left - 996] = 1;");
        let report = program.gets("RE", &["--seconds", "10"]);
        let cases = report.split("--cases ").nth(1).unwrap().lines().next().unwrap();
        assert_has(&program.gets("RE", &["--cases", cases]), ":\n\n1001\n");
    }
}

#[test]
fn only_sanitize_refuses_a_pointer_past_the_last_row() {
    if has("g++") {
        let program = running("static int rows[9][9]; std::fill(&rows[0][0], &rows[9][0], left);");
        program.gets("AC", FEW);
        program.gets("RE", &["--sanitize"]);
    }
}

#[test]
fn a_missing_sanitizer_is_reported() {
    if !has("g++") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = std::env::var("PATH").unwrap();
    let script =
        "#!/bin/sh\ncase \"$*\" in *sanitize*) exit 1;; esac\nPATH=${PATH#*:} exec g++ \"$@\"\n";
    fs::write(folder.path().join("g++"), script).unwrap();
    fs::set_permissions(folder.path().join("g++"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut tool = xtask();
    tool.env("PATH", format!("{}:{path}", folder.path().display()));
    assert_has(&running("").gets_from(tool, "AC", FEW), "sanitizer does not work here");
}

#[test]
fn harmless_habits_are_accepted() {
    if !has("g++") {
        return;
    }
    let report = running("std::cerr << std::string(5 << 20, 'x');").gets("AC", FEW);
    assert_has(&report, "Before you submit: remove what the program writes to standard error");
    running("volatile char deep[60 << 20]; deep[0] = 1;").gets("AC", FEW);
    let appends = r#"FILE* file = fopen("notes", "a+"); fprintf(file, "%d ", left); rewind(file); fscanf(file, "%d", &left);"#;
    running(appends).gets("AC", &["--cases", "50"]);
}

#[test]
fn covering_a_whole_range_is_announced() {
    if has("g++") {
        let report = Program::right("ascending-numbers", "cpp").gets("AC", &[]);
        assert_has(&report, "every N from 1 to 1000.");
        assert_has(&report, "AC  1,000 passed");
    }
}

#[test]
fn every_textbook_solution_is_accepted_as_it_stands() {
    for problem in xtask::tools::CATALOGUE.problems {
        let text =
            fs::read(crate::support::root().join(problem.name).join("src/textbook.rs")).unwrap();
        Program { problem: problem.name, name: "textbook.rs".into(), text }
            .gets("AC", &["--cases", "200"]);
    }
}
