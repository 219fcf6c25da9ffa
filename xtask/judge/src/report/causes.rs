//! The words for causes. Each sentence must be true of every program that has that cause.

use common::text::{count, printable, quote};
use common::{Lang, Text, words};

use crate::diagnose::{Cause, Deeper, Diagnosis, LastLine};
use crate::language::{Crash, Fault, Variable};

/// A name for scripts, and a few words for a table.
pub(super) fn label(cause: &Cause) -> (&'static str, Text) {
    let (code, en, ko) = match cause {
        Cause::Known(lesson) => return (lesson.code, lesson.summary),
        Cause::OddSpaces { .. } => ("odd-spaces", "invisible spaces", "보이지 않는 특수 공백"),
        Cause::OpensFile { .. } => ("local-file", "uses a local file", "로컬 파일 사용"),
        Cause::WritesFile { .. } => ("output-file", "writes to a local file", "로컬 파일로 출력"),
        Cause::UnsetVariable(_) => {
            ("unset-variable", "a variable has no first value", "초기화하지 않은 변수")
        }
        Cause::MissingReturn => ("missing-return", "a return is missing", "return 누락"),
        Cause::RecursionLimit(_) => {
            ("recursion-limit", "passes the recursion limit", "재귀 깊이 제한 초과")
        }
        Cause::StackFull => ("stack-full", "fills the stack", "스택 오버플로"),
        Cause::Crash(Crash { fault: Fault::Overrun | Fault::BadIndex, .. }) => {
            ("bad-index", "goes outside an array", "배열 범위를 벗어남")
        }
        Cause::Crash(_) => ("crash", "stops with an error", "에러로 중단"),
        Cause::HiddenGlobal { .. } => {
            ("hidden-global", "a local variable hides a global one", "전역 변수를 가리는 지역 변수")
        }
        Cause::DivisionFails => ("division", "a division fails", "나눗셈 오류"),
        Cause::ExitCode(_) => ("exit-code", "the exit code is not 0", "종료 코드가 0이 아님"),
        Cause::PrintsNothing | Cause::PrintsNothingHere { .. } => {
            ("no-output", "prints nothing", "출력 없음")
        }
        Cause::SpaceFirst => ("space-first", "space before the answer", "답 앞의 공백"),
        Cause::EndlessOutput => ("endless-output", "prints far too much", "지나치게 많은 출력"),
        Cause::AnswerTwice => ("answer-twice", "prints the answer twice", "답을 여러 번 출력"),
        Cause::Prompt(_) => ("prompt", "prints a prompt or a label", "안내 문구 출력"),
        Cause::ExtraOutput(_) => ("extra-output", "extra output", "불필요한 출력"),
        Cause::Float(_) => ("float", "prints a float", "실수형으로 출력"),
        Cause::Varies { .. } => ("varies", "the output varies", "실행마다 달라지는 출력"),
        Cause::Constant { .. } => ("constant", "always prints the same", "항상 같은 출력"),
        Cause::Impossible { .. } => {
            ("impossible", "prints what cannot be an answer", "답이 될 수 없는 출력")
        }
    };
    (code, Text::new(en, ko))
}

