//! Geometry, grids and walls.

use common::testing::seeded;
use common::{BitSet, Direction, Grid, Point, Size, Walls, input};
use proptest::prelude::*;

#[test]
fn directions_follow_the_compass() {
    let facts = |way: Direction| {
        let (step, arrow) = (Point::new(5, 5).step(way), char::from(way.arrow()));
        format!("{way} {arrow} {step} {} {} {}", way.offset(10), way.left(), way.opposite())
    };
    let expected = [
        "north ^ (4, 5) -10 west south",
        "east > (5, 6) 1 north west",
        "south v (6, 5) 10 east north",
        "west < (5, 4) -1 south east",
    ];
    assert_eq!(Direction::ALL.map(facts), expected);
}

#[test]
fn a_size_knows_its_edges() {
    let size = Size::new(3, 4);
    let within = |test: fn(Size, Point) -> bool| {
        Size::new(9, 9).points().filter(|&point| test(size, point)).collect::<Vec<_>>()
    };
    assert_eq!(within(Size::contains), size.points().collect::<Vec<_>>());
    assert_eq!(within(Size::surrounds), [Point::new(1, 1), Point::new(1, 2)]);
    assert!(!size.contains(Point::new(0, 0).step(Direction::North)));
    assert_eq!((size.area(), size.longer_side(), &*size.to_string()), (12, 4, "3x4"));
}

#[test]
fn a_grid_is_indexed_by_row_then_column() {
    let mut grid = Grid::from_fn(Size::new(2, 3), |point| 10 * point.row + point.col);
    grid[Point::new(1, 0)] = grid[Point::new(0, 2)];
    assert_eq!(grid.rows().collect::<Vec<_>>(), [[0, 1, 2], [2, 11, 12]]);
}

#[test]
#[should_panic = "(0, 3) is off a 2x3 grid"]
fn a_grid_does_not_wrap_round() {
    Grid::from_fn(Size::new(2, 3), |_| 0)[Point::new(0, 3)] = 1;
}

#[test]
fn a_bit_set_tells_new_members() {
    let mut set = BitSet::new(130);
    assert_eq!([0, 64, 129, 64].map(|number| set.insert(number)), [true, true, true, false]);
    assert_eq!((0..130).filter(|&number| set.contains(number)).collect::<Vec<_>>(), [0, 64, 129]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn walls_read_as_written(rows in 3..6_usize, cols in 3..200_usize, pattern: u128, gap in " ?") {
        let size = Size::new(rows, cols);
        let is_wall = |point: Point| pattern >> ((point.row * cols + point.col) % 127) & 1 == 1;
        let is_floor = |point| size.surrounds(point) && !is_wall(point);
        let symbols = Grid::from_fn(size, |point| if is_floor(point) { "0" } else { "1" });
        let text: String = symbols.rows().map(|row| row.join(&gap) + "\n").collect();

        let legend = input::Legend { symbols: *b"01", hints: &[] };
        let read = |reader: &mut input::Reader| Walls::read(reader, size, &legend, b'1', |_| Ok(()));
        let walls = input::parse(text.as_bytes(), read).unwrap();
        prop_assert_eq!(&walls, &Walls::from_fn(size, is_wall));
        prop_assert_eq!(walls.floor_count(), text.matches('0').count());
        prop_assert!(Size::new(7, 300).points().all(|at| walls.is_floor(at) == is_floor(at)));
    }
}

#[test]
fn the_largest_picture_fits_a_screen() {
    let picture =
        common::svg::Picture::new(&Walls::from_fn(Size::new(100, 100), |_| false), "#fff");
    assert!(picture.unwrap().finish(&["title".into()]).contains(r#"viewBox="0 0 700 740""#));
}
