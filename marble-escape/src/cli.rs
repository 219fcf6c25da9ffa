//! The problem as its binary presents it.

use anyhow::Result;
use common::cli::{Draw, Parser, Program};
use common::input::Reader;
use common::text::Style;
use common::{InputError, Lang, Text};

use crate::board::{Board, MAX_SIDE};
use crate::limit::Limit;
use crate::search::fewest_tilts;
use crate::{explain, picture};

/// The command line of `marble-escape`.
#[derive(Default)]
pub struct Cli {
    limit: Limit,
}

impl Program for Cli {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: Text = Text::new(
        "\
Finds the fewest tilts that roll the red marble, and not the blue one, into the hole (BOJ 13460).
It prints -1 if 10 tilts are not enough.

Input:   The first line has the height and the width (3 to 128).
         Then come the rows, with # for wall and . for floor. The border must be all wall.
         There is one R (the red marble), one B (the blue marble) and one O (the hole).
Example: printf '3 5\\n#####\\n#ROB#\\n#####\\n' | marble-escape    prints 1",
        "\
파란 구슬은 빠뜨리지 않고 빨간 구슬만 구멍에 넣는 최소 기울이기 횟수를 구합니다
(BOJ 13460 구슬 탈출 2). 10번 이하로 안 되면 -1을 출력합니다.

입력: 첫째 줄에 세로 크기와 가로 크기가 주어집니다 (3 이상 128 이하).
      그다음 줄부터 보드가 주어집니다. # 표시는 벽, . 표시는 빈 칸이고, 테두리는 모두 벽입니다.
      R(빨간 구슬), B(파란 구슬), O(구멍)가 하나씩 있어야 합니다.
예시: printf '3 5\\n#####\\n#ROB#\\n#####\\n' | marble-escape    출력: 1",
    );
    const OPTIONS: Text = Text::new(
        concat!(
            "  --svg            Print an animated picture (boards up to 100x100)\n",
            "  --max-tilts <N>  Allow N tilts instead of 10, or any number with 'unlimited'\n",
        ),
        concat!(
            "  --svg            움직이는 그림을 출력합니다 (보드는 100x100까지)\n",
            "  --max-tilts <N>  10번 대신 N번까지 기울입니다. 'unlimited'이면 제한이 없습니다\n",
        ),
    );
    const DRAW: Option<Draw<Self>> = Some(|cli, board, lang| picture::draw(board, cli.limit, lang));

    type Input = Board;

    fn option(&mut self, name: &str, args: &mut Parser) -> Result<bool> {
        match name {
            "max-tilts" => self.limit = args.value()?.to_string_lossy().parse()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read(&self, reader: &mut Reader) -> Result<Board, InputError> {
        Board::read(reader, MAX_SIDE)
    }

    fn answer(&self, board: &Board) -> String {
        match fewest_tilts(board, self.limit) {
            Some(tilts) => tilts.to_string(),
            None => "-1".to_owned(),
        }
    }

    fn explain(&self, board: &Board, style: Style, lang: Lang) -> String {
        explain::explain(board, self.limit, style, lang)
    }
}