/// It follows "Likely mistake:".
pub(super) fn explanation(diagnosis: &Diagnosis, lang: Lang) -> String {
    let place = match diagnosis.line {
        Some(line) => words!(lang, "line {line}", "{line}번 줄"),
        None => words!(lang, "the program", "프로그램"),
    };
    match &diagnosis.cause {
        Cause::OddSpaces { lines } => {
            let noun = if lines.len() == 1 { "line" } else { "lines" };
            let lines = printable(&super::list(lines), 24);
            words!(
                lang,
                "there are no-break or zero-width spaces on {noun} {lines}.\n\
                 They often come with code that is copied from a blog. Replace them with ordinary spaces.",
                "{lines}번 줄에 눈에 보이지 않는 특수 공백이 있습니다.\n\
                 블로그에서 복사한 코드에 자주 섞여 들어옵니다. 일반 공백으로 바꾸세요."
            )
        }
        Cause::OpensFile { name } => {
            let name = name.as_ref().map_or(String::new(), |name| format!(" {}", quote(name)));
            words!(
                lang,
                "{place} uses the file{name}, which a judge does not have.\n\
                 A judge gives the input on standard input, and takes the answer from standard output.",
                "{place}에서 채점 서버에 없는{name} 파일을 사용합니다.\n\
                 채점 서버는 표준 입력으로 입력을 주고, 표준 출력에서 답을 읽습니다."
            )
        }
        Cause::WritesFile { name } => {
            let name = quote(name);
            words!(
                lang,
                "the program writes to the file {name}, and prints nothing.\n\
                 A judge takes the answer only from standard output.",
                "{name} 파일에만 쓰고, 화면에는 아무것도 출력하지 않습니다.\n\
                 채점 서버는 표준 출력에서만 답을 읽습니다."
            )
        }
        Cause::UnsetVariable(variables) => {
            let mut text = words!(
                lang,
                "a variable is read before it has a value, and that changes the result.\n\
                 In C and C++, a local variable does not start at 0.",
                "초기화하지 않은 변수를 읽고, 그 값에 따라 결과가 달라집니다.\n\
                 C와 C++의 지역 변수는 0으로 시작하지 않습니다."
            );
            for Variable { name, line } in variables.iter().take(3) {
                text += &words!(
                    lang,
                    "\nThe compiler suspects {name} on line {line}.",
                    "\n컴파일러는 {line}번 줄의 {name} 변수를 의심합니다."
                );
            }
            text
        }
        Cause::MissingReturn => words!(
            lang,
            "{place} has a function that should return a value, but that ends without one.\n\
             Add the missing `return`, or make the function `void`.",
            "{place}의 함수가 값을 반환해야 하는데 반환하지 않고 끝납니다.\n\
             빠진 `return`을 넣거나 함수를 `void`로 바꾸세요."
        ),
        Cause::RecursionLimit(deeper) => {
            let then = with_a_higher_limit(*deeper, lang);
            words!(
                lang,
                "{place} goes past Python's recursion limit.\n{then}",
                "{place}에서 파이썬의 재귀 깊이 제한을 넘습니다.\n{then}"
            )
        }
        Cause::StackFull => words!(
            lang,
            "{place} fills the stack.\n\
             A recursion that never ends does that, and so can a very deep one or a huge local array.",
            "{place}에서 스택이 가득 찹니다.\n\
             재귀가 끝나지 않거나 너무 깊을 때, 또는 지역 배열이 아주 클 때 생기는 일입니다."
        ),
        Cause::Crash(crash) => crash_at(&place, crash, lang),
        Cause::HiddenGlobal { crash, name } => {
            crash_at(&place, crash, lang)
                + &words!(
                    lang,
                    "\nA global variable has the same name. To use that one, write `global {name}` in the function.",
                    "\n같은 이름의 전역 변수가 있습니다. 그 변수를 쓰려면 함수 안에 `global {name}` 선언을 넣으세요."
                )
        }
        Cause::DivisionFails => words!(
            lang,
            "{place} has a division that fails, as one by zero does.",
            "{place}에서 나눗셈 오류가 납니다. 0으로 나눌 때 나는 오류입니다."
        ),
        Cause::ExitCode(code) => words!(
            lang,
            "the answer is right, but the program ends with exit code {code}.\n\
             A judge takes any code but 0 as a crash.",
            "답은 맞지만 종료 코드가 {code}입니다.\n종료 코드가 0이 아니면 런타임 에러로 처리됩니다."
        ),
        Cause::PrintsNothing => words!(
            lang,
            "the program prints nothing.\n\
             Check that your function is called, that its result is printed, and that the output is flushed.",
            "아무것도 출력하지 않습니다.\n\
             함수를 호출했는지, 그 결과를 출력했는지, 출력 버퍼를 비웠는지(flush) 확인하세요."
        ),
        Cause::PrintsNothingHere { expected } => words!(
            lang,
            "the program prints nothing on this input, though it prints on others.\n\
             Here it must print {expected}.",
            "다른 입력에서는 출력하는데 이 입력에서는 아무것도 출력하지 않습니다.\n\
             이 입력의 정답은 {expected}입니다."
        ),
        Cause::SpaceFirst => words!(
            lang,
            "the answer is right, but a space or a blank line comes before it.\n\
             Print nothing before the answer.",
            "답은 맞지만 그 앞에 공백이나 빈 줄이 있습니다.\n답 앞에는 아무것도 출력하지 마세요."
        ),
        Cause::EndlessOutput => words!(
            lang,
            "the program prints more than 1 MB, and the answer is one number.",
            "답은 수 하나인데 1 MB가 넘게 출력합니다."
        ),
        Cause::AnswerTwice => words!(
            lang,
            "the program prints the answer more than once.\n\
             A judge reads all of the output, so print it only once.",
            "답을 여러 번 출력합니다.\n채점 서버는 출력 전체를 비교하므로 한 번만 출력하세요."
        ),
        Cause::Prompt(text) => {
            let text = quote(text);
            words!(
                lang,
                "the program prints the extra text {text} before the answer.\n\
                 A judge reads all of the output, so print only the answer.",
                "답 앞에 {text} 문구를 출력합니다.\n채점 서버는 출력 전체를 비교하므로 답만 출력하세요."
            )
        }
        Cause::ExtraOutput(last_line) => {
            let then = about_the_last_line(*last_line, lang);
            words!(
                lang,
                "the program prints more than one number, or extra text. Print only the answer.\n{then}",
                "수를 여러 개 출력하거나 다른 글자를 함께 출력합니다. 답만 출력하세요.\n{then}"
            )
        }
        Cause::Float(printed) => {
            let printed = printable(printed, 20);
            words!(
                lang,
                "the value is right, but it is printed as {printed}, which is a floating-point number.\n\
                 Print it as a whole number.",
                "값은 맞지만 {printed}처럼 실수 형태로 출력합니다.\n정수로 출력하세요."
            )
        }
        Cause::Varies { other } => {
            let other = quote(other);
            words!(
                lang,
                "the output varies. On the same input, another run printed {other}.\n\
                 The usual reasons are a variable with no first value, chance, and the order of a set.",
                "실행할 때마다 출력이 달라집니다. 같은 입력으로 다시 실행했을 때의 출력: {other}\n\
                 흔한 원인은 초기화하지 않은 변수, 난수, 집합(set)의 순서입니다."
            )
        }
        Cause::Constant { printed, inputs } => {
            let (printed, some_inputs) = (quote(printed), count(inputs, "input"));
            words!(
                lang,
                "the program printed {printed} on all of the {some_inputs} that it finished.\n\
                 Check that it reads the input correctly, and that it prints the result that it works out.",
                "끝까지 실행된 입력 {inputs}개에서 출력이 모두 {printed}입니다.\n\
                 입력을 제대로 읽는지, 계산한 결과를 출력하는지 확인하세요."
            )
        }
        Cause::Known(lesson) => {
            format!("{}.\n{}", lesson.summary.get(lang), lesson.advice.get(lang))
        }
        Cause::Impossible { printed, reason } => {
            let (printed, reason) = (quote(printed), reason.get(lang));
            words!(
                lang,
                "the program prints {printed}, which cannot be an answer.\n{reason}",
                "답이 될 수 없는 값을 출력합니다: {printed}\n{reason}"
            )
        }
    }
}

