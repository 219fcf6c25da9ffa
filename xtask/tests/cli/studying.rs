//! The ways that people use `judge`: saving, replaying, one input, and many files.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Program, assert_has, expect, has, in_english, root, xtask};

const WRONG_DOOM: &str = "read n; echo $((n * 1000 - 334))";

/// The learner's own program, in a folder of its own.
fn four_classics(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = in_english(env!("CARGO_BIN_EXE_four-classics"));
    command.current_dir(folder).env_remove("CARGO_MANIFEST_DIR").args(args);
    command
}

fn write(folder: &TempDir, name: &str, text: impl AsRef<[u8]>) {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn a_failure_can_be_saved_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["judge", "1436", "--save", "new/found.in", "--", "sh", "-c", WRONG_DOOM];
    let report = expect(1, &mut four_classics(&folder, &args));
    assert_has(&report, "expected  6660\ngot       6666\n");
    assert_has(&report, "Likely mistake: the answer is taken to be (N-1)*1000 + 666");
    assert_has(
        &report,
        &(doom_number::stress::PROBLEM.respond)(&["--explain".into()], "7").unwrap(),
    );
    assert_eq!(fs::read_to_string(folder.path().join("new/found.in")).unwrap(), "7\n");

    let replay =
        report.lines().find_map(|line| line.strip_prefix("Replay: four-classics ")).unwrap();
    let again = expect(1, xtask().args(shlex::split(replay).unwrap()));
    assert_eq!(again.lines().next(), report.lines().next());
    assert_has(&again, "Replay: cargo xtask judge 1436 ");
}

#[test]
fn saving_never_overwrites_the_program_or_loses_the_verdict() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "a.py", "print(1)");
    write(&folder, "script", WRONG_DOOM);
    write(&folder, "main.go", "package main");
    fs::hard_link(folder.path().join("a.py"), folder.path().join("link")).unwrap();
    for args in [
        &["a.py", "--save", "./a.py"][..],
        &["a.py", "--save", "link"],
        &["--save", "script", "--", "sh", "script"],
        &["--save", "script", "--", "sh", "-c", "true;sh ./script"],
        &["--save", "a.py", "--", "true"],
        &["--save", "main.go", "--", "true"],
    ] {
        assert_has(
            &expect(2, four_classics(&folder, &["judge", "1436"]).args(args)),
            "would overwrite",
        );
    }
    let report = expect(
        2,
        &mut four_classics(&folder, &["judge", "1436", "--save", "a.py/x", "--", "true"]),
    );
    assert_has(&report, "cannot write a.py/x");
    assert_has(&report, "\nWA  0 passed");
}

#[test]
fn one_input_is_read_leniently_and_given_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let judge = |code, input: &str| {
        write(&folder, "board", input);
        let mut command =
            four_classics(&folder, &["judge", "13460", "--input", "-", "--", "sh", "-c"]);
        let board = fs::File::open(folder.path().join("board")).unwrap();
        expect(code, command.arg("cat >> seen; echo 1").stdin(board))
    };
    assert_has(&judge(0, "\u{feff}3  5\r\n\r\n# # # # #\r\n#,r,o,b,#\r\n#####"), "AC  1 passed");
    assert_eq!(
        fs::read_to_string(folder.path().join("seen")).unwrap(),
        "3 5\n#####\n#ROB#\n#####\n"
    );
    assert_has(&judge(1, "3 6\n######\n#.ORB#\n######\n"), "(your input):\n\n3 6\n");
    assert_has(
        &judge(2, "11 5\n"),
        "expected the height, a whole number from 3 to 10, found \"11\"",
    );
}

#[test]
fn several_files_get_a_row_each_and_their_problems_from_their_paths() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let marbles = "백준/Gold/13460. 구슬 탈출 2/a.py";
    write(&folder, "boj11057.py", Program::ascending("py").text);
    write(&folder, marbles, "print(-1)");
    write(&folder, "1436_11057.py", "");
    write(&folder, "114360.py", "");
    let judge = |code, files: &[&str]| {
        expect(code, four_classics(&folder, &["judge", "--cases", "5"]).args(files))
    };

    let table = judge(2, &["1436_11057.py", marbles, "boj11057.py"]);
    let row =
        |name: &str| table.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim_start();
    assert!(
        row("1436_11057.py")
            .starts_with("-    not judged: the path 1436_11057.py names more than one")
    );
    assert_eq!(row(marbles), "WA   always prints the same");
    assert_eq!(row("boj11057.py"), "AC   15 passed");
    assert_has(&table, &format!("four-classics judge 13460 '{marbles}' --seed 1 --cases 0"));

    judge(1, &[marbles, "boj11057.py"]);
    assert_has(&judge(0, &["boj11057.py"]), "problem 11057");
    assert_has(&judge(2, &["114360.py"]), "names no problem, so give the problem");
}

