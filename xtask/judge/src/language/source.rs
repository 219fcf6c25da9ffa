//! Someone's source file, and which parts of it are code.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use common::phrase;

use super::Language;
use crate::run::MEGABYTE;

#[derive(Clone)]
pub struct Source {
    /// The name that its owner knows it by.
    pub name: String,
    pub language: &'static Language,
    pub text: String,
}

/// What a language does not read as code.
pub(super) struct Syntax {
    /// What opens each kind of comment, and what closes it.
    pub comments: &'static [(&'static str, &'static str)],
    /// What opens and closes each kind of literal, the longest first.
    pub quotes: &'static [&'static str],
    /// The spaces besides the ordinary one that it accepts in code.
    pub spaces: &'static [char],
}

impl Syntax {
    pub const LIKE_C: Self = Self {
        comments: &[("//", "\n"), ("/*", "*/")],
        quotes: &["\"\"\"", "\"", "'", "`"],
        spaces: &[],
    };
}

/// A comment or a literal.
struct Skipped {
    whole: Range<usize>,
    /// What is between the quotes of a literal.
    contents: Option<Range<usize>>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let (shown, extensions) = (path.display(), Language::list());
        let language = Language::of(path).ok_or_else(|| phrase!("{shown} does not end in one of {extensions}. Put any other program after --",
            "{shown} 파일의 확장자가 {extensions} 중에 없습니다. 다른 프로그램은 -- 뒤에 명령으로 적어 주세요"))?;
        let cannot_read = |error| {
            phrase!("cannot read {shown}: {error}", "{shown} 파일을 읽을 수 없습니다: {error}")
        };
        let metadata = path.metadata().map_err(cannot_read)?;
        ensure!(
            metadata.is_file(),
            phrase!(
                "cannot read {shown}: it is not a plain file",
                "일반 파일이 아니어서 읽을 수 없습니다: {shown}"
            )
        );
        ensure!(
            metadata.len() <= MEGABYTE,
            phrase!(
                "{shown} is too large: a source file may have 1 MiB",
                "{shown} 파일이 너무 큽니다. 소스 파일은 1 MiB까지입니다"
            )
        );

        let mut bytes = Vec::new();
        let file = File::open(path).map_err(cannot_read)?;
        common::input::decode(file).read_to_end(&mut bytes).map_err(cannot_read)?;
        let text = String::from_utf8(bytes).unwrap_or_else(|it| spelled_in_ascii(it.as_bytes()));
        let name = path.file_name().unwrap_or_default().display().to_string();
        Ok(Self { name, language, text })
    }

    /// A right program in the same language, which prints 1.
    pub fn tiny(&self) -> Self {
        let name = format!("tiny.{}", self.language.extensions[0]);
        Self { name, language: self.language, text: self.language.tiny_program.to_owned() }
    }

    /// The line that has this number, from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The text with a space for each comment and each literal. Every line keeps its number.
    pub fn code(&self) -> String {
        let mut code = String::new();
        let mut copied = 0;
        for Skipped { whole, .. } in self.skipped() {
            code += &self.text[copied..whole.start];
            code.push(' ');
            copied = whole.end;
            code.extend(self.text[whole].matches('\n'));
        }
        code + &self.text[copied..]
    }

    /// If a line is just a closing brace, the line of its opening one. Otherwise the same line.
    pub fn opening_of(&self, number: usize) -> usize {
        if self.line(number).is_none_or(|line| line.trim() != "}") {
            return number;
        }
        let mut open = Vec::new();
        for (current, line) in (1..number).zip(self.code().lines()) {
            for symbol in line.chars() {
                match symbol {
                    '{' => open.push(current),
                    '}' => _ = open.pop(),
                    _ => {}
                }
            }
        }
        open.pop().unwrap_or(number)
    }

    /// Where the contents of each literal are, with the number of its line.
    pub fn literals(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let (mut line, mut counted) = (1, 0);
        self.skipped().into_iter().filter_map(|skipped| skipped.contents).map(move |contents| {
            line += self.text[counted..contents.start].matches('\n').count();
            counted = contents.start;
            (line, contents)
        })
    }

    /// The numbers of the lines whose code has a space that the language does not accept.
    pub fn lines_with_odd_spaces(&self) -> Vec<usize> {
        const ODD: &str = "\u{a0}\u{200b}\u{200c}\u{200d}\u{202f}\u{2060}\u{3000}\u{feff}";
        let is_odd =
            |symbol| ODD.contains(symbol) && !self.language.syntax.spaces.contains(&symbol);
        let code = self.code();
        (1..).zip(code.lines()).filter(|(_, line)| line.contains(is_odd)).map(|it| it.0).collect()
    }

    fn skipped(&self) -> Vec<Skipped> {
        let Syntax { comments, quotes, .. } = self.language.syntax;
        let mut skipped = Vec::new();
        let mut start = 0;
        while let Some(symbol) = self.text[start..].chars().next() {
            let rest = &self.text[start..];
            if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
                let length = rest[open.len()..].find(close).map(|it| open.len() + it + close.len());
                let whole = start..start + length.unwrap_or(rest.len());
                start = whole.end;
                skipped.push(Skipped { whole, contents: None });
            } else if let Some(quote) = quotes.iter().find(|&quote| rest.starts_with(quote))
                && let Some(length) = literal_length(&rest[quote.len()..], quote)
            {
                let contents = start + quote.len()..start + quote.len() + length;
                let whole = start..contents.end + quote.len();
                start = whole.end;
                skipped.push(Skipped { whole, contents: Some(contents) });
            } else {
                start += symbol.len_utf8();
            }
        }
        skipped
    }
}

/// The bytes before the closing quote. A lone quote, as in C++'s 1'000, has none on its line.
fn literal_length(text: &str, quote: &str) -> Option<usize> {
    let mut symbols = text.chars();
    while !symbols.as_str().starts_with(quote) {
        match symbols.next()? {
            '\\' => _ = symbols.next(),
            '\n' if quote == "'" || quote == "\"" => return None,
            _ => {}
        }
    }
    Some(text.len() - symbols.as_str().len())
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
