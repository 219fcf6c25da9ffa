//! The problem as its binary presents it.

use common::InputError;
use common::cli::{Draw, Program};
use common::input::Reader;
use common::text::Style;

use crate::room::{MAX_SIDE, Room};
use crate::walk::cells_cleaned;
use crate::{explain, picture};

/// The command line of `robot-cleaner`.
#[derive(Default)]
pub struct Cli;

impl Program for Cli {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: &str = "\
Counts the cells that a robot cleans (BOJ 14503). The robot looks left, behind, right and ahead, and
enters the first dirty cell. If there is none, it moves back one cell. A wall behind it stops it.

Input:   The first line has the height and the width (3 to 10000).
         The second has the robot's row and column (from 0) and its direction
         (0 north, 1 east, 2 south, 3 west).
         Then come the rows, with 0 for floor and 1 for wall. The border must be all wall.
Example: printf '3 4\\n1 1 0\\n1 1 1 1\\n1 0 0 1\\n1 1 1 1\\n' | robot-cleaner    prints 2";
    const OPTIONS: &str = "  --svg            Print an animated picture (rooms up to 100x100)\n";
    const DRAW: Option<Draw<Self>> = Some(|_, room| picture::draw(room));

    type Input = Room;

    fn read(&self, reader: &mut Reader) -> Result<Room, InputError> {
        Room::read(reader, MAX_SIDE)
    }

    fn answer(&self, room: &Room) -> String {
        cells_cleaned(room).to_string()
    }

    fn explain(&self, room: &Room, style: Style) -> String {
        explain::explain(room, style)
    }
}
