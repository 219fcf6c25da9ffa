//! The boards that only `verify` uses: all the small ones, and some of every size with every limit.
//!
//! The textbook search would take many seconds on some large boards. So each board here is built to
//! have a bounded number of positions before its solution.

use common::stress::{Case, Depth, FLOOR, Family, Generator, Rng, Sketch, WALL};
use common::stress::{any_magnitude, any_size, edges, every_grid};
use common::{Direction, Point, Size};

use super::boards::{corridor, hardest, with_hole};
use super::explorer::Explorer;
use super::notation::{LAYOUT, write};

/// The limit that the manual promises. It is written again here, so that a change is noticed.
const LONGEST_SIDE: usize = 128;
const LARGEST: Size = Size::new(LONGEST_SIDE, LONGEST_SIDE);

pub(super) const GENERATORS: &[Generator<Case>] = &[
    Generator {
        name: "any size and limit",
        weight: 8,
        make: |rng| any_board(Size::new(any_side(rng), any_side(rng)), 1_000, rng),
    },
    Generator {
        name: "small boards with any limit",
        weight: 8,
        make: |rng| any_board(any_size(4..=12, rng), 1_000, rng),
    },
];

pub(super) fn families(depth: Depth) -> Vec<Family> {
    let most_cells = if depth == Depth::Deep { 6 * 6 } else { 5 * 5 };
    let is_small = |size: Size| size.longer_side() <= 6 && size.area() <= most_cells;
    let mut families = every_grid(is_small, &[b"RBO"], write);

    let edge_sides = || edges(5..=LONGEST_SIDE as u128).into_iter().flat_map(|it| [it as usize; 4]);
    let distances = (1..LONGEST_SIDE - 2).flat_map(|distance| [distance; 4]);
    let largest_searches = if depth == Depth::Deep { 16 } else { 1 };
    families.extend([
        Family::for_each("each width", 3..=LONGEST_SIDE, |cols, rng| {
            any_board(Size::new(any_side(rng), cols), 3_000, rng)
        }),
        Family::for_each("each height", 3..=LONGEST_SIDE, |rows, rng| {
            any_board(Size::new(rows, any_side(rng)), 3_000, rng)
        }),
        Family::for_each("square boards", edge_sides(), |side, rng| {
            any_board(Size::new(side, side), 5_000, rng)
        }),
        Family::for_each("long corridors", edge_sides(), |side, rng| {
            with_any_limit(&long_corridor(Size::new(side, side), rng), rng)
        }),
        Family::for_each("far apart in one lane", distances, far_apart),
        Family::for_each("stretched boards", 0..400, |_, rng| stretched(rng)),
        Family::for_each("the most lanes", 0..100, |_, rng| many_lanes(rng)),
        Family::for_each("sealed holes", 0..largest_searches, |_, rng| unlimited(&hardest(rng))),
        Family::for_each("the largest searches", 0..largest_searches, |_, rng| largest_search(rng)),
    ]);
    families
}

fn any_side(rng: &mut Rng) -> usize {
    if rng.u32(..16) == 0 { LONGEST_SIDE } else { any_magnitude(5..=127, rng) as usize }
}

/// A board whose search meets about `positions` positions at most.
fn any_board(size: Size, positions: usize, rng: &mut Rng) -> Case {
    loop {
        let wall_percent = rng.u32(..=7).pow(2);
        let board = Sketch::random(size, wall_percent, rng).with_pieces(b"RB", rng);
        let board = match rng.u32(..4) {
            0 => Some(board.with_pieces(b"O", rng)),
            _ => with_deep_hole(&board, positions / 2),
        };
        if let Some(board) = board.filter(|board| is_settled_within(board, positions)) {
            return with_any_limit(&board, rng);
        }
    }
}

/// Digs the hole on one of the last cells that red reaches within this many positions.
fn with_deep_hole(board: &Sketch, positions: usize) -> Option<Sketch> {
    let mut explorer = Explorer::new(board);
    let mut deepest = None;
    while explorer.positions < positions && explorer.advance() {
        deepest = explorer.hardest_to_reach().or(deepest);
    }
    with_hole(board, deepest?)
}

fn is_settled_within(board: &Sketch, positions: usize) -> bool {
    let mut explorer = Explorer::new(board);
    while explorer.advance() && !explorer.has_won() {
        if explorer.positions > positions {
            return false;
        }
    }
    true
}

/// Red goes from one end of a corridor to the other, which takes up to thousands of tilts.
fn long_corridor(size: Size, rng: &mut Rng) -> Sketch {
    loop {
        let (mut board, cells) = corridor(size, rng);
        let [first, second, .., last] = cells[..] else { continue };
        board.put(second, b'R');
        board.put(last, b'O');
        // Blue has the first cell, or a pen that it can roll about in.
        if let Some(pen) = pen(&board, rng) {
            for (cell, symbol) in pen.into_iter().zip([b'B', FLOOR, FLOOR, FLOOR]) {
                board.put(cell, symbol);
            }
        } else if size.area() <= 400 {
            board.put(first, b'B');
        } else {
            continue;
        }
        return board;
    }
}

