//! The worked solution in words: the board after each tilt, and what each tilt did.

pub(crate) mod facts;
pub(crate) mod usual_search;

use common::text::{self, Colour, Style, count, table};
use common::{Direction, Lang, Point, words};

use crate::board::{Board, Position};
use crate::limit::Limit;
use crate::solution::Outcome;
use facts::{Explanation, GAP, Obstacle, Roll, Step, boards_in_a_band};
use usual_search::{Effect, Queued};

/// A board to show: its title, and where the marbles are.
type Frame = (String, Position);

pub(crate) fn explain(board: &Board, limit: Limit, style: Style, lang: Lang) -> String {
    let Explanation { outcome, steps, boards_left_out, steps_left_out, queue } =
        Explanation::of(board, limit);
    let mut parts = queue.map_or(Vec::new(), |queue| search(board, &queue, style, lang));

    let mut frames = vec![(words!(lang, "start", "시작"), board.start())];
    for step in &steps[..steps.len() - boards_left_out] {
        frames.push((title(step, lang), step.tilt.position()));
    }
    parts.extend(side_by_side(board, &frames, style));
    if let left_out @ 1.. = boards_left_out {
        let boards = count(left_out, "more board");
        parts.push(words!(lang, "... {boards} left out ...", "... 보드 {left_out}개 생략 ..."));
    }

    let mut story: Vec<_> = steps.iter().map(|step| sentence(step, lang)).collect();
    if let left_out @ 1.. = steps_left_out.len() {
        let tilts = count(left_out, "tilt");
        let gap = words!(lang, "... {tilts} left out ...", "... 기울이기 {left_out}번 생략 ...");
        story.splice(steps_left_out, [gap]);
    }
    parts.extend([story.join("\n"), conclusion(&outcome, lang)]);
    parts.join("\n\n")
}

/// The usual search: its positions, and what each tilt does to each of them.
fn search(board: &Board, queue: &[Queued], style: Style, lang: Lang) -> Vec<String> {
    let mut parts = vec![words!(
        lang,
        "The search takes these positions from its queue, in order, and tilts each one four ways.\n\
         A new position joins the queue. An old one is skipped, and so is a tilt that drops blue.",
        "BFS는 큐에서 아래 상태를 순서대로 꺼내어 네 방향으로 기울여 봅니다.\n\
         처음 보는 상태만 큐에 넣습니다. 방문한 상태와 파란 구슬이 빠지는 경우는 건너뜁니다."
    )];
    let label = |place: usize| format!("P{}", place + 1);
    if board.walls().size().longer_side() <= 10 {
        let frames = queue.iter().enumerate().map(|(place, it)| (label(place), it.position));
        parts.extend(side_by_side(board, &Vec::from_iter(frames), style));
    }

    let headings =
        lang.pick(["position", "tilts", "red", "blue"], ["상태", "횟수", "빨강", "파랑"]);
    let directions = [Direction::West, Direction::East, Direction::North, Direction::South];
    let mut rows = vec![Vec::from(headings.map(String::from))];
    rows[0].extend(directions.map(|direction| name(direction, lang).to_owned()));
    for (place, Queued { position, tilts, effects }) in queue.iter().enumerate() {
        let mut row = vec![label(place), tilts.to_string()];
        row.extend([position.red.to_string(), position.blue.to_string()]);
        row.extend(effects.iter().map(|effect| match *effect {
            Effect::New(place) => words!(lang, "new ", "추가 ") + &label(place),
            Effect::Old(place) => words!(lang, "old ", "중복 ") + &label(place),
            Effect::Loss => words!(lang, "loses", "실패"),
            Effect::Win => words!(lang, "wins", "성공"),
        }));
        rows.push(row);
    }
    let mut lines = table(&rows);
    if queue.iter().any(|it| it.effects.len() < 4) {
        lines.push(words!(
            lang,
            "The search ends before it tries the tilts that are blank.",
            "비어 있는 칸은 기울여 보기 전에 탐색이 끝난 경우입니다."
        ));
    }
    parts.push(lines.join("\n"));
    parts
}

