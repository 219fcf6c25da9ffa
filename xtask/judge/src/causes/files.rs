//! Files on the learner's own computer, in place of standard input and output.

use common::text::quote;

use super::evidence::{Cause, Evidence};
use crate::source_file::SourceFile;

/// What the runtimes say when a file is not there.
const NO_SUCH_FILE: [&str; 5] = [
    "FileNotFoundError",
    "FileNotFoundException",
    "NoSuchFileException",
    "ENOENT",
    "kind: NotFound",
];

/// Parts of the names of the functions and classes that open a file.
const OPENERS: [&str; 2] = ["open", "fstream"];

pub(super) fn reads_a_local_file(evidence: &Evidence) -> Option<Cause> {
    if evidence.run().has_read_input {
        return None;
    }
    let (line, name) = match evidence.crash().filter(|crash| crash.says(&NO_SUCH_FILE)) {
        Some(crash) => {
            let line = crash.line.and_then(|line| evidence.source?.line(line));
            (
                crash.line,
                first_string(&crash.error).or(line.and_then(first_string)).map(String::from),
            )
        }
        None => {
            // Only in C and C++ does a file fail to open without a word.
            let source = evidence.compiled_source.filter(|source| source.language.is_c_or_cpp())?;
            if source.text.contains("dev/stdin") {
                return None;
            }
            let (line, name) =
                opened_files(source).find(|&(line, _)| !is_for_writing(source, line))?;
            (Some(line), Some(name))
        }
    };
    let file = name.map_or("a file".to_owned(), |name| format!("the file {}", quote(&name)));
    let what = format!(
        "reads {file}, but a judge gives the input on standard input.\nRead standard input instead."
    );
    Some(Cause::on_line("reads a local file", line, &what))
}

pub(super) fn writes_to_a_local_file(evidence: &Evidence) -> Option<Cause> {
    let source = evidence.compiled_source.filter(|_| evidence.wrong_output() == Some(""))?;
    let replaces_stdout =
        |line: usize| source.line(line).is_some_and(|text| text.contains("stdout"));
    let (line, name) = opened_files(source)
        .find(|&(line, _)| is_for_writing(source, line) && replaces_stdout(line))?;
    let what = format!(
        "sends the output to the file {}, so the judge sees nothing.\n\
         Print to standard output instead.",
        quote(&name)
    );
    Some(Cause::on_line("writes to a local file", Some(line), &what))
}

/// The lines of code that open a file by its name, with that name.
fn opened_files(source: &SourceFile) -> impl Iterator<Item = (usize, String)> {
    let mut opened = Vec::new();
    for (number, (code, text)) in (1..).zip(source.code().lines().zip(source.text.lines())) {
        if let Some(opener) = OPENERS.iter().find(|&opener| code.contains(opener))
            && let Some(name) = text.split_once(opener).and_then(|(_, rest)| first_string(rest))
            && (name.contains(['.', '/']) || code.contains("freopen"))
        {
            opened.push((number, name.to_owned()));
        }
    }
    opened.into_iter()
}

fn is_for_writing(source: &SourceFile, line: usize) -> bool {
    let text = source.line(line).unwrap_or_default();
    let writes = ["\"w", "'w", "\"a\"", "'a'", "ofstream"].iter().any(|sign| text.contains(sign));
    writes && !text.contains("stdin")
}

fn first_string(text: &str) -> Option<&str> {
    let start = text.find(['"', '\''])?;
    text[start + 1..].split(&text[start..=start]).next()
}
