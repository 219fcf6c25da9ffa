//! Rooms as sketches, in which the robot is an arrow.

use common::stress::{FLOOR, Sketch, WALL};
use common::{Direction, Point, Size};

use super::naive::{self, Tile};

pub(super) fn read(input: &str) -> Sketch {
    let (tiles, [row, col, direction]) = naive::parse(input);
    let symbol = |at: Point| if tiles[at.row][at.col] == Tile::Wall { WALL } else { FLOOR };
    let mut sketch = Sketch::from_fn(Size::new(tiles.len(), tiles[0].len()), symbol);
    sketch.put(Point::new(row, col), Direction::ALL[direction].arrow());
    sketch
}

pub(super) fn write(sketch: &Sketch) -> String {
    let size @ Size { rows, cols } = sketch.cells().size();
    let (Point { row, col }, arrow) = sketch.pieces().next().expect("a room has a robot");
    let direction = Direction::ALL.iter().take_while(|way| way.arrow() != arrow).count();
    let mut text = format!("{rows} {cols}\n{row} {col} {direction}\n").into_bytes();
    text.reserve(2 * size.area());
    for cells in sketch.cells().rows() {
        text.extend(cells.iter().flat_map(|&cell| if cell == WALL { *b"1 " } else { *b"0 " }));
        text.pop();
        text.push(b'\n');
    }
    String::from_utf8(text).expect("digits and spaces")
}
