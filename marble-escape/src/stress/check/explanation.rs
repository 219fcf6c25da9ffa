//! Reads an explanation as a learner would, and checks each thing that it says.

use anyhow::{Context, Result, bail, ensure};
use common::stress::{numbers_in, same, same_lists};

use super::replay::{NAMES, Replay, Tilt};
use crate::textbook::{Cell, Marbles};

/// The solution's letters, from the line above the answer. Only one within the limit is a `Path:`.
pub(super) fn path(text: &str, is_within_limit: bool) -> Result<&str> {
    let line = text.lines().nth_back(1).unwrap_or_default();
    if is_within_limit {
        line.strip_prefix("Path: ").context("There is no \"Path:\" line above the answer.")
    } else {
        Ok(line)
    }
}

pub(super) fn check(replay: &Replay, text: &str) -> Result<()> {
    let paragraphs: Vec<_> = text.split("\n\n").collect();
    let [bands @ .., story, conclusion] = &paragraphs[..] else { bail!("It has too few parts.") };

    // With no solution, the explanation shows what each first tilt would do.
    let first_tilts: Vec<_> = (0..4).map(|way| replay.tilt(replay.start, way)).collect();
    let titled: Vec<_> = if replay.tilts.is_empty() {
        ensure!(!conclusion.contains("Path:"), "It has a path, but there is no solution.");
        first_tilts.iter().map(|tilt| (format!("if {}", tilt.name), tilt)).collect()
    } else {
        (1..)
            .zip(&replay.tilts)
            .map(|(number, tilt)| (format!("{number}. {}", tilt.name), tilt))
            .collect()
    };
    check_boards(replay, &titled, bands)?;
    check_story(replay, &titled, story)?;

    let (sentences, _answer) = conclusion.rsplit_once('\n').context("It has no conclusion.")?;
    same("The list of numbers in the conclusion", replay.summary(), numbers_in(sentences))
}

fn check_boards(replay: &Replay, tilts: &[(String, &Tilt)], mut bands: &[&str]) -> Result<()> {
    let mut frames = vec![("start", replay.start)];
    frames.extend(tilts.iter().map(|(title, tilt)| (title.as_str(), tilt.to)));
    let mut left_out = 0;
    if let [boards @ .., note] = bands
        && let [count] = numbers_in(note)[..]
        && note.starts_with("...")
    {
        ensure!(count > 0, "It says that no boards are left out.");
        (bands, left_out) = (boards, count as usize);
    }

    let mut shown = 0;
    for band in bands {
        let (titles, rows) = band.split_once('\n').context("A band of boards has no rows.")?;
        let count = titles.split("  ").filter(|title| !title.trim().is_empty()).count();
        let frames = frames.get(shown..shown + count).context("It shows too many boards.")?;
        for (title, marbles) in frames {
            // A board stands under its title.
            let left =
                titles.find(title).with_context(|| format!("No board is called {title}."))?;
            let width = replay.board.0[0].len();
            let rows =
                rows.lines().map(|row| row.get(left..left + width).unwrap_or(row).to_owned());
            same_lists(&format!("In the board \"{title}\", row"), draw(replay, *marbles), rows)?;
        }
        shown += count;
    }
    // Boards may be left out only for lack of room, and the start is always there.
    let lines: usize = bands.iter().map(|band| band.lines().count() + 1).sum();
    ensure!(left_out == 0 || lines > 70, "It leaves boards out, though it has room for them.");
    same("The count of boards, shown or left out", frames.len(), shown + left_out)
}

fn draw(replay: &Replay, marbles: Marbles) -> Vec<String> {
    let symbol = |cell: Cell| match replay.board.0[cell.0][cell.1] {
        fixed @ ('#' | 'O') => fixed,
        _ if cell == marbles.red => 'R',
        _ if cell == marbles.blue => 'B',
        _ => '.',
    };
    let cols = replay.board.0[0].len();
    (0..replay.board.0.len()).map(|row| (0..cols).map(|col| symbol((row, col))).collect()).collect()
}

/// Compares the facts of each sentence, in order: the numbers, and the words for things.
fn check_story(replay: &Replay, tilts: &[(String, &Tilt)], story: &str) -> Result<()> {
    let sentence = |(title, tilt): &(String, &Tilt)| {
        let red = roll(replay, tilt, tilt.from.red, tilt.to.red, "blue");
        let blue = roll(replay, tilt, tilt.from.blue, tilt.to.blue, "red");
        let loss = if replay.board.is_hole(tilt.to.blue) { "loses" } else { "" };
        facts(&format!("{title} red {red} blue {blue} {loss}"))
    };
    let mut expected = Vec::new();
    if tilts.len() <= 30 {
        expected.extend(tilts.iter().map(sentence));
    } else {
        expected.extend(tilts[..15].iter().map(sentence));
        expected.push(facts(&format!("{} left out", tilts.len() - 30)));
        expected.extend(tilts[tilts.len() - 15..].iter().map(sentence));
    }
    same_lists("In the description of the tilts, line", expected, story.lines().map(facts))
}

/// How far a marble rolls, and what stops it.
fn roll(replay: &Replay, tilt: &Tilt, from: Cell, to: Cell, other_marble: &str) -> String {
    let (down, right) = tilt.direction;
    let obstacle = if replay.board.is_hole(to) {
        "hole"
    } else if replay.board.0[to.0.wrapping_add_signed(down)][to.1.wrapping_add_signed(right)] == '#'
    {
        "wall"
    } else {
        other_marble
    };
    match from.0.abs_diff(to.0) + from.1.abs_diff(to.1) {
        0 => obstacle.to_owned(),
        distance => format!("{distance} {obstacle}"),
    }
}

fn facts(sentence: &str) -> String {
    const THINGS: [&str; 5] = ["red", "blue", "hole", "wall", "loses"];
    let sentence = sentence.to_lowercase();
    let words = sentence.split(|symbol: char| !symbol.is_alphanumeric());
    let is_fact =
        |word: &&str| word.parse::<u64>().is_ok() || THINGS.contains(word) || NAMES.contains(word);
    words.filter(is_fact).collect::<Vec<_>>().join(" ")
}
