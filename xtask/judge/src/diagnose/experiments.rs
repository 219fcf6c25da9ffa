//! Running a changed copy of the program or of its input, to see what makes it fail.

use std::time::Duration;

use anyhow::Result;

use crate::find::{Attempt, Tester, Trial};
use crate::language::{Fault, Value};
use crate::run::Way;

/// How many names of files are tried.
const MOST_FILES: usize = 3;
const TIME: Duration = Duration::from_secs(2);

/// The line and the name of a file that the program tries to read in place of standard input.
///
/// In C and C++ a file fails to open without a word, and any program may catch the error. A line
/// that names one may never run, so we give the input that name, and see whether anything changes.
pub(super) fn local_file(trial: &Trial, failed: &Attempt) -> Result<Option<(usize, String)>> {
    let Some(source) = trial.program.source() else { return Ok(None) };
    if failed.run.has_read_input || failed.fault() == Some(Fault::NoSuchFile) {
        return Ok(None);
    }
    let code = source.code();
    let code: Vec<_> = code.lines().collect();
    let mut names: Vec<_> = source.literals().collect();
    names.retain(|(line, place)| {
        let (name, code) = (&source.text[place.clone()], code.get(line - 1).unwrap_or(&""));
        let may_open = ["open", "fstream", "File"].iter().any(|word| code.contains(word));
        let is_a_path = name.contains(['.', '/']) || (may_open && name.len() > 2);
        is_a_path
            && !code.contains("#include")
            && !code.contains("stdout")
            && !name.contains("dev/stdin")
            && !name.contains('%')
    });

    for (line, place) in names.into_iter().take(MOST_FILES) {
        let mut text = source.text.clone();
        text.replace_range(place.clone(), "../given.in");
        // The same change with no such file tells the file's effect from that of the new text.
        let with_file = run(trial, failed, text.clone(), &[("given.in", &failed.input)])?;
        if let Some(with_file) = with_file.filter(|it| !it.behaves_like(failed))
            && !with_file.run.has_read_input
            && (with_file.verdict().is_none() || !with_file.run.stdout.contains("given.in"))
            && run(trial, failed, text, &[])?.is_some_and(|it| !it.behaves_like(&with_file))
        {
            return Ok(Some((line, source.text[place].to_owned())));
        }
    }
    Ok(None)
}

/// The same run with a far higher recursion limit, if the limit is what stopped it.
pub(super) fn deeper(trial: &Trial, failed: &Attempt) -> Result<Option<Attempt>> {
    let source = trial.program.source().filter(|_| failed.fault() == Some(Fault::RecursionLimit));
    match source.and_then(|it| Some(it.language.deeper_recursion?.to_owned() + &it.text)) {
        Some(text) => run(trial, failed, text, &[]),
        None => Ok(None),
    }
}

/// What the names hold when the program crashes once more in the same way.
pub(super) fn values(trial: &Trial, failed: &Attempt) -> Result<Vec<Value>> {
    let tells_values = trial.program.source().is_some_and(|source| source.language.tells_values);
    if tells_values
        && failed.crash.is_some()
        && let Some((run, watch)) = trial.program.watch(&failed.input, TIME)?
        && trial.plain.attempt_from(&failed.input, run)?.crash == failed.crash
    {
        return Ok(watch.values);
    }
    Ok(Vec::new())
}

/// The runs on the failing input as it is turned, up to one that passes.
pub(super) fn turned(tester: &Tester, failed: &Attempt, time: Duration) -> Result<Vec<Attempt>> {
    let mut attempts: Vec<Attempt> = Vec::new();
    while let Some(turning) = tester.problem.turning
        && attempts.len() < 3
        && attempts.last().is_none_or(|last| last.verdict().is_some())
    {
        let input = (turning.turned)(&attempts.last().unwrap_or(failed).input);
        attempts.push(tester.attempt(Way::Fresh, &input, time)?);
    }
    Ok(attempts)
}

/// It is `None` if the text does not compile.
fn run(
    trial: &Trial,
    failed: &Attempt,
    text: String,
    files: &[(&str, &str)],
) -> Result<Option<Attempt>> {
    let Some(variant) = trial.program.variant(text, files)? else { return Ok(None) };
    let tester = Tester::new(trial.plain.problem, &variant, &variant.plain);
    tester.attempt(Way::Fresh, &failed.input, TIME.min(variant.plain.limits.time)).map(Some)
}
