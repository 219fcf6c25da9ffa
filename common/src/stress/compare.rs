//! Comparing values and lists, with a message that shows the first difference.

use std::fmt::Debug;

use anyhow::{Result, bail, ensure};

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
