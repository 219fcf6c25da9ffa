//! Wording and layout.

use common::text::{Colour, Style, count, printable, table};

#[test]
fn text_from_outside_is_escaped_and_cut_short() {
    assert_eq!(printable("한글 \"a\\b\"\x1b\u{202e}\n", 99), r#"한글 "a\b"\u{1b}\u{202e}\n"#);
    assert_eq!([printable("abc", 3), printable("abcd", 3)], ["abc", "abc..."]);
}

#[test]
fn words_and_columns() {
    assert_eq!([0, 1, 11].map(|number| count(number, "cell")), ["0 cells", "1 cell", "11 cells"]);
    let rows = [["a", "bb"], ["ccc", ""]].map(|row| row.map(String::from));
    assert_eq!(table(&rows), ["  a  bb", "ccc"]);
    assert_eq!(Style::Coloured.paint(Colour::Red, 'R'), "\x1b[1;31mR\x1b[0m");
}

#[test]
fn hangul_takes_two_columns() {
    let rows = [["길이", "1"], ["7", "합"]].map(|row| row.map(String::from));
    assert_eq!(table(&rows), ["길이   1", "   7  합"]);
}
