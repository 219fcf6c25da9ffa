//! The forms in which people save an input, and the way back to the judge's format.
//!
//! The references read only the judge's format. This is their way to it, so it shares nothing with
//! the solvers' reader, and it trusts its input.

use fastrand::Rng;

/// What people put between two cells. Two numbers always have something between them.
const GAPS: &[&str] = &["", " ", "\t", ",", ";", ", ", "  ", " , ", "\u{a0}", " \u{200b}"];
const LINE_ENDS: &[&str] = &[
    "\n",
    "\r\n",
    " \n  ",
    "\t\r\n",
    ",,\n,,,\n",
    "\n\n",
    "\u{a0}\n\u{a0}\n",
    "\u{200b}\n\u{200b}\n",
];

/// How the judge writes an input.
#[derive(Clone, Copy)]
pub struct Layout {
    /// How many lines of numbers stand above the grid.
    pub header_lines: usize,
    /// What stands between two cells.
    pub gap: &'static str,
}

impl Layout {
    /// An input that is one line of numbers, with no grid.
    pub const ONE_LINE: Self = Self { header_lines: 1, gap: "" };

    /// The input in the judge's format, however it was saved.
    pub fn tidy(&self, input: &str) -> String {
        self.rewrite(input, self.gap, "\n")
    }

    /// The input as someone might have saved it.
    pub fn untidy(&self, input: &str, rng: &mut Rng) -> String {
        let gap = GAPS[rng.usize(..GAPS.len())];
        let line_end = LINE_ENDS[rng.usize(..LINE_ENDS.len())];
        let text = self.rewrite(input, gap, line_end);
        match rng.u32(..8) {
            0 => text.to_lowercase(),
            1 => text.trim_end().to_owned(),
            2 => format!("\u{feff}{text}"),
            3 => format!("{line_end}{text}"),
            4 => text.replacen(line_end, "\r\n", 1),
            _ => text,
        }
    }

    /// The input with junk in one line, so that no reader may accept it. The junk takes the place of
    /// one character, or of each character that is the same as that one.
    pub fn damaged(&self, input: &str, rng: &mut Rng) -> String {
        let text = self.rewrite(input, GAPS[rng.usize(..GAPS.len())], "\n");
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let number = rng.usize(..lines.len());
        let line = &mut lines[number];
        let (place, old) =
            rng.choice(Vec::from_iter(line.char_indices())).expect("it is not blank");

        // In a row, even a known symbol is junk in place of a gap, because it is one cell too many.
        let is_between_cells = number >= self.header_lines && !is_symbol(line.as_bytes()[place]);
        let junk = loop {
            let junk = char::from(rng.u8(..128));
            let is_gap = junk.is_whitespace() || ",;".contains(junk);
            let may_have_meaning = junk.is_ascii_alphanumeric() || "#.+-".contains(junk);
            if !is_gap && (is_between_cells || !may_have_meaning) {
                break junk.to_string();
            }
        };
        if rng.bool() {
            line.replace_range(place..place + old.len_utf8(), &junk);
        } else {
            *line = line.replace(old, &junk);
        }
        lines.join("\n") + "\n"
    }

    fn rewrite(&self, input: &str, gap: &str, line_end: &str) -> String {
        let mut lines = input.lines().filter(|line| line.bytes().any(is_symbol));
        let mut text = String::with_capacity(input.len());
        for line in lines.by_ref().take(self.header_lines) {
            text += &numbers(line).join(if gap.is_empty() { " " } else { gap });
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
pub fn tidy_number(input: &str) -> u128 {
    numbers(input).join(" ").parse().expect("the input is one number")
}

fn numbers(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol));
    let numbers = words.map(|word| word.replace(|it: char| !it.is_ascii_digit() && it != '-', ""));
    numbers.filter(|number| !number.is_empty()).collect()
}

fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_graphic() && byte != b',' && byte != b';'
}
