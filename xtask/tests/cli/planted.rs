//! `judge` accepts right programs, and finds and explains faults planted in them.

use crate::assert_has;
use crate::judge::{altered, has, judge};

/// Checks the report on each fault: the piece, its replacement, and what the report must say.
/// A mistake may be named only where that is what is expected.
fn rejects(problem: &str, faults: &[(&str, &str, &str)]) {
    if !has("g++") {
        return;
    }
    judge("AC", problem, "right.cc", &altered(problem, "", ""), &["--cases", "300"]);
    for (piece, replacement, expected) in faults {
        let source = altered(problem, piece, replacement);
        let report = judge("WA", problem, "wrong.cpp", &source, &["--cases", "10000"]);
        assert_has(&report, expected);
        assert_eq!(report.contains("Likely"), expected.contains("Likely"), "{report}");
    }
}

#[test]
fn robot_cleaner() {
    rejects(
        "robot-cleaner",
        &[
            ("heading + 3", "heading + 1", "Likely mistake: the robot turns right"),
            ("!= WALL;", "!= WALL && moves < 3000;", "(most-moves)"),
        ],
    );
}

#[test]
fn marble_escape() {
    rejects(
        "marble-escape",
        &[
            ("tilts < 10", "tilts <= 10", "Likely mistake: an 11th tilt is allowed"),
            (
                "seen[red][blue] = true",
                "for (bool& any : seen[red]) any = true",
                "Likely mistake: the visited",
            ),
            ("* step > 0", "* step > 0 && step != cols", "(red-behind-blue-down)"),
        ],
    );
}

#[test]
fn ascending_numbers() {
    rejects(
        "ascending-numbers",
        &[
            ("total % 10007", "total", "Likely mistake: the final sum"),
            ("total % 10007", "total % 10007 + (length == 613)", ":\n\n613\n"),
        ],
    );
}

#[test]
fn doom_number() {
    rejects("doom-number", &[("is_doomed(thousand) ? 1000 : ", "", "expected  666000\n")]);
}

#[test]
fn covering_a_whole_range_is_announced() {
    if has("g++") {
        let source = altered("ascending-numbers", "", "");
        let report = judge("AC", "11057", "right.cpp", &source, &["--seconds", "600"]);
        assert_has(&report, "every N from 1 to 1000.");
        assert_has(&report, "AC  1,000 passed");
    }
}
