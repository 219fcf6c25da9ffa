//! Someone's source file, and which parts of it are code.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::language::Language;
use crate::process::MEGABYTE;

#[derive(Clone)]
pub struct SourceFile {
    /// The name that its owner knows it by.
    pub name: String,
    pub language: Language,
    pub text: String,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self> {
        let language = Language::of(path)?;
        let cannot_read = || format!("cannot read {}", path.display());
        let metadata = path.metadata().with_context(cannot_read)?;
        ensure!(metadata.is_file(), "{}: it is not a plain file", cannot_read());
        ensure!(
            metadata.len() <= MEGABYTE,
            "{} is too large: a source file may have 1 MiB",
            path.display()
        );

        let mut bytes = Vec::new();
        let file = File::open(path).with_context(cannot_read)?;
        common::input::decode(file).read_to_end(&mut bytes).with_context(cannot_read)?;
        let text = String::from_utf8(bytes).unwrap_or_else(|it| spelled_in_ascii(it.as_bytes()));
        let name = path.file_name().unwrap_or_default().display().to_string();
        Ok(Self { name, language, text })
    }

    /// The line that has this number, from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The text with a space for each comment and each literal. Every line keeps its number.
    pub fn code(&self) -> String {
        let mut code = String::new();
        let mut rest = self.text.as_str();
        while let Some(symbol) = rest.chars().next() {
            if let Some(skipped) =
                skipped(self.language).iter().find(|it| rest.starts_with(it.open))
            {
                let after = skipped.rest_after(&rest[skipped.open.len()..]);
                code.push(' ');
                code.extend(rest[..rest.len() - after.len()].matches('\n'));
                rest = after;
            } else {
                code.push(symbol);
                rest = &rest[symbol.len_utf8()..];
            }
        }
        code
    }
}

/// Most compilers refuse a file in an old encoding such as CP949, even for one comment. With its
/// other bytes spelled like `_B0`, any of them takes it, and different words stay different.
fn spelled_in_ascii(source: &[u8]) -> String {
    let mut text = String::new();
    for &byte in source {
        if byte.is_ascii() {
            text.push(char::from(byte));
        } else {
            text += &format!("_{byte:X}");
        }
    }
    text
}

/// A kind of comment or literal.
struct Skipped {
    open: &'static str,
    close: &'static str,
    has_escapes: bool,
}

fn skipped(language: Language) -> &'static [Skipped] {
    const fn comment(open: &'static str, close: &'static str) -> Skipped {
        Skipped { open, close, has_escapes: false }
    }
    const fn literal(quote: &'static str) -> Skipped {
        Skipped { open: quote, close: quote, has_escapes: true }
    }
    const PYTHON: &[Skipped] =
        &[comment("#", "\n"), literal("\"\"\""), literal("'''"), literal("\""), literal("'")];
    const OTHERS: &[Skipped] = &[
        comment("//", "\n"),
        comment("/*", "*/"),
        literal("\"\"\""),
        literal("\""),
        literal("'"),
        literal("`"),
    ];
    if language == Language::Python { PYTHON } else { OTHERS }
}

impl Skipped {
    /// What follows the end of this comment or literal, given what follows its start.
    fn rest_after<'a>(&self, text: &'a str) -> &'a str {
        let mut symbols = text.chars();
        while !symbols.as_str().starts_with(self.close) {
            match symbols.next() {
                Some('\\') if self.has_escapes => {
                    symbols.next();
                }
                // A lone quote, as in C++'s 1'000, must not hide the rest of the file.
                Some('\n') if self.close == "'" => return symbols.as_str(),
                Some(_) => {}
                None => return "",
            }
        }
        &symbols.as_str()[self.close.len()..]
    }
}
