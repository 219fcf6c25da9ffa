//! The languages, and how much more time and memory the real judge gives each.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use common::stress::Statement;

use crate::process::{Limits, MEGABYTE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(file: &Path) -> Result<Self> {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Ok(match &*extension {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => bail!(
                "{} is not a .c, .cpp, .cc, .cxx, .java, .py, .js or .rs file. Put any other \
                 program after --, as a command",
                file.display()
            ),
        })
    }

    pub fn is_c_or_cpp(self) -> bool {
        self == Self::C || self == Self::Cpp
    }
}

/// How a problem's limits grow for one way of running a program.
#[derive(Clone, Copy)]
pub struct Allowance {
    time_factor: u32,
    extra_seconds: u64,
    memory_factor: u64,
    extra_megabytes: u64,
}

impl Allowance {
    pub const NONE: Self =
        Self { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_megabytes: 0 };
    const SCRIPT: Self = Self { time_factor: 3, extra_seconds: 2, memory_factor: 2, ..Self::NONE };
    pub const PYPY: Self = Self { extra_megabytes: 128, ..Self::SCRIPT };
    pub const SANITIZED: Self = Self { memory_factor: 3, extra_megabytes: 256, ..Self::SCRIPT };

    pub fn of(language: Language) -> Self {
        match language {
            Language::C | Language::Cpp => Self::NONE,
            Language::Java => {
                Self { time_factor: 2, extra_seconds: 1, memory_factor: 2, extra_megabytes: 16 }
            }
            Language::Python => Self { extra_megabytes: 32, ..Self::SCRIPT },
            Language::JavaScript => Self::SCRIPT,
            Language::Rust => Self { extra_megabytes: 16, ..Self::NONE },
        }
    }

    pub fn applied_to(self, judge: &Statement) -> Limits {
        Limits {
            time: judge.time * self.time_factor + Duration::from_secs(self.extra_seconds),
            memory: (judge.megabytes * self.memory_factor + self.extra_megabytes) * MEGABYTE,
            output: MEGABYTE,
        }
    }
}
