//! What a driver notes while it watches one run of a program.
//!
//! It writes to the file that `FOUR_CLASSICS_NOTES` names. About 40 times a second it adds `at 12`,
//! for the user's line that is running. After a crash it may add `value 12 name text` for each name
//! on the lines that led there.

/// What a name on one line of the source held.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub line: usize,
    pub name: String,
    pub text: String,
}

#[derive(Default)]
pub struct Watch {
    /// The line that was running at each look.
    pub samples: Vec<usize>,
    pub values: Vec<Value>,
}

impl Watch {
    pub(super) fn read(notes: &str) -> Self {
        let mut watch = Self::default();
        // The program may have been stopped in the middle of the last line.
        for note in notes.rsplit_once('\n').unwrap_or_default().0.lines() {
            let words: Vec<_> = note.splitn(4, ' ').collect();
            match (&words[..], words.get(1).and_then(|line| line.parse().ok())) {
                (["at", _], Some(line)) => watch.samples.push(line),
                (&["value", _, name, text], Some(line)) => {
                    watch.values.push(Value { line, name: name.into(), text: text.into() });
                }
                _ => {}
            }
        }
        watch
    }
}
