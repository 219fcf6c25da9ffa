//! How each language is built and run, and how much more time and memory it gets.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use common::stress::Judge;

use crate::process::{Limits, MEGABYTE};

/// Commands are words with single spaces between, run in the folder that holds the source. The
/// first word may set a variable. `{source}` is the source's file name, `{class}` Java's main
/// class, and `{mb}` the memory limit.
pub struct Language {
    pub extensions: &'static [&'static str],
    /// Tried in order until one succeeds.
    pub compile: &'static [&'static str],
    pub run: &'static str,
    pub allowance: Allowance,
    pub can_sanitize: bool,
}

/// Static programs start in half the time, but not every system can link them. C++17 comes before
/// C++20, which dropped reading into a `char*`.
const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["c"],
        compile: &[
            "gcc -O2 -std=gnu11 -DONLINE_JUDGE -o main {source} -lm -static",
            "gcc -O2 -std=gnu11 -DONLINE_JUDGE -o main {source} -lm",
        ],
        run: "./main",
        allowance: Allowance::NONE,
        can_sanitize: true,
    },
    Language {
        extensions: &["cpp", "cc"],
        compile: &[
            "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -o main {source} -static",
            "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -o main {source}",
            "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o main {source}",
        ],
        run: "./main",
        allowance: Allowance::NONE,
        can_sanitize: true,
    },
    Language {
        extensions: &["java"],
        // In other locales Java cannot open the file of a class that has a Korean name.
        compile: &["LC_ALL=C.UTF-8 javac -encoding UTF-8 -d . {source}"],
        // The heap starts small so that garbage is collected before it counts against the limit,
        // and may pass the limit so that we see it do so.
        run: "LC_ALL=C.UTF-8 java -DONLINE_JUDGE=1 -XX:+UseSerialGC -XX:-UsePerfData -Xms32m -Xmx2g -Xss512m -cp . {class}",
        allowance: Allowance { time: (2, 1), megabytes: (2, 16) },
        can_sanitize: false,
    },
    Language {
        extensions: &["py"],
        compile: &["python3 -m py_compile {source}"],
        run: "python3 {source}",
        allowance: Allowance { time: (3, 2), megabytes: (2, 32) },
        can_sanitize: false,
    },
    Language {
        extensions: &["js"],
        compile: &["node --check {source}"],
        // In KB, so this is just under the real stack.
        run: "node --stack-size={mb}000 {source}",
        allowance: Allowance { time: (3, 2), megabytes: (2, 0) },
        can_sanitize: false,
    },
    Language {
        extensions: &["rs"],
        compile: &["rustc -O --edition 2021 --cfg ONLINE_JUDGE -o main {source}"],
        run: "./main",
        allowance: Allowance::NONE,
        can_sanitize: false,
    },
];

pub const SANITIZERS: &str =
    "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/// The language that a file's extension stands for.
pub fn of(file: &Path) -> Result<&'static Language> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension)).with_context(
        || {
            let known: Vec<_> =
                LANGUAGES.iter().flat_map(|language| language.extensions).copied().collect();
            let (file, known) = (file.display(), known.join(", ."));
            format!("{file} is not a .{known} file; put any other program after --, as a command")
        },
    )
}

/// Each limit is multiplied by the first number, and the second is added.
#[derive(Clone, Copy)]
pub struct Allowance {
    time: (u32, u64),
    megabytes: (u64, u64),
}

impl Allowance {
    pub const NONE: Self = Self { time: (1, 0), megabytes: (1, 0) };
    pub const SANITIZED: Self = Self { time: (3, 2), megabytes: (3, 256) };

    pub fn applied_to(self, judge: &Judge) -> Limits {
        Limits {
            time: judge.time * self.time.0 + Duration::from_secs(self.time.1),
            memory: (judge.megabytes * self.megabytes.0 + self.megabytes.1) * MEGABYTE,
            output: 1 << 20,
        }
    }
}
