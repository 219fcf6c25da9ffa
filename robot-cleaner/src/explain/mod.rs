//! The worked solution in words: a map of the cleaning order, the moves, and why the robot stopped.

pub(crate) mod facts;

use common::text::{Colour, Style, count, table};
use common::{Direction, Lang, Point, words};

use crate::room::Room;
use crate::walk::{Gear, Move};
use facts::{Ending, Explanation, Leg, Log, Map, Mark, Turn};

pub(crate) fn explain(room: &Room, style: Style, lang: Lang) -> String {
    let Explanation { map, log, ending } = Explanation::of(room);
    let mut lines = legend(room, &map, ending.place, lang);
    lines.extend(drawing(room, &map, ending.place, style));
    [lines.join("\n"), moves(room, &log, lang), conclusion(&ending, lang)].join("\n\n")
}

/// Says what the map shows. It names only the marks that are on it.
fn legend(room: &Room, map: &Map, end: Point, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    let (whole, size, corner) = (room.walls().size(), map.marks.size(), map.corner);
    if size != whole {
        lines.push(words!(
            lang,
            "The room is {whole}. The map shows only the {size} cells that start at {corner}.",
            "방의 크기는 {whole}입니다. 지도에는 {corner}에서 시작하는 {size} 부분만 보입니다."
        ));
    }
    lines.push(match map.digits {
        Some(_) => words!(
            lang,
            "The numbers show the order in which the robot cleaned the cells.",
            "숫자는 로봇이 칸을 청소한 순서입니다."
        ),
        None => words!(
            lang,
            "An arrow shows which way the robot was going when it cleaned a cell.",
            "화살표는 그 칸을 청소할 때 로봇이 가던 방향입니다."
        ),
    });

    let start = if end == room.start() {
        lang.pick(r#""S" is both the start and the end."#, r#""S"는 시작한 칸이자 멈춘 칸입니다."#)
    } else {
        lang.pick(r#""S" is the start."#, r#""S"는 시작한 칸입니다."#)
    };
    let mut meanings = vec![
        (Mark::Start, start),
        (Mark::End, lang.pick(r#""E" is the end."#, r#""E"는 멈춘 칸입니다."#)),
        (Mark::Wall, lang.pick(r##""#" is a wall."##, r##""#" 표시는 벽입니다."##)),
        (Mark::Dirty, lang.pick(r#""." is still dirty."#, r#""." 표시는 청소하지 않은 칸입니다."#)),
    ];
    meanings.retain(|&(mark, _)| map.shows(mark));
    // Four sentences are too wide for one line in Korean.
    for some in meanings.chunks(lang.pick(4, 3)) {
        lines.push(some.iter().map(|&(_, meaning)| meaning).collect::<Vec<_>>().join(" "));
    }
    lines
}

fn drawing(room: &Room, map: &Map, end: Point, style: Style) -> Vec<String> {
    let width = map.digits.unwrap_or(1);
    let mut lines = Vec::new();
    for (row, marks) in (map.corner.row..).zip(map.marks.rows()) {
        let mut cells = Vec::new();
        for (col, &mark) in (map.corner.col..).zip(marks) {
            let cell = format!("{:>width$}", label(mark, width));
            cells.push(match Point::new(row, col) {
                point if point == room.start() => style.paint(Colour::Green, cell),
                point if point == end => style.paint(Colour::Red, cell),
                _ if mark == Mark::Dirty => style.paint(Colour::Yellow, cell),
                _ => cell,
            });
        }
        lines.push(cells.join(" "));
    }
    lines
}

fn label(mark: Mark, width: usize) -> String {
    match mark {
        Mark::Wall => "#".repeat(width),
        Mark::Dirty => ".".to_owned(),
        Mark::Number(order) => order.to_string(),
        Mark::Arrow(heading) => char::from(heading.arrow()).to_string(),
        Mark::Start => "S".to_owned(),
        Mark::End => "E".to_owned(),
    }
}

fn moves(room: &Room, log: &Log, lang: Lang) -> String {
    let headings = lang.pick(
        ["turn", "move", "facing", "at (row, column)", "cleaned"],
        ["회전", "이동", "방향", "위치 (행, 열)", "청소한 칸"],
    );
    let (start, place) = (words!(lang, "start", "시작"), room.start().to_string());
    let mut rows = vec![
        headings.map(String::from),
        [String::new(), start, facing(room.heading(), lang), place, "1".into()],
    ];
    rows.extend(log.first.iter().map(|leg| row(leg, lang)));
    let rows_before_gap = rows.len();
    rows.extend(log.last.iter().map(|leg| row(leg, lang)));

    let (mut lines, left_out) = (table(&rows), log.moves_left_out);
    if left_out > 0 {
        let gap = words!(
            lang,
            "... {left_out} of the moves left out ...",
            "... 이동 {left_out}번 생략 ..."
        );
        lines.insert(rows_before_gap, gap);
    }
    lines.join("\n")
}

fn row(leg: &Leg, lang: Lang) -> [String; 5] {
    let Move { gear, heading, to } = leg.last_move;
    let turn = match leg.turn {
        Turn::None => "",
        Turn::Left => lang.pick("left", "왼쪽"),
        Turn::Around => lang.pick("around", "뒤로"),
        Turn::Right => lang.pick("right", "오른쪽"),
    };
    let moves = format!("{} x{}", gear_name(gear, lang), leg.moves);
    [turn.to_owned(), moves, facing(heading, lang), to.to_string(), leg.cleaned.to_string()]
}

fn gear_name(gear: Gear, lang: Lang) -> &'static str {
    match gear {
        Gear::Forward => lang.pick("forward", "전진"),
        Gear::Reverse => lang.pick("reverse", "후진"),
    }
}

fn korean_name(heading: Direction) -> &'static str {
    ["북", "동", "남", "서"][heading as usize]
}

/// A learner's program holds the number, so that stands beside the name.
fn facing(heading: Direction, lang: Lang) -> String {
    let (korean, number) = (korean_name(heading), heading as usize);
    words!(lang, "{heading} ({number})", "{korean}쪽 ({number})")
}

/// The first few legs in one line, if the robot moves at all.
#[cfg(feature = "stress")]
pub(crate) fn route(room: &Room, lang: Lang) -> Option<String> {
    const MOST_LEGS: usize = 5;
    let Log { first, last, .. } = Explanation::of(room).log;
    let mut legs = Vec::new();
    for Leg { last_move, .. } in first.iter().chain(&last).take(MOST_LEGS + 1) {
        legs.push(match last_move.gear {
            _ if legs.len() == MOST_LEGS => "...".to_owned(),
            Gear::Forward => facing(last_move.heading, lang),
            Gear::Reverse => gear_name(Gear::Reverse, lang).to_owned(),
        });
    }
    (!legs.is_empty()).then(|| legs.join(", "))
}

fn conclusion(ending: &Ending, lang: Lang) -> String {
    let &Ending { place, heading, wall_behind, cleaned, moves, left_dirty } = ending;
    let korean_heading = korean_name(heading);
    let (cells_cleaned, cells_left) = (count(cleaned, "cell"), count(left_dirty, "cell"));
    let moves_made = count(moves, "move");
    words!(
        lang,
        "The robot stops at {place}, facing {heading}.\n\
         No cell next to it is dirty, and the cell behind it, {wall_behind}, is a wall.\n\
         It cleaned {cells_cleaned} in {moves_made}, and left {cells_left} dirty.\n\
         {cleaned}",
        "로봇은 {place}에서 {korean_heading}쪽을 바라본 채 멈춥니다.\n\
         주변에 청소할 칸이 없고, 뒤쪽의 {wall_behind} 칸은 벽이라 후진할 수 없습니다.\n\
         {moves}번 움직여 {cleaned}칸을 청소했고, 청소하지 못한 칸은 {left_dirty}칸입니다.\n\
         {cleaned}"
    )
}
