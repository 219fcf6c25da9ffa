//! Wrong solutions that `judge` can recognise.

use std::ops::RangeInclusive;

use crate::Text;

/// What to tell someone who has made a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    /// A name for scripts, which does not change with the wording.
    pub code: &'static str,
    /// What is wrong, in a few words that can follow "Likely mistake:".
    pub summary: Text,
    /// What to change, in a sentence or two.
    pub advice: Text,
}

/// One way of writing a wrong solution. Several ways may share their lesson.
pub struct Mistake {
    /// What is wrong.
    pub lesson: Lesson,
    /// What that solution does on an input.
    pub predict: Box<dyn Fn(&str) -> Prediction + Send + Sync>,
}

/// What a wrong solution does on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// It prints this.
    Prints(i64),
    /// It never ends.
    Hangs,
}

/// Storage, such as a queue, that is too small in some programs. Nobody can predict what such a
/// program prints, but it goes outside its array on just the inputs that need the most room.
#[derive(Clone, Copy)]
pub struct Capacity {
    /// What is wrong.
    pub lesson: Lesson,
    /// The least and the most room that a program may need on an input.
    pub needed: fn(&str) -> RangeInclusive<usize>,
}
