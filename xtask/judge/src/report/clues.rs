//! The words for clues. They say only what was seen.

use common::stress::Problem;
use common::text::{padding, printable, width};
use common::{Lang, words};

use super::quoted_line;
use crate::diagnose::Clue;
use crate::language::{Source, Value};

/// It follows "Clue:".
pub(super) fn clue(
    clue: &Clue,
    problem: &Problem,
    input: &str,
    source: Option<&Source>,
    lang: Lang,
) -> String {
    match clue {
        Clue::Running { lines, is_smallest_fixed_case } => {
            let (noun, list) =
                (if lines.len() == 1 { "line" } else { "lines" }, super::list(lines));
            let mut text = words!(
                lang,
                "until it was stopped, the program kept running {noun} {list}.",
                "중단될 때까지 {list}번 줄을 계속 실행하고 있었습니다."
            );
            text.extend(lines.iter().map(|&line| quoted_line(source, line)));
            if *is_smallest_fixed_case {
                text += lang.pick(
                    "\nThis is the smallest fixed case on which it did not finish.",
                    "\n이 입력은 시간 안에 끝나지 않은 고정 케이스 중 가장 작은 것입니다.",
                );
            }
            text + lang.pick(
                "\nThat can be a loop that never ends, or a search that is only too slow.",
                "\n무한 루프일 수도 있고, 탐색이 너무 느린 것일 수도 있습니다.",
            )
        }
        Clue::Values(values) => {
            let mut text = words!(
                lang,
                "these were the values at the crash, and in the calls that led to it.",
                "에러가 난 순간, 그 줄과 그 줄을 호출한 줄의 변수 값입니다."
            );
            for on_a_line in values.chunk_by(|one, next| one.line == next.line) {
                text += &quoted_line(source, on_a_line[0].line);
                for Value { name, text: value, .. } in on_a_line {
                    text +=
                        &format!("\n         {} = {}", printable(name, 16), printable(value, 64));
                }
            }
            text
        }
        Clue::NearlyKnown { lesson, same, tried } => {
            let (summary, advice) = (lesson.summary.get(lang), lesson.advice.get(lang));
            words!(
                lang,
                "here, and on {same} of {tried} other inputs, the program does the same as one with this \
                 mistake:\n{summary}.\n{advice}",
                "이 입력과 다른 입력 {tried}개 중 {same}개에서, 다음 실수를 한 프로그램과 결과가 같습니다.\n\
                 {summary}.\n{advice}"
            )
        }
        Clue::Turned { input: turned, quarter_turns } => {
            let degrees = 90 * quarter_turns;
            let mut lines = vec![words!(
                lang,
                "the program gets the same input right when it is turned by {degrees} degrees clockwise.",
                "같은 입력을 시계 방향으로 {degrees}도 돌려서 주면 정답을 출력합니다."
            )];
            lines.extend(side_by_side(
                lang.pick(["wrong", "right"], ["틀림", "맞음"]),
                [input, turned],
            ));
            let route = |turns| (problem.turning?.route)(input, turns, lang);
            if let (Some(here), Some(there)) = (route(0), route(*quarter_turns)) {
                lines.push(words!(lang,
                    "On the failing input, a right solution goes: {here}\nOn the turned copy, it goes: {there}",
                    "틀린 입력의 올바른 이동: {here}\n돌린 입력의 올바른 이동: {there}"));
            }
            lines.join("\n")
        }
    }
}

/// Two inputs under their titles. If they are too wide for that, only the second is shown.
fn side_by_side(titles: [&str; 2], inputs: [&str; 2]) -> Vec<String> {
    let [left, right] =
        [0, 1].map(|side| Vec::from_iter([titles[side]].into_iter().chain(inputs[side].lines())));
    let widest = left.iter().chain(&right).map(|line| width(line)).max().unwrap_or(0);
    if widest > 45 {
        return inputs[1].lines().map(String::from).collect();
    }
    let row = |row: usize| {
        let [left, right] =
            [&left, &right].map(|lines| lines.get(row).copied().unwrap_or_default());
        format!("  {left}{}    {right}", padding(left, widest)).trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(row).collect()
}
