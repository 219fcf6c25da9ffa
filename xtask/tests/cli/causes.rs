//! `judge` finds faults that are planted in right programs, and names their true cause or none.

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
fn marble_escape_in_python() {
    let faults = [
        (
            "return -1",
            "return float('inf')",
            "WA",
            Some("the program prints \"inf\", which cannot be"),
        ),
        ("return tilts + 1", "pass", "WA", Some("the program printed \"-1\" on all")),
        ("print(fewest())", "fewest()", "WA", Some("the program prints nothing.")),
        (
            "print(fewest())",
            "if fewest() > 0: print(fewest())",
            "WA",
            Some("the program prints nothing on this"),
        ),
        ("print(fewest())", "print(board, fewest())", "WA", Some("the right answer is there")),
        (
            "rows, cols =",
            "input = open('in.txt').readline\nrows, cols =",
            "RE",
            Some("line 2 reads the file \"in.txt\""),
        ),
        ("seen.add(", "seen.append(", "RE", Some("line 30 stops with this error: AttributeError")),
        (
            "    return cell",
            "\u{a0}   return cell",
            "CE",
            Some("there are no-break or zero-width spaces on line 10."),
        ),
        ("def fewest():", "# a\u{a0}b\ndef fewest()", "CE", None),
        (
            "{(red, blue)}",
            "{(red % cols * cols + red // cols, blue % cols * cols + blue // cols)}",
            "WA",
            None,
        ),
    ];
    explains("python3", &Program::right("marble-escape", "py"), &faults);
}

#[test]
fn marble_escape_in_java() {
    let late = "if (hole < 0) break; if (at[2] == 10) queue.clear(); if (at[2] > 10) break;";
    let faults = [
        (
            "seen[red][blue] = true;",
            "seen[blue][red] = true;",
            "WA",
            Some("the start is marked as visited with"),
        ),
        ("if (at[2] == 10) break;", late, "WA", Some("the limit is tested too late")),
        ("new boolean[100][100]", "new boolean[80][80]", "RE", Some("line ")),
        (
            "(System.in);",
            "(System.in); try { in = new Scanner(new java.io.File(\"a.txt\")); } catch (Exception e) { e.printStackTrace(); return; }",
            "WA",
            Some("line 15 reads the file \"a.txt\""),
        ),
        ("return cell;", "return 1 + roll(cell, step);", "RE", Some("line 11 fills the stack")),
    ];
    explains("javac", &Program::right("marble-escape", "java"), &faults);
}

#[test]
fn marble_escape_in_cpp() {
    let faults = [
        ("tilts < 10", "tilts <= 10", "WA", Some("an 11th tilt is allowed")),
        (
            "seen[red][blue] = true",
            "for (bool& any : seen[red]) any = true",
            "WA",
            Some("the visited set holds only"),
        ),
        ("waiting[4096]", "waiting[242]", "RE", Some("the queue is too short")),
        ("seen[100][100]", "seen[80][100]", "RE", Some("line 25 goes outside an array")),
        ("* step > 0", "* step > 0 && step != cols", "WA", None),
        ("next < count", "next < count && next < 300", "WA", None),
    ];
    explains("g++", &Program::right("marble-escape", "cpp"), &faults);
}

#[test]
fn robot_cleaner_in_cpp() {
    let faults = [
        (
            "int main() {",
            "int lost() { room[0][0] = 1; }\nint main() { lost();",
            "RE",
            Some("line 8 has a function that should return"),
        ),
        ("heading + 3", "heading + 1", "WA", Some("the robot turns right")),
        (
            "cleaned += room[row][col] == DIRTY",
            "++cleaned",
            "WA",
            Some("the program prints \"3\", which cannot be"),
        ),
        ("!= WALL;", "!= WALL && moves < 3000;", "WA", None),
        // A crash after 1,000 moves is not Python's recursion limit.
        ("int gear = -1;", "int gear = -1; if (moves == 1000) return 3;", "RE", None),
    ];
    explains("g++", &Program::right("robot-cleaner", "cpp"), &faults);
}

#[test]
fn ascending_numbers_in_c() {
    let faults = [
        ("#ifndef", "#ifdef", "WA", Some("line 5 reads the file \"input.txt\"")),
        ("row <= length", "row <= length - (length == 613)", "WA", None),
        (
            "(counts[digit] + counts[digit - 1]) % 10007;\n    printf(\"%d\", counts[9]",
            "(unsigned)counts[digit] + counts[digit - 1];\n    printf(\"%d\", counts[9] % 10007",
            "WA",
            Some("the counts overflow 32 bits"),
        ),
        ("counts[9]);", "counts[9] + getpid() % 3);", "WA", Some("the output varies")),
        (
            "counts[9]);",
            "counts[9]); return 1;",
            "RE",
            Some("the answer is right, but the program ends with exit code 1"),
        ),
    ];
    explains("gcc", &Program::ascending("c").with("int length,", "int length = 0,"), &faults);
}

#[test]
fn ascending_numbers_in_python() {
    let deep = "def depth(n):\n    return n and depth(n - 1)\n\n\ndepth(1000)\nprint(";
    let faults = [
        ("int(input())", "(3 or open('in.txt'))", "WA", Some("the program printed \"220\" on all")),
        ("input()", "input('N: ')", "WA", Some("the program prints the extra text \"N:\"")),
        (" % 10007", "", "WA", Some("the program prints \"11440\", which cannot be")),
        ("% 10007", "% 10007 / 1", "WA", Some("the value is right, but it is printed as 10.0")),
        ("print(", deep, "RE", Some("line 4 goes past Python's recursion limit")),
    ];
    explains("python3", &Program::ascending("py"), &faults);
}

#[test]
fn doom_number_in_cpp() {
    let faults = [
        ("is_doomed(thousand) ? 1000 : ", "", "WA", None),
        ("+ left - 1", "+ left", "WA", Some("the program prints \"667\", which cannot be")),
    ];
    explains("g++", &Program::right("doom-number", "cpp"), &faults);
}
