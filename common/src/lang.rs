//! English and Korean. Each sentence is written once in both, side by side, so that one which a
//! language lacks is a compile error.
//!
//! A Korean particle depends on the sound before it. So in a Korean sentence, a value that is filled
//! in is followed by a fixed word, by a particle that has one form, or by nothing.

use std::ffi::OsStr;
use std::fmt;
use std::str::FromStr;

use crate::InputError;

/// The language of what a learner reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// English.
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// The one that the last `--lang` among these arguments names.
    pub fn chosen_in(args: &[impl AsRef<OsStr>]) -> Option<Self> {
        let args: Vec<_> = args.iter().map(|arg| arg.as_ref().to_string_lossy()).collect();
        let options = args.split(|arg| arg == "--").next()?;
        options.iter().enumerate().rev().find_map(|(place, arg)| {
            match arg.strip_prefix("--lang")? {
                "" => options.get(place + 1)?.parse().ok(),
                rest => rest.strip_prefix('=')?.parse().ok(),
            }
        })
    }

    /// English, unless the system's language is Korean.
    pub fn of_system() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.split('-').next() == Some("ko") { Self::Ko } else { Self::En }
    }

    /// The option that chooses it.
    pub fn option(self) -> &'static str {
        self.pick("--lang=en", "--lang=ko")
    }

    /// One of two texts.
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}

impl FromStr for Lang {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        match text {
            "en" => Ok(Self::En),
            "ko" => Ok(Self::Ko),
            _ => {
                Err(crate::phrase!("--lang takes en or ko", "--lang에는 en 또는 ko를 써야 합니다"))
            }
        }
    }
}

/// Formats the English or the Korean sentence, as `words!(lang, "{n} left", "{n}개 남음")`.
#[macro_export]
macro_rules! words {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($en),
            $crate::Lang::Ko => format!($ko),
        }
    };
}

/// Formats both sentences into a [`Phrase`], for code that does not know which will be read.
#[macro_export]
macro_rules! phrase {
    ($en:literal, $ko:literal $(,)?) => {
        $crate::Phrase { en: format!($en), ko: format!($ko) }
    };
}

/// A fixed text in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    /// In English.
    pub en: &'static str,
    /// In Korean.
    pub ko: &'static str,
}

impl Text {
    /// The English and the Korean.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }

    /// The text in one language.
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.en, self.ko)
    }
}

/// A sentence in both languages. It can be an error, and then it prints in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// In English.
    pub en: String,
    /// In Korean.
    pub ko: String,
}

impl Phrase {
    /// Any error. What the system or a library says stays as it is.
    pub fn of(error: &anyhow::Error) -> Self {
        if let Some(error) = error.downcast_ref::<InputError>() {
            return error.with_its_place();
        }
        let as_it_is = || Self { en: format!("{error:#}"), ko: format!("{error:#}") };
        error.downcast_ref().cloned().unwrap_or_else(as_it_is)
    }

    /// The sentence in one language.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ko)
    }

    /// This error, and then the one that led to it.
    #[must_use]
    pub fn because(self, cause: impl Into<anyhow::Error>) -> Self {
        let cause = Self::of(&cause.into());
        Self { en: format!("{}: {}", self.en, cause.en), ko: format!("{}: {}", self.ko, cause.ko) }
    }

    /// This sentence, with some advice in brackets.
    #[must_use]
    pub fn with_hint(self, hint: Text) -> Self {
        Self { en: format!("{} ({})", self.en, hint.en), ko: format!("{} ({})", self.ko, hint.ko) }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.en)
    }
}

impl std::error::Error for Phrase {}
