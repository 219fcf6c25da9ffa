//! Right programs in each language are accepted as the real judge accepts them.

use std::fs;

use crate::support::{Program, assert_has, has, xtask};

/// A comment in CP949, which is not valid UTF-8.
const LEGACY: &[u8] = b" \xbf\xc0\xb8\xa3\xb8\xb7 \xbc\xf6\r\n";

const FEW: &[&str] = &["--cases", "2"];

/// However it was named and saved, and whatever the user's settings are.
fn accepts(program: &Program, comment: &str) -> String {
    let name = format!("-오르막 수\u{a0}(2) $x.{}", program.name);
    let saved = |end: &[u8]| Program {
        problem: program.problem,
        name: name.clone(),
        text: [&program.text, end].concat(),
    };
    let temporary = tempfile::tempdir().unwrap();
    fs::write(temporary.path().join("package.json"), r#"{"type": "module"}"#).unwrap();
    let mut tool = xtask();
    tool.env("TMPDIR", temporary.path()).env("FORCE_COLOR", "1").env("PYTHONINSPECT", "1");
    tool.env("JAVA_TOOL_OPTIONS", "-Xmx1k").env("NODE_OPTIONS", "--no-such-option");
    saved(&[comment.as_bytes(), LEGACY].concat()).gets_from(tool, "AC", FEW)
}

#[test]
fn c() {
    if has("gcc") {
        let program = Program::ascending("c").with("ONLINE_JUDGE", "BOJ");
        accepts(&program.with("#include <stdio.h>", "").with("int main(void)", "main()"), "//");
    }
}

#[test]
fn cpp() {
    if has("g++") {
        let program = Program { name: "right.C".into(), ..Program::ascending("c") };
        let report = accepts(&program.with("int main", "void f() throw(int); int main"), "//");
        assert_has(&report, "Before you submit: choose C++14");
        assert_has(
            &program.with("int length,", "no_such_name,").gets("CE", FEW),
            "right.C:7:5: error:",
        );
    }
}

#[test]
fn java() {
    if has("javac") {
        let program = Program::ascending("java")
            .with("nextInt();", "nextInt() * Integer.getInteger(\"BOJ\");");
        let report = accepts(&program, "//");
        assert_has(&report, "Before you submit: remove the package line");
        assert!(!report.contains("newer Java"), "{report}");
        let report = program.with("new int[10]", "new int[2_000_000_000]").gets("MLE", FEW);
        assert_has(&report, "must be called Main, not 오르막수_11057");
    }
}

#[test]
fn python() {
    if has("python3") {
        accepts(&Program::ascending("py"), "#");
        Program::ascending("py").with("from", "\u{feff}from").gets("AC", FEW);
    }
}

#[test]
fn pypy() {
    if has("pypy3") {
        let program = Program::ascending("py").with("from math", "import __pypy__\nfrom math");
        program.gets("AC", &["--pypy", "--cases", "50"]);
    }
}

#[test]
fn javascript() {
    if has("node") {
        let program = Program::ascending("js").with("String(", "Number(");
        accepts(&program.with("/dev/stdin", "./dev/stdin"), "//");
        let module = program.with("const length", "import fs from 'fs';\nconst length");
        assert_has(&module.with("require(\"fs\")", "fs").gets("AC", FEW), "is an ES module");
        program.with("const", "const (").gets("CE", FEW);
    }
}

#[test]
fn rust() {
    let program = Program::ascending("rs").with("fn main", "#[cfg(not(ONLINE_JUDGE))] fn main");
    let chain = "if let Some(_) = Some(1) && true {} let input";
    assert_has(&accepts(&program.with("let input", chain), "//"), "choose Rust 2024");
}
