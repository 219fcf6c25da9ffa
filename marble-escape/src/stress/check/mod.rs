//! Holds the answer, the explanation and the picture to the textbook solution.

mod explanation;
mod picture;
mod replay;

use anyhow::Result;
use common::stress::{Coverage, Options, Scope, Subject, same};

use super::notation::LAYOUT;
use crate::textbook::{self, Board, DIRECTIONS, Marbles};
use replay::Replay;

pub(super) fn check(subject: &Subject) -> Result<Coverage> {
    let got = subject.answer()?;
    let mut options = Options::of(subject.case);
    let limit = match options.value("--max-tilts") {
        None => 10,
        Some("unlimited") => usize::MAX,
        Some(number) => number.parse()?,
    };
    options.end()?;

    let (board, start) = textbook::read(&LAYOUT.tidy(&subject.case.input));
    let (rows, cols) = (board.0.len(), board.0[0].len());
    let tilts = fewest_tilts(&board, start, limit);
    let answer = answer(tilts);
    same("The answer", &answer, &got)?;

    if subject.scope == Scope::Everything {
        let shortest = tilts.or_else(|| fewest_tilts(&board, start, usize::MAX));
        let mut replay = Replay::new(board, start, limit);
        // A board is never cut at the side, and neither is the line with the path.
        let width = 100.max(cols).max("Path: ".len() + shortest.unwrap_or(0));
        subject.check_explanation(&answer, width, |text| {
            if let Some(shortest) = shortest {
                replay.follow(explanation::path(text, shortest <= limit)?, shortest)?;
            }
            explanation::check(&replay, text)
        })?;
        subject.check_picture(rows, cols, |drawing| picture::check(&replay, drawing))?;
    }
    let tilts = tilts.unwrap_or(0) as u128;
    Ok(vec![("height", rows as u128), ("width", cols as u128), ("answer", tilts)])
}

/// The textbook's answer. A hole with walls all round needs no search, and that lets us check
/// boards which have more positions than the textbook could go through.
fn fewest_tilts(board: &Board, start: Marbles, limit: usize) -> Option<usize> {
    let (row, col) = board.find('O');
    let is_wall = |(down, right)| {
        board.0[row.wrapping_add_signed(down)][col.wrapping_add_signed(right)] == '#'
    };
    if DIRECTIONS.into_iter().all(is_wall) {
        return None;
    }
    textbook::fewest_tilts(board, start, limit)
}

pub(super) fn answer(tilts: Option<usize>) -> String {
    match tilts {
        Some(tilts) => tilts.to_string(),
        None => "-1".to_owned(),
    }
}
