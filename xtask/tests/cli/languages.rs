//! Right programs in each language are accepted, however they were named and saved.

use crate::judge::{has, judge};

/// A comment in CP949, which is not valid UTF-8.
const LEGACY: &[u8] = b" \xbf\xc0\xb8\xa3\xb8\xb7 \xbc\xf6\r\n";

fn accepts(tool: &str, extension: &str, comment: &str, source: &str) {
    if !has(tool) {
        return;
    }
    let name = format!("-오르막 수\u{a0}(2) $x.{extension}");
    let legacy = [source.as_bytes(), comment.as_bytes(), LEGACY].concat();
    for saved in [&legacy, format!("\u{feff}{source}").as_bytes()] {
        judge("AC", "11057", &name, saved, &["--cases", "2"]);
    }
    judge("CE", "11057", &name, format!("{source} (").as_bytes(), &[]);
}

#[test]
fn c() {
    accepts("gcc", "c", "//", include_str!("programs/right.c"));
}

#[test]
fn cpp() {
    accepts("g++", "cpp", "//", include_str!("../../../ascending-numbers/tests/right.cpp"));
}

#[test]
fn java() {
    accepts("javac", "java", "//", include_str!("programs/right.java"));
}

#[test]
fn python() {
    accepts("python3", "py", "#", include_str!("programs/right.py"));
}

#[test]
fn javascript() {
    accepts("node", "js", "//", include_str!("programs/right.js"));
}

#[test]
fn rust() {
    accepts("rustc", "rs", "//", include_str!("programs/right.rs"));
}
