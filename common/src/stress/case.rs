//! Test cases, and the lists and generators that they come from.

use std::fs;
use std::io;
use std::path::Path;

use fastrand::Rng;

use crate::{Lang, input};

/// An input for a binary, with the problem's own options.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The options, without `--explain` and `--svg`.
    pub options: Vec<String>,
    /// The input, in any form that the binary accepts.
    pub input: String,
}

impl Case {
    /// A case with no options.
    pub fn new(input: String) -> Self {
        Self { options: Vec::new(), input }
    }

    /// A case whose input is one number.
    pub fn number(number: impl Into<u128>) -> Self {
        Self::new(format!("{}\n", number.into()))
    }

    /// The same case with one more word of options.
    #[must_use]
    pub fn with(mut self, word: impl ToString) -> Self {
        self.options.push(word.to_string());
        self
    }

    /// The language in which its outputs are checked. About half of all cases get each.
    pub fn lang(&self) -> Lang {
        let even_bytes = self.input.bytes().take(99).filter(|byte| byte % 2 == 0).count();
        [Lang::En, Lang::Ko][even_bytes % 2]
    }

    /// Reads a fixed case: `NAME.in`, and the options in `NAME.args` if that file exists.
    pub fn load(path: &Path) -> io::Result<Self> {
        Ok(Self { options: Self::options_beside(path)?, input: read_text(path)? })
    }

    /// The words in the `.args` file beside an input. There are none if that file is missing.
    pub fn options_beside(input: &Path) -> io::Result<Vec<String>> {
        let file = input.with_extension("args");
        let text = if file.exists() { read_text(&file)? } else { String::new() };
        Ok(text.split_whitespace().map(String::from).collect())
    }
}

fn read_text(path: &Path) -> io::Result<String> {
    io::read_to_string(input::decode(fs::File::open(path)?))
}

/// Inputs that are made on demand.
pub type Inputs = Box<dyn Iterator<Item = String>>;

/// How far `verify` goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Only to the judge's size, with no families.
    Quick,
    Default,
    /// It takes minutes.
    Deep,
}

/// How much of a case is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The answer alone, which is quick enough for millions of cases.
    Answer,
    /// The answer, the explanation and the picture.
    Everything,
    /// Only that the input, which has been damaged, is refused.
    Refusal,
}

/// A list of cases, numbered so that threads can share them out.
pub struct Family {
    /// What the cases have in common.
    pub name: String,
    pub len: u64,
    pub scope: Scope,
    /// Makes the case that has this number, from 0.
    pub case: Box<MakeCase>,
}

type MakeCase = dyn Fn(u64, &mut Rng) -> Case + Sync;

impl Family {
    /// Every case of some kind, each once. Only the answers are checked.
    pub fn exhaustive(name: &str, len: u64, case: impl Fn(u64) -> Case + Sync + 'static) -> Self {
        let case = Box::new(move |index, _: &mut Rng| case(index));
        Self { name: name.to_owned(), len, scope: Scope::Answer, case }
    }

    /// A case for each of these sizes or values. Everything is checked.
    pub fn for_each<T: Copy + Sync + 'static>(
        name: &str,
        values: impl IntoIterator<Item = T>,
        case: impl Fn(T, &mut Rng) -> Case + Sync + 'static,
    ) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let len = values.len() as u64;
        let case = Box::new(move |index, rng: &mut Rng| case(values[index as usize], rng));
        Self { name: name.to_owned(), len, scope: Scope::Everything, case }
    }
}

/// A source of random inputs or cases, aimed at one region where programs go wrong.
pub struct Generator<T> {
    /// The region.
    pub name: &'static str,
    /// Its share of the cases, compared with the other generators.
    pub weight: usize,
    /// Makes one. It never calls the solver, so a broken solver meets the same cases.
    pub make: fn(&mut Rng) -> T,
}
