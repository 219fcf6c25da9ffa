//! One line of JSON for each program. Its keys and codes are the same in every language.

use std::path::Path;

use common::Lang;
use common::stress::Problem;
use serde_json::json;

use super::{causes, code};
use crate::judgement::{Judgement, Outcome};

/// `file` is `None` for a command that was typed.
pub fn judged(file: Option<&Path>, judgement: &Judgement, lang: Lang) -> String {
    let mut object = json!({
        "path": file.map(Path::to_string_lossy),
        "problem": judgement.problem.statement.number,
        "verdict": code(judgement),
        "passed": judgement.passed,
    });
    let mut notes: Vec<_> =
        judgement.warnings.iter().map(|it| super::notes::warning(it, lang)).collect();
    match &judgement.outcome {
        Outcome::Accepted(own) => notes.extend(own.iter().map(|it| super::notes::note(it, lang))),
        Outcome::CompileError(messages, _) => object["compiler"] = json!(messages.0),
        Outcome::Rejected(rejection) => {
            let attempt = &rejection.findings.failure.attempt;
            object["input"] = json!(attempt.input);
            object["expected"] = json!(attempt.expected);
            object["got"] = json!(attempt.run.stdout.trim_ascii_end());
        }
    }
    object["notes"] = json!(notes);
    if !judgement.is_accepted() {
        object["cause"] = json!(judgement.diagnosis().map(|diagnosis| json!({
            "code": causes::label(&diagnosis.cause).0,
            "line": diagnosis.line,
            "text": causes::explanation(diagnosis, lang),
        })));
    }
    object.to_string()
}

pub fn not_judged(file: &Path, problem: Option<Problem>, reason: &str) -> String {
    let (path, problem) = (file.to_string_lossy(), problem.map(|it| it.statement.number));
    json!({ "path": path, "problem": problem, "verdict": null, "passed": 0, "error": reason })
        .to_string()
}
