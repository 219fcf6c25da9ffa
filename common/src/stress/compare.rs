//! Comparing values, lists and texts, with a message that shows the first difference.

use std::fmt::Debug;

use anyhow::{Context, Result, bail, ensure};

/// Checks that the reference and the solver agree on `what`.
///
/// # Errors
///
/// Fails with both values.
pub fn same<T: Debug + PartialEq>(what: &str, reference: T, solver: T) -> Result<()> {
    ensure!(
        reference == solver,
        "{what} is wrong.\nreference  {reference:?}\nsolver     {solver:?}"
    );
    Ok(())
}

/// Checks that two lists agree. `what` is the name of one item.
///
/// # Errors
///
/// Fails with the first place where they differ, counted from 1.
pub fn same_lists<T: Debug + PartialEq>(
    what: &str,
    reference: impl IntoIterator<Item = T>,
    solver: impl IntoIterator<Item = T>,
) -> Result<()> {
    let (mut reference, mut solver) = (reference.into_iter(), solver.into_iter());
    for number in 1_u64.. {
        match (reference.next(), solver.next()) {
            (None, None) => break,
            (expected, got) if expected == got => {}
            (expected, got) => {
                let show = |item: Option<T>| item.map_or("(none)".into(), |it| format!("{it:?}"));
                let (expected, got) = (show(expected), show(got));
                bail!("{what} {number} is wrong.\nreference  {expected}\nsolver     {got}");
            }
        }
    }
    Ok(())
}

/// The whole numbers in a text. Checking these, and not its words, lets a sentence be reworded.
pub fn numbers_in(text: &str) -> Vec<u128> {
    let runs = text.split(|symbol: char| !symbol.is_ascii_digit());
    runs.filter_map(|digits| digits.parse().ok()).collect()
}

/// The parts of a text between its blank lines.
///
/// # Errors
///
/// Fails unless there are `N` of them.
pub fn paragraphs<const N: usize>(text: &str) -> Result<[&str; N]> {
    let parts: Vec<_> = text.split("\n\n").collect();
    let found = parts.len();
    parts.try_into().ok().with_context(|| format!("The text has {found} paragraphs, not {N}."))
}