fn conclusion(outcome: &Outcome, lang: Lang) -> String {
    let (tilts, path) = (outcome.tilts().len(), outcome.path());
    let needed = count(tilts, "tilt");
    match outcome {
        Outcome::Solved(_) => words!(
            lang,
            "Red drops into the hole on tilt {tilts}, and no solution is shorter.\n\
             Path: {path}\n\
             {tilts}",
            "{tilts}번째 기울이기에서 빨간 구슬이 구멍에 빠집니다. 이보다 짧은 방법은 없습니다.\n\
             Path: {path}\n\
             {tilts}"
        ),
        Outcome::OverTheLimit { limit, .. } => words!(
            lang,
            "The shortest solution needs {needed}, but the limit is {limit}. It is:\n{path}\n-1",
            "최소 {tilts}번 기울여야 하는데 제한은 {limit}번입니다. 가장 짧은 방법은 다음과 같습니다.\n\
             {path}\n-1"
        ),
        Outcome::Impossible => words!(
            lang,
            "There is no solution at any length. The search tried every position that the marbles \
             can reach,\nand red never drops while blue stays on the board.\n-1",
            "몇 번을 기울여도 성공할 수 없습니다. 두 구슬이 놓일 수 있는 상태를 모두 탐색했지만,\n\
             파란 구슬은 남고 빨간 구슬만 빠지는 경우는 없습니다.\n-1"
        ),
    }
}

fn sentence(step: &Step, lang: Lang) -> String {
    let roll = |Roll { cells, obstacle }, other: &str| {
        let distance = count(cells, "cell");
        match (obstacle, cells) {
            (Obstacle::Hole, _) => {
                words!(lang, "rolls {distance} into the hole", "{cells}칸 굴러 구멍에 빠집니다")
            }
            (Obstacle::Wall, 0) => words!(lang, "stays against a wall", "벽에 막혀 그대로입니다"),
            (Obstacle::Wall, _) => {
                words!(lang, "rolls {distance} to a wall", "벽까지 {cells}칸 구릅니다")
            }
            (Obstacle::OtherMarble, 0) => {
                words!(lang, "stays against {other}", "{other}에 막혀 그대로입니다")
            }
            (Obstacle::OtherMarble, _) => {
                words!(lang, "rolls {distance} to {other}", "{other} 앞까지 {cells}칸 구릅니다")
            }
        }
    };
    let red = roll(step.red, lang.pick("blue", "파랑"));
    let blue = roll(step.blue, lang.pick("red", "빨강"));
    let title = title(step, lang);
    if step.blue.obstacle == Obstacle::Hole {
        return words!(
            lang,
            "{title}: Red {red}, and blue {blue}, which loses.",
            "{title}: 빨강은 {red}. 파랑은 {blue}. 실패입니다."
        );
    }
    words!(lang, "{title}: Red {red}, and blue {blue}.", "{title}: 빨강은 {red}. 파랑은 {blue}.")
}

fn title(step: &Step, lang: Lang) -> String {
    let name = name(step.tilt.direction, lang);
    match step.number {
        Some(number) => format!("{number}. {name}"),
        None => words!(lang, "if {name}", "{name}일 때"),
    }
}

pub(crate) fn name(direction: Direction, lang: Lang) -> &'static str {
    match direction {
        Direction::North => lang.pick("up", "위쪽"),
        Direction::East => lang.pick("right", "오른쪽"),
        Direction::South => lang.pick("down", "아래쪽"),
        Direction::West => lang.pick("left", "왼쪽"),
    }
}

/// The frames in bands across the page.
fn side_by_side(board: &Board, frames: &[Frame], style: Style) -> Vec<String> {
    let title_widths = frames.iter().map(|(title, _)| text::width(title));
    let width = title_widths.fold(board.walls().size().cols, usize::max);
    let bands = frames.chunks(boards_in_a_band(width));
    bands.map(|frames| band(board, frames, width + GAP, style)).collect()
}

/// Frames next to each other, each `width` columns after the one before.
fn band(board: &Board, frames: &[Frame], width: usize, style: Style) -> String {
    let size = board.walls().size();
    let mut titles = String::new();
    for (title, _) in frames {
        titles += &format!("{title}{}", text::padding(title, width));
    }
    let mut lines = vec![titles.trim_end().to_owned()];
    for row in 0..size.rows {
        let mut line = String::new();
        for &(_, position) in frames {
            for col in 0..size.cols {
                match board.symbol(Point::new(row, col), position) {
                    'R' => line += &style.paint(Colour::Red, 'R'),
                    'B' => line += &style.paint(Colour::Blue, 'B'),
                    'O' => line += &style.paint(Colour::Green, 'O'),
                    symbol => line.push(symbol),
                }
            }
            line += &" ".repeat(width - size.cols);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}
