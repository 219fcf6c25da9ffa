//! A warm runtime changes no verdict, and is really used.

use std::fs;

use crate::support::{Program, assert_has, has};

const SOME: &[&str] = &["--cases", "8"];
/// N = 101 is a boundary, so it comes soon after the fixed cases, and runs warm.
const RARE: &str = ":\n\n101\n";

/// A right program that has N in `n` and the answer in `answer`, and ends with `ending`.
fn python(ending: &str) -> Program {
    let start =
        "import atexit, io, os, sys, threading\nn = int(input())\nanswer = comb(n + 9, 9) % 10007";
    Program::ascending("py")
        .with("print(comb(int(input()) + 9, 9) % 10007)", &format!("{start}\n{ending}"))
}

fn java(ending: &str) -> Program {
    let ending = format!("final int n = length, answer = counts[9]; {ending}");
    Program::ascending("java")
        .with("depth(300_000) / 300_000", "1")
        .with("import java.util.Scanner;", "import java.io.*; import java.util.*;")
        .with("args) {", "args) throws Exception {")
        .with("System.out.print(counts[9]);", &ending)
}

fn node(ending: &str) -> Program {
    let ending = format!("const n = length, answer = String(count % 10007n); {ending}");
    Program::ascending("js")
        .with("depth(300000) / 300000", "1")
        .with("console.log(String(count % 10007n));", &ending)
}

#[test]
fn python_habits_are_accepted() {
    if !has("python3") {
        return;
    }
    for habit in [
        "open(1, 'w').write(str(answer))",
        "threading.Thread(target=atexit.register, args=[print, answer]).start()",
        "os.write(1, b'%d' % answer); os._exit(0)",
        "open('log', 'a').write('x'); print(answer * len(open('log').read()))",
    ] {
        python(habit).gets("AC", SOME);
    }
}

#[test]
fn a_rare_python_fault_is_not_hidden() {
    if !has("python3") {
        return;
    }
    for (fault, verdict) in [
        ("atexit.register(print, 'bye')", "WA"),
        ("threading.Timer(0.05, print, ['late']).start()", "WA"),
        ("os._exit(0)", "WA"),
        ("exit(3)", "RE"),
        ("big = b'x' * 600_000_000", "MLE"),
    ] {
        assert_has(
            &python(&format!("print(answer)\nif n == 101: {fault}")).gets(verdict, SOME),
            RARE,
        );
    }
}

#[test]
fn a_failure_that_a_warm_run_showed_once_is_hunted_down() {
    if has("python3") {
        // It fails on its first run with N = 101, and then on its twentieth.
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("log");
        let runs = format!("open({log:?}, 'a').write('x') and os.path.getsize({log:?})");
        let flaky = python(&format!("print(-5 if n == 101 and ({runs}) in (1, 20) else answer)"));
        assert_has(&flaky.gets("WA", SOME), RARE);
    }
}

#[test]
fn java_habits_are_accepted() {
    if !has("javac") {
        return;
    }
    for habit in [
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(answer)));",
        "try { System.out.print(answer); System.exit(0); } finally { System.out.print('!'); }",
    ] {
        java(habit).gets("AC", SOME);
    }
}

#[test]
fn a_rare_java_fault_is_not_hidden() {
    if !has("javac") {
        return;
    }
    let unflushed = "PrintWriter out = new PrintWriter(System.out); out.print(answer);";
    for (fault, verdict) in [
        ("try { if (n == 101) System.exit(0); } finally { out.flush(); }", "WA"),
        ("out.flush(); if (n == 101) new Thread(() -> System.out.print('!')).start();", "WA"),
    ] {
        assert_has(&java(&format!("{unflushed} {fault}")).gets(verdict, SOME), RARE);
    }
}

#[test]
fn a_rare_node_fault_is_not_hidden() {
    if !has("node") {
        return;
    }
    node("setTimeout(() => console.log(answer), 1);").gets("AC", SOME);
    for (fault, verdict) in [
        ("require('timers').setTimeout(() => console.log('late'), 50);", "WA"),
        ("(async () => null.x)();", "RE"),
        ("process.exitCode = 1;", "RE"),
    ] {
        assert_has(
            &node(&format!("console.log(answer); if (n === 101) {fault}")).gets(verdict, SOME),
            RARE,
        );
    }
}

/// Each case notes which runtime it ran in. There must be far fewer runtimes than cases.
#[test]
fn most_cases_run_warm_even_if_they_exit() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let programs = [
        ("python3", python(&format!("print(answer); open({log:?}, 'a').write(f'{{hash(\"x\")}}\\n'); sys.exit()"))),
        (
            "javac",
            java(&format!(
                "try (Writer log = new FileWriter({log:?}, true)) {{ log.write(ProcessHandle.current().pid() + \"\\n\"); }}
                 System.out.print(answer); System.exit(0);"
            )),
        ),
        ("node", node(&format!("require('fs').appendFileSync({log:?}, process.pid + '\\n'); console.log(answer); process.exit();"))),
    ];
    for (_, program) in programs.iter().filter(|(tool, _)| has(tool)) {
        fs::write(&log, "").unwrap();
        program.gets("AC", &["--cases", "900"]);
        let mut runtimes: Vec<_> =
            fs::read_to_string(&log).unwrap().lines().map(String::from).collect();
        let cases = runtimes.len();
        runtimes.sort();
        runtimes.dedup();
        assert!(
            cases >= 900 && runtimes.len() < 200,
            "{}: {} runtimes",
            program.name,
            runtimes.len()
        );
    }
}