fn with_a_higher_limit(deeper: Deeper, lang: Lang) -> &'static str {
    match deeper {
        Deeper::Passes => lang.pick(
            "With sys.setrecursionlimit(10**5), it gets this input right. A loop needs no such limit.",
            "sys.setrecursionlimit(10**5) 설정을 넣으면 이 입력은 맞습니다. 반복문으로 바꿔도 됩니다."),
        Deeper::PassesThatLimitToo => lang.pick(
            "Even 100,000 calls are not enough. So the recursion never ends, or it needs a loop.",
            "깊이 100,000으로도 모자랍니다. 재귀가 끝나지 않거나, 반복문으로 바꿔야 할 만큼 깊습니다."),
        Deeper::FailsOtherwise => lang.pick(
            "With a limit of 100,000 calls it still gets this input wrong, so there is another mistake too.",
            "제한을 100,000으로 늘려도 이 입력을 틀립니다. 다른 실수도 함께 있습니다."),
        Deeper::Unknown => lang.pick(
            "Check that the recursion is not endless. If it is not, use a loop or raise the limit.",
            "재귀가 끝나는지 확인하세요. 끝나는 재귀라면 반복문으로 바꾸거나 제한을 늘리세요."),
    }
}

fn about_the_last_line(last_line: LastLine, lang: Lang) -> String {
    match last_line {
        LastLine::Right => words!(
            lang,
            "Its last line does end with the right answer.",
            "마지막 줄은 정답으로 끝납니다."
        ),
        LastLine::RightOnlyHere { wrong, tried } => words!(
            lang,
            "Here its last line ends with the right answer, but on {wrong} of {tried} inputs it does not.",
            "이 입력에서는 마지막 줄이 정답으로 끝나지만, 입력 {tried}개 중 {wrong}개에서는 그렇지 않습니다."
        ),
        LastLine::Wrong => words!(
            lang,
            "Its last line does not end with the right answer.",
            "마지막 줄이 정답으로 끝나지 않습니다."
        ),
    }
}

