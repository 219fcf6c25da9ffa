//! The problem as its binary presents it.

use anyhow::Result;
use common::InputError;
use common::cli::{Draw, Parser, Program};
use common::input::Reader;
use common::text::Style;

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
    const ABOUT: &str = "\
Finds the fewest tilts that roll the red marble, and not the blue one, into the hole (BOJ 13460).
It prints -1 if 10 tilts are not enough.

Input:   The first line has the height and the width (3 to 128).
         Then come the rows, with # for wall and . for floor. The border must be all wall.
         There is one R (the red marble), one B (the blue marble) and one O (the hole).
Example: printf '3 5\\n#####\\n#ROB#\\n#####\\n' | marble-escape    prints 1";
    const OPTIONS: &str = concat!(
        "  --svg            Print an animated picture (boards up to 100x100)\n",
        "  --max-tilts <N>  Allow N tilts instead of 10, or any number with 'unlimited'\n",
    );
    const DRAW: Option<Draw<Self>> = Some(|cli, board| picture::draw(board, cli.limit));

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

    fn explain(&self, board: &Board, style: Style) -> String {
        explain::explain(board, self.limit, style)
    }
}
