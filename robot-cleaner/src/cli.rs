//! The problem as its binary presents it.

use common::cli::{Draw, Program};
use common::input::Reader;
use common::text::Style;
use common::{InputError, Lang, Text};

use crate::room::{MAX_SIDE, Room};
use crate::walk::cells_cleaned;
use crate::{explain, picture};

/// The command line of `robot-cleaner`.
#[derive(Default)]
pub struct Cli;

impl Program for Cli {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: Text = Text::new(
        "\
Counts the cells that a robot cleans (BOJ 14503). The robot looks left, behind, right and ahead, and
enters the first dirty cell. If there is none, it moves back one cell. A wall behind it stops it.

Input:   The first line has the height and the width (3 to 10000).
         The second has the robot's row and column (from 0) and its direction
         (0 north, 1 east, 2 south, 3 west).
         Then come the rows, with 0 for floor and 1 for wall. The border must be all wall.
Example: printf '3 4\\n1 1 0\\n1 1 1 1\\n1 0 0 1\\n1 1 1 1\\n' | robot-cleaner    prints 2",
        "\
로봇 청소기가 청소하는 칸의 개수를 구합니다 (BOJ 14503 로봇 청소기). 로봇은 왼쪽, 뒤, 오른쪽, 앞
순서로 살펴 청소하지 않은 첫 칸으로 갑니다. 그런 칸이 없으면 한 칸 후진하고, 뒤가 벽이면 멈춥니다.

입력: 첫째 줄에 세로 크기와 가로 크기가 주어집니다 (3 이상 10000 이하).
      둘째 줄에 로봇의 행과 열(0부터 셉니다), 방향(0 북, 1 동, 2 남, 3 서)이 주어집니다.
      그다음 줄부터 방이 주어집니다. 0은 빈 칸, 1은 벽이고, 테두리는 모두 벽이어야 합니다.
예시: printf '3 4\\n1 1 0\\n1 1 1 1\\n1 0 0 1\\n1 1 1 1\\n' | robot-cleaner    출력: 2",
    );
    const OPTIONS: Text = Text::new(
        "  --svg            Print an animated picture (rooms up to 100x100)\n",
        "  --svg            움직이는 그림을 출력합니다 (방은 100x100까지)\n",
    );
    const DRAW: Option<Draw<Self>> = Some(|_, room, lang| picture::draw(room, lang));

    type Input = Room;

    fn read(&self, reader: &mut Reader) -> Result<Room, InputError> {
        Room::read(reader, MAX_SIDE)
    }

    fn answer(&self, room: &Room) -> String {
        cells_cleaned(room).to_string()
    }

    fn explain(&self, room: &Room, style: Style, lang: Lang) -> String {
        explain::explain(room, style, lang)
    }
}