/// Four cells in a square, with nothing but wall around them.
fn pen(board: &Sketch, rng: &mut Rng) -> Option<[Point; 4]> {
    let is_solid = |cell: Point| {
        board.cells().size().surrounds(cell)
            && Direction::ALL.into_iter().all(|way| board.cells()[cell.step(way)] == WALL)
    };
    let mut squares = (0..100).map(|_| {
        let Point { row, col } = board.inner_point(rng);
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Point::new(row + down, col + right))
    });
    squares.find(|square| square.iter().all(|&cell| is_solid(cell)))
}

/// The marbles share a corridor, this many cells apart. The hole is beside the cell where the second
/// of them comes to rest, so their order decides the answer.
fn far_apart(distance: usize, rng: &mut Rng) -> Case {
    let size = Size::new(LONGEST_SIDE, if rng.bool() { 4 } else { LONGEST_SIDE });
    let mut board = Sketch::from_fn(size, |at| if at.col == 1 { FLOOR } else { WALL });
    let mut marbles = *b"RB";
    rng.shuffle(&mut marbles);
    let row = rng.usize(1..size.rows - 1 - distance);
    board.put(Point::new(row, 1), marbles[0]);
    board.put(Point::new(row + distance, 1), marbles[1]);
    board.put(Point::new(2, 2), b'O');
    Case::new(write(&board.turned_or_mirrored(rng)))
}

/// A small board, in which one row is repeated up to the greatest height. The marbles meet and trade
/// places as often as on the small one, but now they can be far apart.
fn stretched(rng: &mut Rng) -> Case {
    loop {
        let size = Size::new(rng.usize(5..=7), rng.usize(4..=7));
        let small = Sketch::random(size, 20, rng).with_pieces(b"RB", rng);
        let Some(small) = with_deep_hole(&small, 200) else { continue };
        let repeated = small.inner_point(rng).row;
        if small.pieces().any(|(at, _)| at.row == repeated) {
            continue;
        }
        let extra = LONGEST_SIDE - size.rows;
        // The numbers of cells in one column are furthest apart on the widest board.
        let wide = Sketch::from_fn(LARGEST, |at| {
            let row = at.row.saturating_sub(extra).max(at.row.min(repeated));
            small.cells()[Point::new(row, at.col.min(size.cols - 1))]
        });
        return unlimited(&wide.turned_or_mirrored(rng));
    }
}

/// Diagonal walls cut the largest board into over 4,096 lanes. The marbles start in the last ones.
fn many_lanes(rng: &mut Rng) -> Case {
    loop {
        let mut board = Sketch::from_fn(LARGEST, |at| {
            if (at.row + at.col).is_multiple_of(3) && rng.u32(..6) > 0 { WALL } else { FLOOR }
        });
        // Marbles that are close together stop each other, and so each position matters more.
        let Point { col, .. } = board.inner_point(rng);
        let near = |rng: &mut Rng| Point::new(LONGEST_SIDE - rng.usize(2..8), col + rng.usize(..6));
        if !(board.put(near(rng), b'R') && board.put(near(rng), b'B')) {
            continue;
        }
        if let Some(board) = with_deep_hole(&board, 2_000).filter(|it| is_settled_within(it, 4_000))
        {
            return unlimited(&board);
        }
    }
}

/// The solution comes only after a great many positions.
fn largest_search(rng: &mut Rng) -> Case {
    loop {
        let board = Sketch::random(LARGEST, rng.u32(10..=14), rng).with_pieces(b"RB", rng);
        if let Some(board) = with_deep_hole(&board, 2_000_000) {
            return unlimited(&board);
        }
    }
}

fn unlimited(board: &Sketch) -> Case {
    Case::new(write(board)).with("--max-tilts").with("unlimited")
}

/// Draws a limit that is near the true answer, or that a narrow type would turn into one.
fn with_any_limit(board: &Sketch, rng: &mut Rng) -> Case {
    let case = Case::new(LAYOUT.untidy(&write(board), rng));
    let tilts = Explorer::new(board).solve(usize::MAX).unwrap_or(10) as u64;
    let limit = match rng.u32(..12) {
        0 => return case,
        1..=3 => return case.with("--max-tilts").with("unlimited"),
        4 | 5 => tilts - 1,
        6 | 7 => tilts,
        8 => tilts + 1,
        9 => rng.u64(..tilts),
        10 => (1 << [8, 16, 31, 32, 63][rng.usize(..5)]) + rng.u64(..tilts),
        _ => any_magnitude(1..=u64::MAX, rng),
    };
    case.with("--max-tilts").with(limit)
}
