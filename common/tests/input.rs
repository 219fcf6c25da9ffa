//! The reader, on a format of its own: a size, and then a grid of `#`, `.` and `A`.

use std::io::{self, Read};

use common::input::{self, Legend};
use common::stress::Rng;
use common::testing::seeded;
use common::{InputError, Point, Positive, Size, Text, Walls};

fn read(source: impl Read) -> Result<Walls, InputError> {
    let legend = Legend {
        symbols: *b"#.A",
        hints: const { &[('4', Text::new("that is a digit", "숫자입니다"))] },
    };
    input::parse(source, |reader| {
        let size = reader.size(3..=2000)?;
        reader.walls(size, &legend, b'#', |_| Ok(()))
    })
}

#[track_caller]
fn refuses(text: impl AsRef<[u8]>, message: &str) {
    assert_eq!(read(text.as_ref()).unwrap_err().to_string(), message);
}

#[test]
fn a_wrong_number_is_named_with_its_place() {
    let height = "expected the height, a whole number from 3 to 2000";
    let width = "expected the width, a whole number from 3 to 2000";
    let hint = "(write numbers without thousands separators)";
    refuses("", &format!("line 1: {height}, found the end of the input"));
    refuses("\n3", &format!("line 2: {width}, found the end of the line"));
    refuses("3\u{a0} 2", &format!("line 1, column 4: {width}, found \"2\""));
    refuses("1,000 1,000", &format!("line 1, column 1: {height}, found \"1\" {hint}"));
    refuses("10,10,10", "line 1, column 7: expected the end of the line, found \"10\"");
    refuses("3\u{200b}4", &format!("line 1: {width}, found the end of the line"));
}

#[test]
fn a_wrong_row_is_named_with_its_place() {
    let symbols = "expected one of # . A, found";
    let gap = "the border has a gap: expected '#', found";
    refuses("3 3\n###\n", "line 3: expected row 2 of 3, found the end of the input");
    refuses("3 3\n###\n#", "line 3: row 2 has 1 cell, expected 3");
    refuses("3 3\n###\n#...#", "line 3: row 2 has 5 cells, expected 3");
    refuses("3 3\n###\n# .A#", "line 3: row 2 has 4 cells, expected 3");
    refuses("3 3\n###\n#, .A #", "line 3: row 2 has 4 cells, expected 3");
    refuses("3 3\n###\n#?.?#", &format!("line 3, column 2: {symbols} '?'"));
    refuses("3 3\n###\n#4#", &format!("line 3, column 2: {symbols} '4' (that is a digit)"));
    refuses("3 3\n###\n#\x1b#", &format!("line 3, column 2: {symbols} '\\u{{1b}}'"));
    refuses("3 3\n###\n#\u{3164}#", &format!("line 3, column 2: {symbols} '\\u{{3164}}'"));
    refuses("3 3\n# #\0#", &format!("line 2, column 4: {symbols} '\\0'"));
    refuses("\u{a0}\n3 3\n#.#", &format!("line 3, column 2: {gap} '.'"));
    refuses("3 3\n###\n# . a", &format!("line 3, column 5: {gap} 'A'"));
    refuses("3 3\n###\n..#", &format!("line 3, column 1: {gap} '.'"));
    refuses("3 3\n###\n#.#\n#.#", &format!("line 4, column 2: {gap} '.'"));
    refuses("3 3\n###\n#.#\n###\n\n끝", "line 6: expected the end of the input, found \"끝\"");
}

#[test]
fn how_a_file_was_saved_is_named_as_the_cause() {
    let save = "(save the file as UTF-8)";
    refuses("3 3\r###\r#.#\r###\r", "line 1: expected LF or CRLF line ends, found a bare CR");
    refuses(
        b"3 3\n#\xa0#\xa0#",
        &format!("line 2, column 2: expected UTF-8 text, found the byte 0xA0 {save}"),
    );
    refuses(
        b"\xbf\xb9\xc1\xa6\n",
        &format!("line 1, column 1: expected UTF-8 text, found the byte 0xBF {save}"),
    );
    for text in ["３ 3", "3 3\n＃##"] {
        assert!(read(text.as_bytes()).unwrap_err().message().contains("full-width"));
    }
}

