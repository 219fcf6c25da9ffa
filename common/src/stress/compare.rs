//! Comparing values and lists, with a message that shows the first difference.

use std::fmt::Debug;

use anyhow::{Result, ensure};

/// Checks that the reference and the solver agree on `what`.
pub fn same<T: Debug + PartialEq>(what: &str, reference: T, solver: T) -> Result<()> {
    ensure!(
        reference == solver,
        "{what} is wrong.\nreference  {reference:?}\nsolver     {solver:?}"
    );
    Ok(())
}

/// Checks that two lists agree. `what` is the name of one item, and the items count from 1.
pub fn same_lists<T: Debug + PartialEq>(
    what: &str,
    reference: impl IntoIterator<Item = T>,
    solver: impl IntoIterator<Item = T>,
) -> Result<()> {
    let (mut reference, mut solver) = (reference.into_iter(), solver.into_iter());
    let mut number = 1_u64;
    loop {
        match (reference.next(), solver.next()) {
            (Some(expected), Some(got)) if expected == got => number += 1,
            (expected, got) => return same(&format!("{what} {number}"), expected, got),
        }
    }
}
