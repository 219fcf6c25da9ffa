//! The problem as its binary presents it.

use anyhow::Result;
use common::cli::{Draw, Program};
use common::input::Reader;
use common::text::Style;

use crate::{Room, cells_cleaned, explain, picture};

/// The command line of `robot-cleaner`.
#[derive(Default)]
pub struct Cli;

impl Program for Cli {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: &str = "\
Counts the cells that a robot cleans (BOJ 14503). It looks left, behind, right and ahead, and
enters the first dirty cell; if there is none it reverses, and it stops at a wall behind it.

Input:   the height and width (3 to 10000); the robot's row and column (from 0) and direction
         (0 north, 1 east, 2 south, 3 west); then the rows (0 floor, 1 wall), walled all round.
Example: printf '3 4\\n1 1 0\\n1 1 1 1\\n1 0 0 1\\n1 1 1 1\\n' | robot-cleaner    prints 2";
    const OPTIONS: &str = "  --svg            Print an animated picture (rooms up to 100x100)\n";
    const DRAW: Option<Draw<Self>> = Some(|_, room| picture::draw(room));

    type Input = Room;

    fn read(&self, reader: &mut Reader) -> Result<Room> {
        Room::read(reader)
    }

    fn answer(&self, room: &Room) -> String {
        cells_cleaned(room).to_string()
    }

    fn explain(&self, room: &Room, style: Style) -> String {
        explain::explain(room, style)
    }
}
