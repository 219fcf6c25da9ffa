//! The reference: count upward, and look for "666" in the text. It uses std alone.

use std::sync::Mutex;

/// The doom numbers found so far, which all the cases share.
static FOUND: Mutex<Vec<u64>> = Mutex::new(Vec::new());

pub(super) fn nth(place: u64) -> u64 {
    scan_until(|found| found.get(place as usize - 1).copied())
}

pub(super) fn rank(number: u64) -> u64 {
    scan_until(|found| found.binary_search(&number).ok()) as u64 + 1
}

fn scan_until<T>(look_up: impl Fn(&[u64]) -> Option<T>) -> T {
    let mut found = FOUND.lock().expect("no thread panics with the list");
    loop {
        if let Some(answer) = look_up(&found) {
            return answer;
        }
        let mut number = found.last().map_or(1, |last| last + 1);
        while !number.to_string().contains("666") {
            number += 1;
        }
        found.push(number);
    }
}
