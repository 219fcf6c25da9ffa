//! The reader, on a format of its own: a size, and then a grid of `#`, `.` and `A`.

use anyhow::Result;
use common::input::{self, Legend};
use common::{Positive, Walls};

fn read(text: &str) -> Result<Walls> {
    let legend = Legend { symbols: *b"#.A", hints: &[('4', "that is a digit")] };
    input::parse(text.as_bytes(), |reader| {
        let size = reader.size(3..=2000)?;
        Walls::read(reader, size, &legend, b'#', |_| Ok(()))
    })
}

#[test]
fn a_fault_is_named_with_its_place() {
    let height = "expected the height, a whole number from 3 to 2000";
    let width = "expected the width, a whole number from 3 to 2000";
    let hint = "(write numbers without thousands separators)";
    for (text, message) in [
        ("", format!("line 1: {height}, found the end of the input")),
        ("\n3", format!("line 2: {width}, found the end of the line")),
        ("3\u{a0} 2", format!("line 1, column 4: {width}, found \"2\"")),
        ("1,000 1,000", format!("line 1, column 1: {height}, found \"1\" {hint}")),
        ("1,100", format!("line 1, column 1: {height}, found \"1\"")),
        ("10,10,10", "line 1, column 7: expected the end of the line, found \"10\"".into()),
        ("3 3\r###\r#.#\r###\r", "line 1: expected LF or CRLF line ends, found a bare CR".into()),
        ("3 3\n###\n", "line 3: expected row 2 of 3, found the end of the input".into()),
        ("3 3\n###\n#", "line 3: row 2 has 1 cell, expected 3".into()),
        ("3 3\n###\n#...#", "line 3: row 2 has 5 cells, expected 3".into()),
        ("3 3\n###\n# .A#", "line 3: row 2 has 4 cells, expected 3".into()),
        ("3 3\n###\n#?.?#", "line 3, column 2: expected one of # . A, found '?'".into()),
        (
            "3 3\n###\n#4#",
            "line 3, column 2: expected one of # . A, found '4' (that is a digit)".into(),
        ),
        ("3 3\n###\n#\x1b#", "line 3, column 2: expected one of # . A, found '\\u{1b}'".into()),
        ("3 3\n# #\0#", "line 2, column 4: expected one of # . A, found '\\0'".into()),
        ("\u{a0}\n3 3\n#.#", "line 3, column 2: gap in the border: expected '#', found '.'".into()),
        ("3 3\n###\n# . a", "line 3, column 5: gap in the border: expected '#', found 'A'".into()),
        ("3 3\n###\n..#", "line 3, column 1: gap in the border: expected '#', found '.'".into()),
        (
            "3 3\n###\n#.#\n#.#",
            "line 4, column 2: gap in the border: expected '#', found '.'".into(),
        ),
        ("3 3\n###\n#.#\n###\n\n끝", "line 6: expected the end of the input, found \"끝\"".into()),
    ] {
        assert_eq!(read(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_stray_byte_is_not_a_separator() {
    let legend = Legend { symbols: *b"#", hints: &[] };
    let read =
        |reader: &mut input::Reader| reader.row(0, common::Size::new(1, 2), &legend).map(|_| ());
    let error = input::parse(&b"#\xa0#"[..], read).unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 2: expected one of #, found '\u{fffd}'");
}

#[test]
fn a_line_may_take_one_mebibyte() {
    let parse = |length: usize| format!("{}7", " ".repeat(length - 1)).parse::<Positive<9>>();
    assert_eq!(parse(1 << 20).unwrap().get(), 7);
    let message = format!("line 1: expected a line within 1 MiB, found \"{}...\"", " ".repeat(40));
    assert_eq!(parse((1 << 20) + 1).unwrap_err().to_string(), message);
}

#[test]
fn a_positive_number_keeps_to_its_range() {
    let made = [0, 1, 9, 10].map(|value| Positive::<9>::new(value).ok().map(|it| it.to_string()));
    assert_eq!(made, [None, Some("1".into()), Some("9".into()), None]);
    assert_eq!("\u{feff}9\r\n".parse::<Positive<9>>().unwrap(), Positive::MAX);
}