fn crash_at(place: &str, crash: &Crash, lang: Lang) -> String {
    let meaning = match crash.fault {
        Fault::Overrun => {
            return words!(
                lang,
                "{place} goes outside an array or a vector.",
                "{place}에서 배열이나 벡터의 범위를 벗어납니다."
            );
        }
        Fault::FreedMemory => {
            return words!(
                lang,
                "{place} uses memory that has been freed or moved.",
                "{place}에서 이미 해제되었거나 옮겨진 메모리를 사용합니다."
            );
        }
        Fault::WildPointer => {
            return words!(
                lang,
                "{place} uses memory that is not the program's.",
                "{place}에서 프로그램의 것이 아닌 메모리에 접근합니다."
            );
        }
        Fault::BadIndex => lang.pick(
            "\nAn index is outside its list, array or string.",
            "\n인덱스가 리스트, 배열 또는 문자열의 범위를 벗어났습니다.",
        ),
        Fault::EmptyContainer => lang.pick(
            "\nIt takes an item from a container that is empty.",
            "\n비어 있는 컨테이너에서 원소를 꺼내려고 합니다.",
        ),
        Fault::NotANumber => lang.pick(
            "\nSome text cannot be read as one number of that type.",
            "\n그 자료형의 수 하나로 읽을 수 없는 문자열입니다.",
        ),
        Fault::EndOfInput => lang.pick(
            "\nIt asks for a line when the input has none left.",
            "\n입력에 남은 줄이 없는데 한 줄을 더 읽으려고 합니다.",
        ),
        Fault::DivisionByZero => lang.pick("\nIt divides by zero.", "\n0으로 나눕니다."),
        Fault::UnsetLocal => lang.pick(
            "\nThat variable has no value at this point of the call.",
            "\n함수가 이 줄에 왔을 때 그 변수에는 값이 없습니다.",
        ),
        _ => "",
    };
    let error = printable(&crash.error, 95);
    words!(
        lang,
        "{place} stops with this error:\n{error}{meaning}",
        "{place}에서 다음 에러로 멈춥니다.\n{error}{meaning}"
    )
}
