//! The reference: short strings are listed one by one, and longer ones are counted with the table
//! of counts for each leading digit. It uses std alone.

use std::sync::Mutex;

/// The longest strings that are listed.
const LISTED: usize = 5;

/// The tables so far, which all the cases share. Row `i` is for length `i + 1`.
static EXACT: Mutex<Vec<[u128; 10]>> = Mutex::new(Vec::new());
static REDUCED: Mutex<Vec<[u128; 10]>> = Mutex::new(Vec::new());

pub(super) fn count_exact(length: usize) -> u128 {
    count(length, &EXACT, |count| count)
}

pub(super) fn count_modulo(length: usize) -> u128 {
    count(length, &REDUCED, |count| count % 10_007)
}

fn count(length: usize, table: &Mutex<Vec<[u128; 10]>>, reduce: fn(u128) -> u128) -> u128 {
    if length <= LISTED {
        let strings = (0..10_u32.pow(length as u32)).map(|number| format!("{number:0length$}"));
        return reduce(strings.filter(|string| string.as_bytes().is_sorted()).count() as u128);
    }
    let mut rows = table.lock().expect("no thread panics with the table");
    while rows.len() < length {
        let row = rows.last().map_or([1; 10], |shorter| {
            std::array::from_fn(|leading| reduce(shorter[leading..].iter().sum()))
        });
        rows.push(row);
    }
    reduce(rows[length - 1].iter().sum())
}
