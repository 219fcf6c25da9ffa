//! What a character means in an input.

use crate::Text;

/// The separators that people type. Rows with only these are read quickly.
pub(super) const PLAIN_SEPARATORS: [u8; 4] = *b" \t,;";

/// Whether the character may stand between numbers or cells.
pub(super) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';') || (symbol.is_whitespace() && symbol != '\r')
}

/// Text that is copied from a blog has these. Nobody can see them, so they are skipped: they do not
/// even split a number.
pub(super) fn has_no_width(symbol: char) -> bool {
    matches!(symbol, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

/// Whether the character is part of a number or a cell.
pub(super) fn has_meaning(symbol: char) -> bool {
    !is_separator(symbol) && !has_no_width(symbol)
}

/// A Korean keyboard can type `３`, which looks like `3` but is another character.
pub(super) fn is_full_width(symbol: char) -> bool {
    ('！'..='～').contains(&symbol)
}

/// What to say about a character that [`is_full_width`].
pub(super) const FULL_WIDTH_ADVICE: Text = Text::new(
    "that is a full-width character, so type it again in half-width mode",
    "전각 문자입니다. 반각으로 다시 입력해 주세요",
);
