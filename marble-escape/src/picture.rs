//! The board as SVG, with the marbles rolling through a shortest solution.

use anyhow::Result;
use common::Point;
use common::svg::Picture;
use common::text::{count, printable};

use crate::solution::{path, positions};
use crate::{Board, Limit, shortest_solution};

const FLOOR: &str = "#f6f9fc";
const HOLE: &str = r##"<circle r=".45" fill="#111"/>"##;

/// How a marble is drawn. The two trails are set apart, so that neither hides the other.
struct Look {
    letter: char,
    colour: &'static str,
    shift: f64,
}

const LOOKS: [Look; 2] = [
    Look { letter: 'R', colour: "#dc2626", shift: -0.2 },
    Look { letter: 'B', colour: "#2563eb", shift: 0.2 },
];

pub(crate) fn draw(board: &Board, limit: Limit) -> Result<String> {
    let mut picture = Picture::new(&board.walls, FLOOR)?;
    let solution = shortest_solution(board);
    let positions = positions(board, solution.as_deref().unwrap_or_default());
    let stops = [0, 1].map(|marble| positions.iter().map(|both| both[marble]).collect::<Vec<_>>());

    picture.place(board.hole, HOLE);
    for (Look { letter, colour, .. }, stops) in LOOKS.iter().zip(&stops) {
        // Each stop is listed twice, so that the marble rests between tilts.
        let stops: Vec<_> = stops.iter().flat_map(|&stop| [stop, stop]).collect();
        let marble = format!(
            r##"<circle r=".33" fill="{colour}"/><text y=".14" font-size=".4" fill="#fff">{letter}</text>"##
        );
        picture.travel(&stops, stops.len() as f64 * 0.45, &marble);
    }
    for (look, stops) in LOOKS.iter().zip(&stops) {
        draw_trail(&mut picture, look, stops);
    }

    let Some(solution) = solution else {
        return Ok(picture.finish(&["No solution at any length: -1".to_owned()]));
    };
    let needed = count(solution.len(), "tilt");
    let title = match limit.tilts() {
        limit if solution.len() > limit => format!("Needs {needed}, and the limit is {limit}: -1"),
        _ => format!("Red drops after {needed}"),
    };
    let path = format!("Path: {}", printable(&path(&solution), 36));
    Ok(picture.finish(&[title, path, "a number marks where that tilt ends".to_owned()]))
}

fn draw_trail(picture: &mut Picture, Look { colour, shift, .. }: &Look, stops: &[Point]) {
    let shifted = format!(r#"transform="translate({shift} {shift})""#);
    let rolls = (1..).zip(stops.windows(2)).filter(|(_, ends)| ends[0] != ends[1]);
    let stroke = format!(r#"{shifted} stroke="{colour}" stroke-width=".06" opacity=".6""#);
    picture.lines(&stroke, rolls.clone().map(|(_, ends)| (ends[0], ends[1])));
    let arrivals: Vec<(usize, Point)> = rolls.map(|(tilt, ends)| (tilt, ends[1])).collect();
    for &(tilt, stop) in &arrivals {
        // One badge on a cell names the first two tilts that end there.
        let here: Vec<_> =
            arrivals.iter().filter(|it| it.1 == stop).map(|it| it.0).take(2).collect();
        if here[0] == tilt {
            let label = here.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
            let radius = 0.12 + 0.06 * label.len() as f64;
            let badge = format!(
                r##"<g {shifted}><ellipse rx="{radius:.2}" ry=".18" fill="#fff" stroke="{colour}" stroke-width=".04"/><text y=".09" font-size=".25" fill="{colour}">{label}</text></g>"##
            );
            picture.place(stop, &badge);
        }
    }
}
