//! The problem as its binary presents it.

use anyhow::Result;
use common::cli::{Draw, Parser, Program};
use common::input::Reader;
use common::text::Style;

use crate::{Board, Limit, explain, fewest_tilts, picture};

/// The command line of `marble-escape`.
#[derive(Default)]
pub struct Cli {
    limit: Limit,
}

impl Program for Cli {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const ABOUT: &str = "\
Finds the fewest tilts that roll the red marble, and not the blue one, into the hole (BOJ 13460).
Prints -1 if 10 tilts are not enough.

Input:   the height and width (3 to 128), then the rows (# wall, . floor), walled all round,
         with one each of R (red), B (blue) and O (hole).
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

    fn read(&self, reader: &mut Reader) -> Result<Board> {
        Board::read(reader)
    }

    fn answer(&self, board: &Board) -> String {
        fewest_tilts(board, self.limit).map_or("-1".to_owned(), |tilts| tilts.to_string())
    }

    fn explain(&self, board: &Board, style: Style) -> String {
        explain::explain(board, self.limit, style)
    }
}