#[test]
fn an_error_gives_its_parts() {
    let error = read(&b"3 3\n###\n#?#"[..]).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(3), Some(2)));
    assert_eq!(error.message(), "expected one of # . A, found '?'");
    assert_eq!(Positive::<9>::new(0).unwrap_err().line(), None);
}

#[test]
fn a_line_may_take_one_mebibyte() {
    let parse = |length: usize| format!("{}7", " ".repeat(length - 1)).parse::<Positive<9>>();
    assert_eq!(parse(1 << 20).unwrap().get(), 7);
    let message = format!("line 1: expected a line within 1 MiB, found \"{}...\"", " ".repeat(40));
    assert_eq!(parse((1 << 20) + 1).unwrap_err().to_string(), message);
    assert!("가".repeat(1 << 20).parse::<Positive<9>>().unwrap_err().message().contains("1 MiB"));
}

#[test]
fn a_positive_number_keeps_to_its_range() {
    let made = [0, 1, 9, 10].map(|value| Positive::<9>::new(value).ok().map(|it| it.to_string()));
    assert_eq!(made, [None, Some("1".into()), Some("9".into()), None]);
    assert_eq!("\u{feff}9\r\n".parse::<Positive<9>>().unwrap(), Positive::MAX);
    assert_eq!("\u{200b}9\u{200b}9\u{200b}".parse::<Positive<99>>().unwrap(), Positive::MAX);
}

/// A source that gives only so many bytes at a time, as a pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// Up to `most` of these characters.
fn some_of(symbols: &str, most: usize, rng: &mut Rng) -> String {
    let symbols: Vec<_> = symbols.chars().collect();
    (0..rng.usize(..=most)).map(|_| symbols[rng.usize(..symbols.len())]).collect()
}

#[test]
fn walls_read_as_written() {
    for mut rng in seeded() {
        let (rows, cols, pattern) = (rng.usize(3..6), rng.usize(3..400), rng.u128(..));
        let gap = some_of(" ,;\t\u{a0}\u{200b}", 4, &mut rng);
        let margin = some_of(" ,", 2, &mut rng);
        let size = Size::new(rows, cols);
        let is_wall = |point: Point| pattern >> ((point.row * cols + point.col) % 127) & 1 == 1;
        let is_floor = |point| size.surrounds(point) && !is_wall(point);
        let mut text = format!("{rows} {cols}\n");
        for row in 0..rows {
            let symbol = |col| if is_floor(Point::new(row, col)) { "." } else { "#" };
            let cells: Vec<_> = (0..cols).map(symbol).collect();
            text += &format!("{margin}{}{margin}\n", cells.join(&gap));
        }

        let walls = read(Trickle(text.as_bytes(), rng.usize(1..5000))).unwrap();
        assert_eq!(walls, Walls::from_fn(size, is_wall), "{text}");
        assert_eq!(walls.floor_count(), text.matches('.').count());
        assert!(Size::new(7, 500).points().all(|at| walls.is_floor(at) == is_floor(at)));
    }
}

/// The short cut for evenly spaced rows must not accept a row that is wrong.
#[test]
fn a_row_is_accepted_only_if_it_has_the_right_cells() {
    for mut rng in seeded() {
        let middle = some_of(" ,.x", 9, &mut rng);
        let is_right = middle.replace([' ', ','], "") == "..";
        let text = format!("3 4\n####\n#{middle}#\n####");
        assert_eq!(read(text.as_bytes()).is_ok(), is_right, "{middle}");
    }
}

#[test]
fn a_grid_needs_no_border_and_may_be_one_cell_wide() {
    let read = |text: &str| {
        let grid = input::parse(text.as_bytes(), |reader| {
            let size = reader.size(1..=9)?;
            reader.grid(size, &Legend { symbols: *b"01", hints: &[] })
        });
        grid.map_or_else(|error| error.to_string(), |grid| grid.to_string())
    };
    assert_eq!(read("2 3\n101\n0, 0, 1"), "101\n001\n");
    assert_eq!(read("2 1\n1\n 0 "), "1\n0\n");
    assert_eq!(read("1 1\n10"), "line 2: row 1 has 2 cells, expected 1");
}
