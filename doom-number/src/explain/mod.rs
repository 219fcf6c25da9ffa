//! The worked solution in words: the choice of each digit, and the answer's neighbours.

pub(crate) mod facts;

use common::text::{Colour, Style, count, table};
use common::{Lang, words};

use crate::cli::Question;
use facts::{Entry, Explanation, Step};

/// Everything before the line with the answer.
pub(crate) fn explain(question: Question, style: Style, lang: Lang) -> String {
    let facts = Explanation::of(question);
    let Entry { place, number } = facts.wanted;
    let (skipped, numbers) = (facts.skipped, count(facts.skipped, "number"));
    let (steps, neighbours) = (steps(&facts.steps, lang), neighbours(&facts, style, lang));
    words!(
        lang,
        "\
Choose the digits from the left, and count only the numbers that contain 666.
Each choice skips the numbers that have a smaller digit there. The first also skips shorter numbers.
\"matches\" is how many numbers start with the digits so far, and \"place\" is which of them we want.

{steps}

The choices skip {numbers} in all,
so {number} is number {place}.

{neighbours}
",
        "\
666이 들어가는 수만 세면서, 왼쪽 자리부터 숫자를 하나씩 정합니다.
한 자리를 정할 때마다 그 자리가 더 작은 수는 건너뜁니다. 첫 자리에서는 더 짧은 수도 건너뜁니다.
\"후보\"는 지금까지 정한 숫자로 시작하는 수의 개수이고, \"순서\"는 그중 몇 번째를 찾는지입니다.

{steps}

건너뛴 수는 모두 {skipped}개입니다.
따라서 {place}번째 수는 {number}입니다.

{neighbours}
"
    )
}

fn steps(steps: &[Step], lang: Lang) -> String {
    let headings = lang
        .pick(["digits", "skipped", "place", "matches"], ["정한 숫자", "건너뜀", "순서", "후보"]);
    let mut rows = vec![headings.map(String::from)];
    for Step { prefix, digits_left, skipped, place, matches } in steps {
        let digits = format!("{prefix}{}", "_".repeat(*digits_left));
        rows.push([digits, skipped.to_string(), place.to_string(), matches.to_string()]);
    }
    table(&rows).join("\n")
}

fn neighbours(facts: &Explanation, style: Style, lang: Lang) -> String {
    let mut rows = vec![["N", lang.pick("number", "수")].map(String::from)];
    for entry in &facts.neighbours {
        rows.push([entry.place.to_string(), entry.number.to_string()]);
    }
    let mut lines = table(&rows);
    for (line, &entry) in lines[1..].iter_mut().zip(&facts.neighbours) {
        if entry == facts.wanted {
            *line += &format!("  {}", style.paint(Colour::Green, '<'));
        }
    }
    lines.join("\n")
}
