//! Wording and layout for messages and explanations.

use std::fmt::Display;

/// The width that explanations keep to, unless one grid is wider.
pub const PAGE_WIDTH: usize = 100;

/// Makes someone's text safe for a terminal: escapes what cannot be seen, and cuts it short
/// after about `limit` bytes.
pub fn printable(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for symbol in text.chars() {
        if shown.len() >= limit {
            return shown + "...";
        }
        match symbol {
            '"' | '\'' | '\\' => shown.push(symbol),
            // Unicode counts the Hangul fillers and the empty Braille cell as printable.
            '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' => {
                shown.extend(symbol.escape_unicode());
            }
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

/// How many columns of a terminal our own text takes. A Hangul syllable takes two.
pub fn width(text: &str) -> usize {
    text.chars().map(|symbol| if ('가'..='힣').contains(&symbol) { 2 } else { 1 }).sum()
}

/// The spaces that make the text this many columns wide.
pub fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text)))
}

/// Lays rows out in right-aligned columns. A row may be shorter than the others.
pub fn table(rows: &[impl AsRef<[String]>]) -> Vec<String> {
    let mut widths = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.as_ref().len()), 0);
        for (widest, cell) in widths.iter_mut().zip(row.as_ref()) {
            *widest = width(cell).max(*widest);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let padded =
            row.as_ref().iter().zip(&widths).map(|(cell, &width)| padding(cell, width) + cell);
        lines.push(padded.collect::<Vec<_>>().join("  ").trim_end().to_owned());
    }
    lines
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
