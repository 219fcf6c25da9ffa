//! Which problem a path names.

use std::path::{self, Path};

use anyhow::{Result, bail};
use common::stress::Problem;
use common::{Phrase, phrase};
use unicode_normalization::UnicodeNormalization;

/// The problems that `path` names. If it names none at all, the folders above `file` may.
pub(super) fn problems_in(problems: &[Problem], path: &Path, file: &Path) -> Vec<Problem> {
    let named = named_in(problems, path);
    if !named.is_empty() || has_a_number(path) {
        return named;
    }
    path::absolute(file).map_or(named, |whole| named_in(problems, &whole))
}

/// The problem of `file`, if `named` is just one.
pub(super) fn only_one(problems: &[Problem], named: &[Problem], file: &Path) -> Result<Problem> {
    let (path, Phrase { en, ko }) = (file.display(), engine::problems::list(problems));
    match named {
        [problem] => Ok(*problem),
        [] => bail!(phrase!(
            "the path {path} names no problem, so give the problem before the file. {en}",
            "{path} 경로로는 어느 문제인지 알 수 없습니다. 파일 앞에 문제를 적어 주세요. {ko}"
        )),
        _ => bail!(phrase!(
            "the path {path} names more than one problem, so give the problem before the file. {en}",
            "{path} 경로에 문제가 여러 개 들어 있습니다. 파일 앞에 문제를 적어 주세요. {ko}"
        )),
    }
}

/// A path as a person would type it. A Mac takes Hangul apart, and BaekjoonHub has its own spaces.
pub(super) fn readable(path: &Path) -> String {
    let path = path.strip_prefix(".").unwrap_or(path).to_string_lossy();
    path.nfc().map(|symbol| if symbol == '\u{2005}' { ' ' } else { symbol }).collect()
}

fn named_in(problems: &[Problem], path: &Path) -> Vec<Problem> {
    let text = readable(path);
    let mut named = problems.to_vec();
    named.retain(|problem| {
        text.contains(problem.name)
            || numbers(&text).any(|it| it.parse() == Ok(problem.statement.number))
    });
    // Other problems have the same titles, so any number outranks a title.
    if named.is_empty() && !has_a_number(path) {
        let parts: Vec<_> = text.split(path::is_separator).map(joined).collect();
        let has = |title| parts.iter().any(|part| has_title(part, &joined(title)));
        named.extend(problems.iter().filter(|it| has(it.statement.title) || has(it.name)));
    }
    named
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_ascii_digit())
}

/// Whether it has what looks like the number of a problem.
fn has_a_number(path: &Path) -> bool {
    let folders = path.parent().unwrap_or(path).to_string_lossy().to_lowercase();
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    // A folder such as `minsu1004` is a person's, but `boj4991` is a problem's.
    let words = folders.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let in_folders = words.map(|word| word.trim_start_matches("boj").trim_start_matches("bj"));
    // The others are years and dates.
    in_folders.chain(numbers(&file)).any(|digits| {
        !digits.starts_with('0') && matches!(digits.parse(), Ok(1000..2010 | 2040..100_000_u32))
    })
}

/// The words in lower case, with nothing between them unless that would join two numbers.
fn joined(text: &str) -> String {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let mut joined = String::new();
    for word in text.split(|symbol: char| !symbol.is_alphanumeric()) {
        if joined.ends_with(is_digit) && word.starts_with(is_digit) {
            joined.push(' ');
        }
        joined += &word.to_lowercase();
    }
    joined
}

/// The 2 of `구슬탈출2` must not be the start of a longer number.
fn has_title(text: &str, title: &str) -> bool {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let mut rests = text.split(title).skip(1);
    rests.any(|rest| !(title.ends_with(is_digit) && rest.starts_with(is_digit)))
}

#[test]
fn a_number_outranks_a_title() {
    use common::stress::Statement;
    let problem = |name, number, title| {
        let usual = ascending_numbers::stress::PROBLEM;
        Problem { name, statement: Statement { number, title, ..usual.statement }, ..usual }
    };
    let problems = [
        problem("robot-cleaner", 14503, "로봇 청소기"),
        problem("marble-escape", 13460, "구슬 탈출 2"),
    ];
    let from_a_mac: String = "로봇청소기.py".nfd().collect();
    for (path, expected) in [
        ("kim/boj14503.java", &[14503][..]),
        ("145030.py", &[]),
        ("Gold/13460.\u{2005}구슬\u{2005}탈출\u{2005}2/a.cc", &[13460]),
        ("구슬\u{2005}탈출\u{2005}2.py", &[13460]),
        ("구슬탈출2_0312.py", &[13460]),
        ("2026/260312/로봇_청소기2.py", &[14503]),
        ("RobotCleaner.java", &[14503]),
        (&from_a_mac, &[14503]),
        ("4991. 로봇 청소기/로봇 청소기.py", &[]),
        ("4991/kim/로봇청소기.py", &[]),
        ("BOJ4991/로봇청소기.py", &[]),
        ("p4991로봇청소기.py", &[]),
        ("minsu1004/로봇청소기.py", &[14503]),
        ("구슬 탈출.py", &[]),
        ("구슬 탈출/2.py", &[]),
        ("구슬탈출_2026.py", &[]),
        ("구슬탈출2/14503.py", &[14503]),
        ("13460/14503.py", &[14503, 13460]),
    ] {
        let named = named_in(&problems, Path::new(path));
        let numbers: Vec<_> = named.iter().map(|it| it.statement.number).collect();
        assert_eq!(numbers, expected, "{path}");
    }
}
