//! The words for notes and warnings.

use common::text::{count, printable, quote};
use common::{Lang, words};
use indicatif::HumanCount;

use super::verdict_code;
use crate::find::Fluke;
use crate::judgement::Note;
use crate::language::Warning;

pub(super) fn note(note: &Note, lang: Lang) -> String {
    match note {
        Note::EveryNTested { last } => words!(
            lang,
            "The program was tested on every N from 1 to {last}.",
            "1부터 {last}까지 모든 N을 테스트했습니다."
        ),
        Note::SomeNUntested { left, last } => words!(
            lang,
            "{left} of the values of N were not tested. Use --cases {last} to test them all.",
            "테스트하지 않은 N이 {left}개 있습니다. 모두 테스트하려면 --cases {last} 옵션을 쓰세요."
        ),
        Note::NoBoundsChecks => words!(
            lang,
            "The address sanitizer does not work here, so an access outside an array can go unseen.",
            "이 환경에서는 배열 범위 검사를 할 수 없어, 범위를 벗어난 접근을 놓칠 수 있습니다."
        ),
        Note::NoVariableChecks => words!(
            lang,
            "This compiler cannot fill variables, so one that is read before it has a value can go unseen.",
            "이 컴파일러로는 초기화하지 않은 변수를 검사할 수 없어, 그런 실수를 놓칠 수 있습니다."
        ),
        Note::Unchecked { cases, example } => {
            let reason = match &example.crash {
                Some(crash) => printable(&crash.error, 50),
                None => example.verdict().map_or("", verdict_code).to_owned(),
            };
            let some_cases = count(cases, "case");
            words!(
                lang,
                "On {some_cases} that the program got right, the build with bounds checks stopped early.\n\
                 Those are not counted. The first time, the reason was {reason}.",
                "답은 맞았지만 범위 검사용 빌드가 도중에 멈춘 케이스가 {cases}개 있습니다.\n\
                 이 케이스는 세지 않았습니다. 처음 멈춘 이유: {reason}"
            )
        }
        Note::FailedInCompany => words!(
            lang,
            "One case failed while other copies of the program were running, and passed alone.\n\
             If the program writes no file, then its output varies, and it can fail at the judge.",
            "여러 개를 동시에 실행할 때는 실패하고 혼자 실행할 때는 통과한 케이스가 있습니다.\n\
             파일을 쓰는 프로그램이 아니라면 출력이 실행마다 달라지는 것이므로, 제출하면 틀릴 수 있습니다."
        ),
        Note::FailedOnceWarm(Fluke { attempt, fresh_runs }) => {
            let (code, expected) = (attempt.verdict().map_or("", verdict_code), &attempt.expected);
            let (printed, runs) = (quote(attempt.run.stdout.trim()), HumanCount(*fresh_runs));
            words!(
                lang,
                "One warm run got {code}: it printed {printed} where the answer is {expected}.\n\
                 Then {runs} fresh runs passed.\n\
                 If the program uses chance, the time or the order of a set, it can fail at the judge.",
                "프로세스를 재사용하는 빠른 실행에서 {code} 판정이 한 번 나왔습니다 (정답 {expected}, 출력 {printed}).\n\
                 그 뒤 새 프로세스로 실행한 {runs}번은 모두 통과했습니다.\n\
                 난수, 시각, 집합의 순서에 기대는 프로그램이라면 제출했을 때 틀릴 수 있습니다."
            )
        }
    }
}

/// It follows "Before you submit:".
pub(super) fn warning(warning: &Warning, lang: Lang) -> String {
    match warning {
        Warning::NeedsVersion(name) => words!(
            lang,
            "choose {name} there. The file does not compile with the usual version.",
            "제출 언어에서 {name} 버전을 고르세요. 기본 버전으로는 컴파일되지 않습니다."
        ),
        Warning::CompilerLacks(version) => words!(
            lang,
            "your compiler is older than {version}, which the real judge has.\nIf these errors are about newer features, the program may still compile there.",
            "이 컴퓨터의 컴파일러는 채점 서버의 {version} 버전보다 오래되었습니다.\n최신 문법 때문에 난 에러라면 채점 서버에서는 컴파일될 수 있습니다."
        ),
        Warning::NewerThanJava11 => words!(
            lang,
            "the file needs a newer Java than version 11, which the judge may not have.",
            "Java 11보다 높은 버전이 필요한 코드입니다. 채점 서버에는 없을 수 있습니다."
        ),
        Warning::JavaPackage => words!(
            lang,
            "remove the package line. The judge runs Main with no package.",
            "package 줄을 지우세요. 채점 서버는 패키지가 없는 Main을 실행합니다."
        ),
        Warning::MainClassIs(name) => words!(
            lang,
            "the class with main must be called Main, not {name}.",
            "main이 있는 클래스의 이름은 Main이어야 합니다. 지금 이름: {name}"
        ),
        Warning::PublicClassIs(name) => words!(
            lang,
            "only Main may be public, so take public off {name}.",
            "Main만 public일 수 있습니다. {name} 클래스에서 public을 지우세요."
        ),
        Warning::EsModule => words!(
            lang,
            "the file is an ES module, which the judge does not run.\n\
             Use require, and use await only inside a function.",
            "채점 서버는 ES 모듈을 실행하지 않습니다. require를 쓰고, await는 함수 안에서만 쓰세요."
        ),
        Warning::OutsidePackage(name) => words!(
            lang,
            "do without {name}. The judge has only the standard library.",
            "{name} 패키지는 쓸 수 없습니다. 채점 서버에는 표준 라이브러리만 있습니다."
        ),
        Warning::MissingReturn { line: Some(line) } => words!(
            lang,
            "a function (line {line}) ends without returning its value.\nAnother compiler may make that a crash.",
            "{line}번 줄의 함수가 값을 반환하지 않고 끝납니다.\n컴파일러에 따라 런타임 에러가 날 수 있습니다."
        ),
        Warning::MissingReturn { line: None } => words!(
            lang,
            "a function ends without returning its value.\nAnother compiler may make that a crash.",
            "값을 반환하지 않고 끝나는 함수가 있습니다.\n컴파일러에 따라 런타임 에러가 날 수 있습니다."
        ),
        Warning::WritesToStderr => words!(
            lang,
            "remove what the program writes to standard error. The judge may count it as an error.",
            "표준 에러로 출력하는 코드를 지우세요. 채점 서버가 에러로 볼 수 있습니다."
        ),
    }
}
