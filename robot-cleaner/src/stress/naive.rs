//! The reference: the statement, followed one quarter turn at a time. It uses std alone.

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Floor that has not been cleaned.
    Dirty,
    /// Floor that has.
    Clean,
    /// Not floor.
    Wall,
}

/// The tiles by row, and the robot's row, column and direction. It trusts the input.
pub fn parse(input: &str) -> (Vec<Vec<Tile>>, [usize; 3]) {
    let mut words = input.split_ascii_whitespace();
    let mut number = || words.next().and_then(|word| word.parse().ok()).expect("a number");
    let [rows, cols, row, col, direction]: [usize; 5] = std::array::from_fn(|_| number());
    let mut tile = || if number() == 1 { Tile::Wall } else { Tile::Dirty };
    let room = (0..rows).map(|_| (0..cols).map(|_| tile()).collect()).collect();
    (room, [row, col, direction])
}

/// The cell next to this one: 0 is north, 1 east, 2 south and 3 west.
pub fn neighbour(row: usize, col: usize, direction: usize) -> (usize, usize) {
    match direction {
        0 => (row - 1, col),
        1 => (row, col + 1),
        2 => (row + 1, col),
        _ => (row, col - 1),
    }
}

/// How many cells are clean when the robot stops.
pub fn cells_cleaned(input: &str) -> usize {
    let (mut room, [mut row, mut col, mut direction]) = parse(input);
    loop {
        room[row][col] = Tile::Clean;
        let is_dirty = |direction| {
            let (row, col) = neighbour(row, col, direction);
            room[row][col] == Tile::Dirty
        };
        if (0..4).any(is_dirty) {
            direction = (direction + 3) % 4;
            if is_dirty(direction) {
                (row, col) = neighbour(row, col, direction);
            }
        } else {
            (row, col) = neighbour(row, col, (direction + 2) % 4);
            if room[row][col] == Tile::Wall {
                return room.iter().flatten().filter(|&&tile| tile == Tile::Clean).count();
            }
        }
    }
}