#[test]
fn a_folder_is_searched_for_solutions() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "study/kim/오르막수.py", Program::ascending("py").text);
    write(&folder, "study/lee/구슬\u{2005}탈출\u{2005}2/a.py", "x = 0\nprint(1 // x)");
    write(&folder, "study/lee/1436.kt", "");
    for passed_over in
        ["4991/로봇청소기.py", "구슬탈출.py", ".old/1436.py", "target/1436.py", "1436.md"]
    {
        write(&folder, &format!("study/lee/{passed_over}"), "");
    }
    let judge = |code, args: &[&str]| {
        expect(code, four_classics(&folder, &["judge", "--cases", "5"]).args(args))
    };

    let table = judge(1, &["study"]);
    assert_has(&table, "study/lee/구슬 탈출 2/a.py  RE ");
    assert_has(&table, "leaves out 1 solution in");
    assert!(table.ends_with("Judged 2 programs: 1 AC, 1 RE\n"), "{table}");
    let table = judge(0, &["11057", "study"]);
    assert!(table.starts_with("Only problem 11057") && table.ends_with(": 1 AC\n"), "{table}");
    assert_has(&judge(2, &["14503", "study"]), "found no solution");

    let lines = judge(1, &["--json", "study"]);
    let objects: Vec<serde_json::Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [right, wrong] = &objects[..] else { panic!("{lines}") };
    let expected = serde_json::json!({
        "path": "study/kim/오르막수.py", "problem": 11057, "verdict": "AC", "passed": 15, "notes": right["notes"],
    });
    assert_eq!(right, &expected);
    assert_eq!((&wrong["verdict"], &wrong["got"]), (&"RE".into(), &"".into()));
    assert_eq!((&wrong["cause"]["code"], &wrong["cause"]["line"]), (&"crash".into(), &2.into()));
    assert_eq!(judge(0, &["--json", "study/kim/오르막수.py"]), format!("{right}\n"));
}

#[test]
fn what_cannot_be_run_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |args: &[&str]| {
        expect(2, four_classics(&folder, &["judge", "1436"]).args(args).env("PATH", "/none"))
    };
    write(&folder, "large.c", " ".repeat((1 << 20) + 1));
    let right = root().join(Path::new("doom-number/tests/right.cpp"));
    assert_has(&refusal(&[right.to_str().unwrap()]), "cannot find g++");
    assert_has(&refusal(&["--", "no-such-program"]), "cannot find no-such-program");
    assert_has(&refusal(&["absent.c"]), "cannot read absent.c");
    assert_has(&refusal(&["large.c"]), "may have 1 MiB");
    assert_has(&refusal(&["a.kt"]), "after --");
    assert_has(&refusal(&["a.py", "--sanitize"]), "for C and C++");
}

#[test]
fn the_help_uses_the_programs_own_name() {
    let folder = tempfile::tempdir().unwrap();
    let help = expect(0, &mut four_classics(&folder, &["judge", "--help"]));
    assert_has(&help, "Usage: four-classics judge");
    assert!(
        !help.contains("cargo")
            && !expect(0, &mut four_classics(&folder, &["--help"])).contains("verify")
    );
}

#[test]
fn korean_changes_the_words_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let judge = |words: &[&str]| {
        let mut command = four_classics(&folder, &["judge"]);
        command.args(words).args(["--", "sh", "-c", WRONG_DOOM]);
        command
    };
    let report = expect(1, &mut judge(&["영화감독", "숌", "--lang", "ko"]));
    assert_has(&report, "정답      6660\n내 출력   6666\n");
    assert_has(&report, "유력한 원인: 답을 (N-1)*1000 + 666으로 계산합니다.");
    assert!(report.lines().last().unwrap().starts_with("WA  "));
    if cfg!(target_os = "linux") {
        let by_locale = expect(1, judge(&["영화감독숌"]).env("LC_ALL", "ko_KR.UTF-8"));
        assert_eq!(by_locale.lines().next(), report.lines().next());
    }
    assert_has(
        &expect(2, &mut judge(&["구슬 탈출", "--lang=ko"])),
        "오류: \"구슬 탈출\" 문제는 없습니다.",
    );
}
