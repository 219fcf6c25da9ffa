//! The forms in which people save an input, and the way back to the judge's format.
//!
//! The references read only the judge's format. This is their way to it, so it shares nothing with
//! the solvers' reader, and it trusts its input.

use fastrand::Rng;

/// How the judge writes a grid problem's input.
pub struct Layout {
    /// How many lines of numbers stand above the grid.
    pub header_lines: usize,
    /// What stands between two cells.
    pub gap: &'static str,
}

impl Layout {
    /// The input in the judge's format, however it was saved.
    pub fn tidy(&self, input: &str) -> String {
        self.rewrite(input, self.gap, "\n")
    }

    /// The input as someone might have saved it.
    pub fn untidy(&self, input: &str, rng: &mut Rng) -> String {
        const GAPS: [&str; 9] = ["", " ", "\t", ",", ";", ", ", "  ", " , ", "\u{a0}"];
        const LINE_ENDS: [&str; 6] = ["\n", "\r\n", " \n ", ",\n", "\n\n", "\u{200b}\n"];
        let gap = GAPS[rng.usize(..GAPS.len())];
        let line_end = LINE_ENDS[rng.usize(..LINE_ENDS.len())];
        let text = self.rewrite(input, gap, line_end);
        match rng.u32(..6) {
            0 => text.to_lowercase(),
            1 => text.trim_end().to_owned(),
            2 => format!("\u{feff}{text}"),
            _ => text,
        }
    }

    fn rewrite(&self, input: &str, gap: &str, line_end: &str) -> String {
        let mut lines = input.lines().filter(|line| line.bytes().any(is_symbol));
        let mut text = String::with_capacity(input.len());
        for line in lines.by_ref().take(self.header_lines) {
            text += &tidy_numbers(line);
            text += line_end;
        }
        for line in lines {
            for symbol in line.bytes().filter(|&byte| is_symbol(byte)) {
                text.push(char::from(symbol.to_ascii_uppercase()));
                text += gap;
            }
            text.truncate(text.len() - gap.len());
            text += line_end;
        }
        text
    }
}

/// The one number of an input, however it was saved.
///
/// # Panics
///
/// Panics if the input has no number.
pub fn tidy_number(input: &str) -> u128 {
    tidy_numbers(input).parse().expect("the input is one number")
}

/// All the numbers of a text, with one space between them.
pub fn tidy_numbers(text: &str) -> String {
    let words = text.split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol));
    let numbers = words.map(|word| word.replace(|it: char| !it.is_ascii_digit() && it != '-', ""));
    numbers.filter(|number| !number.is_empty()).collect::<Vec<_>>().join(" ")
}

fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_graphic() && byte != b',' && byte != b';'
}
