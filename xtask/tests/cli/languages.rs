//! Right programs in each language are accepted as the real judge accepts them.

use std::fs;

use crate::support::{Program, assert_has, has, xtask};

/// A comment in CP949, which is not valid UTF-8.
const LEGACY: &[u8] = b" \xbf\xc0\xb8\xa3\xb8\xb7 \xbc\xf6\r\n";

const FEW: &[&str] = &["--cases", "2"];

/// However it was named and saved, and whatever the user's settings are.
fn accepts(program: &Program, comment: &str) {
    let name = format!("-오르막 수\u{a0}(2) $x.{}", program.name);
    let saved = |start: &str, end: &[u8]| Program {
        problem: program.problem,
        name: name.clone(),
        text: [start.as_bytes(), &program.text, end].concat(),
    };
    saved("", &[comment.as_bytes(), LEGACY].concat()).gets("AC", FEW);
    saved("", b" (").gets("CE", FEW);

    let temporary = tempfile::tempdir().unwrap();
    fs::write(temporary.path().join("package.json"), r#"{"type": "module"}"#).unwrap();
    let mut tool = xtask();
    tool.env("TMPDIR", temporary.path()).env("FORCE_COLOR", "1").env("PYTHONINSPECT", "1");
    tool.env("JAVA_TOOL_OPTIONS", "-Xmx1k").env("NODE_OPTIONS", "--no-such-option");
    saved("\u{feff}", b"").gets_from(tool, "AC", FEW);
}

#[test]
fn c() {
    if has("gcc") {
        let program = Program::ascending("c");
        accepts(&program, "//");
        program.with("ONLINE_JUDGE", "BOJ").gets("AC", FEW);
        let no_header = program.with("#include <stdio.h>", "#define ONLINE_JUDGE 1");
        no_header.with("int main(void)", "main()").gets("AC", FEW);
    }
}

#[test]
fn cpp() {
    if !has("g++") {
        return;
    }
    let program = Program::right("ascending-numbers", "cpp");
    accepts(&program, "//");
    assert!(!program.gets("AC", FEW).contains("Before you submit"));
    for (code, standard) in
        [("void f() throw(int);", "C++14"), ("consteval int f() { return 1; }", "C++20")]
    {
        let report = program.with("int main", &format!("{code} int main")).gets("AC", FEW);
        assert_has(&report, &format!("Before you submit: choose {standard}"));
    }
    assert_has(
        &program.with("int length;", "no_such_name;").gets("CE", FEW),
        "right.cpp:7:5: error:",
    );
}

#[test]
fn java() {
    if has("javac") {
        let program = Program::ascending("java");
        accepts(&program, "//");
        let report =
            program.with("nextInt();", "nextInt() * Integer.getInteger(\"BOJ\");").gets("AC", FEW);
        assert_has(&report, "Before you submit: remove the package line");
        assert_has(&report, "must be called Main, not 오르막수_11057");
    }
}

#[test]
fn python() {
    if has("python3") {
        accepts(&Program::ascending("py"), "#");
    }
}

#[test]
fn pypy() {
    if has("pypy3") {
        let program = Program::ascending("py").with("from math", "import __pypy__\nfrom math");
        program.gets("AC", &["--pypy", "--cases", "50"]);
        assert_has(&program.gets("RE", FEW), "only the standard library");
    }
}

#[test]
fn javascript() {
    if has("node") {
        let program = Program::ascending("js").with("String(", "Number(");
        accepts(&program, "//");
        program.with("/dev/stdin", "./dev/stdin").gets("AC", FEW);
    }
}

#[test]
fn rust() {
    let program = Program::ascending("rs");
    accepts(&program, "//");
    program.with("fn main", "#[cfg(not(ONLINE_JUDGE))] fn main").gets("AC", FEW);
}
