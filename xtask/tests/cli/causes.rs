//! For each language, real runs give the evidence that a cause needs. The rules themselves have table
//! tests, in the judge's own crate.

use crate::support::{Program, assert_has, has};

/// A piece of a program, its replacement, the verdict, and how the diagnosis starts.
type Fault<'a> = (&'a str, &'a str, &'a str, Option<&'a str>);

#[track_caller]
fn explains(tool: &str, program: &Program, faults: &[Fault]) {
    if !has(tool) {
        return;
    }
    for &(piece, replacement, verdict, cause) in faults {
        let report = program.with(piece, replacement).gets(verdict, &["--cases", "10000"]);
        match cause {
            Some(cause) => assert_has(&report, &format!("Likely mistake: {cause}")),
            None => assert!(!report.contains("Likely mistake"), "{report}"),
        }
    }
}

#[test]
fn python() {
    let deep = "def depth(n):\n    return n and depth(n - 1)\n\n\ndepth(1000)\nprint(";
    let faults = [
        (
            "int(input())",
            "int(open('in.txt').read())",
            "RE",
            Some("line 3 uses the file \"in.txt\""),
        ),
        ("int(input())", "(3 or open('in.txt'))", "WA", Some("the program printed \"220\" on all")),
        ("print(", deep, "RE", Some("line 4 goes past Python's recursion limit.\nWith sys.set")),
        (
            "print(",
            "\u{a0}print(",
            "CE",
            Some("there are no-break or zero-width spaces on line 3."),
        ),
    ];
    explains("python3", &Program::ascending("py"), &faults);
}

#[test]
fn java() {
    let faults = [
        (
            "seen[red][blue] = true;",
            "seen[blue][red] = true;",
            "WA",
            Some("the start is marked as"),
        ),
        ("return cell;", "return 1 + roll(cell, step);", "RE", Some("line 11 fills the stack")),
    ];
    explains("javac", &Program::right("marble-escape", "java"), &faults);
}

#[test]
fn c() {
    let guarded =
        "if (fopen(\"in.txt\", \"r\")) freopen(\"in.txt\", \"r\", stdin); return 3; scanf(";
    let faults = [
        ("#ifndef", "#ifdef", "WA", Some("line 5 uses the file \"input.txt\"")),
        ("scanf(", guarded, "RE", None),
        (
            "counts[9]);",
            "counts[9] + ({ int extra; length > 5 ? extra : 0; }));",
            "WA",
            Some("a variable is read before it has a value"),
        ),
        ("row <= length", "row <= length - (length == 613)", "WA", None),
    ];
    explains("gcc", &Program::ascending("c").with("int length,", "int length = 0,"), &faults);
}

#[test]
fn cpp() {
    let lost = "int lost() { seen[0][0] = 1; }\nint main() { lost();";
    let faults = [
        ("int main() {", lost, "RE", Some("line 8 has a function that should return")),
        ("waiting[4096]", "waiting[242]", "RE", Some("the queue, or another array")),
    ];
    explains("g++", &Program::right("marble-escape", "cpp"), &faults);
}

#[test]
fn a_slip_in_one_direction_shows_on_a_turned_board() {
    if has("python3") {
        let program = Program::right("marble-escape", "py").with("cols, -1, 1)", "cols, 1)");
        let report = program.gets("WA", &["--cases", "0"]);
        let (_, end) = report.split_once("\nClue: the program gets the same input right").unwrap();
        assert_has(end, "a right solution goes: left\nOn the turned copy, it goes: up\n\nReplay");
    }
}

#[test]
fn a_python_crash_shows_its_values() {
    if has("python3") {
        let steps = "def step(size):\n    return [size][size]\n\n\nwrong = 7\nstep(wrong)\nprint(";
        let report = Program::ascending("py").with("print(", steps).gets("RE", &[]);
        assert_has(
            &report,
            "[size][size]\n         size = 7\n   8 | step(wrong)\n         wrong = 7\n",
        );
    }
}

#[test]
fn an_endless_loop_is_shown_its_line() {
    let java = Program::ascending("java")
        .with("int[] counts =", "while (length > 0) length |= 1;\nint[] counts =");
    for (tool, program, line) in [
        (
            "python3",
            Program::ascending("py").with("print(", "while True: pass\nprint("),
            "3 | while True",
        ),
        (
            "gcc",
            Program::ascending("c").with("printf", "for (volatile int i = 1; i;);\nprintf"),
            "11 | for",
        ),
        ("javac", java, "13 | while"),
    ] {
        if has(tool) {
            let report = program.gets("TLE", &["--time-limit", "0.4"]);
            assert_has(report.split_once("Clue: until it was stopped").unwrap().1, line);
        }
    }
}
