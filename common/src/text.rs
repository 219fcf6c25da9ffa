//! Wording and layout for messages and explanations.

use std::fmt::Display;

/// The width that explanations keep to, unless one grid is wider.
pub const PAGE_WIDTH: usize = 100;

/// Makes someone's text safe for a terminal: escapes what is not printable, and cuts it short
/// after about `limit` bytes.
pub fn printable(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for symbol in text.chars() {
        if shown.len() >= limit {
            return shown + "...";
        }
        match symbol {
            '"' | '\'' | '\\' => shown.push(symbol),
            _ => shown.extend(symbol.escape_debug()),
        }
    }
    shown
}

/// A short, [`printable`] excerpt in quotation marks.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", printable(text, 40))
}

/// A number and its noun: `1 cell`, `2 cells`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// Lays rows out in right-aligned columns.
pub fn table<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    let width = |col: usize| rows.iter().map(|row| row[col].len()).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(width);
    let line = |row: &[String; N]| {
        let cells: Vec<_> =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// Whether output is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Text alone.
    Plain,
    /// With terminal colours.
    Coloured,
}

/// A terminal colour. The values are ANSI codes.
#[derive(Clone, Copy, Debug)]
pub enum Colour {
    /// For the red marble, and where things end.
    Red = 31,
    /// For starts and goals.
    Green = 32,
    /// For what is left undone.
    Yellow = 33,
    /// For the blue marble.
    Blue = 34,
}

impl Style {
    /// The text, in this colour if the style has colours.
    pub fn paint(self, colour: Colour, text: impl Display) -> String {
        match self {
            Self::Plain => text.to_string(),
            Self::Coloured => format!("\x1b[1;{}m{text}\x1b[0m", colour as u8),
        }
    }
}
