//! Geometry, grids and walls.

use common::svg::Picture;
use common::{BitSet, Direction, Grid, Point, Size, Walls};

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

#[test]
fn an_absurd_size_is_refused_before_anything_is_allocated() {
    for (rows, cols) in [(1_000_000, 1_000_000), (usize::MAX, usize::MAX), (usize::MAX, 0)] {
        let walls = std::panic::catch_unwind(|| Walls::from_fn(Size::new(rows, cols), |_| false));
        let message = walls.unwrap_err().downcast::<String>().unwrap();
        assert_eq!(*message, format!("a grid of {rows}x{cols} cells is too large"));
    }
}

#[test]
fn a_filled_part_is_drawn_as_runs_of_cells() {
    let walls = Walls::from_fn(Size::new(3, 100), |at| at.col == 70 || at.col == 71);
    let picture = Picture::new(&walls, "#fff").unwrap().finish("title", &[]);
    let runs = "M0 0h100v1h-100zM0 1h1v1h-1zM70 1h2v1h-2zM99 1h1v1h-1zM0 2h100v1h-100z";
    assert!(picture.contains(&format!("d=\"{runs}\"")), "{picture}");
}

#[test]
fn the_largest_picture_fits_a_screen() {
    let walls = Walls::from_fn(Size::new(100, 100), |_| false);
    let picture = Picture::new(&walls, "#fff").unwrap().finish("title", &[]);
    assert!(picture.contains(r#"viewBox="0 0 700 740""#));
}
