//! The board as SVG, with the marbles rolling through a shortest solution.

pub(crate) mod facts;

use anyhow::Result;
use common::svg::Picture;
use common::text::{count, printable};
use common::{Lang, words};

use crate::board::Board;
use crate::limit::Limit;
use crate::solution::Outcome;
use facts::{Scene, Track};

const FLOOR: &str = "#f6f9fc";
const HOLE: &str = r##"<circle r=".45" fill="#111"/>"##;

/// One marble, and how it is drawn.
struct Marble {
    name: &'static str,
    letter: char,
    colour: &'static str,
    /// How far its trail is from the centres of the cells, so that neither trail hides the other.
    shift: f64,
    track: Track,
}

pub(crate) fn draw(board: &Board, limit: Limit, lang: Lang) -> Result<String> {
    let mut picture = Picture::new(board.walls(), FLOOR)?;
    let Scene { outcome, red, blue } = Scene::of(board, limit);
    let red = Marble { name: "red", letter: 'R', colour: "#dc2626", shift: -0.25, track: red };
    let blue = Marble { name: "blue", letter: 'B', colour: "#2563eb", shift: 0.25, track: blue };

    picture.rule();
    picture.place("hole", board.hole(), HOLE);
    for marble in [&red, &blue] {
        marble.draw_rolling(&mut picture);
        marble.draw_trail(&mut picture);
    }
    // The numbers come last, so that nothing covers them.
    for marble in [&red, &blue] {
        marble.draw_tilt_numbers(&mut picture);
    }

    let tilts = outcome.tilts().len();
    let needed = count(tilts, "tilt");
    let title = match outcome {
        Outcome::Solved(_) => {
            words!(lang, "Red drops after {needed}", "{tilts}번 기울이면 빨간 구슬이 빠집니다")
        }
        Outcome::OverTheLimit { limit, .. } => words!(
            lang,
            "Red needs {needed}, but the limit is {limit}: -1",
            "{tilts}번 기울여야 하는데 제한은 {limit}번입니다: -1"
        ),
        Outcome::Impossible => {
            let title = lang.pick(
                "There is no solution at any length: -1",
                "몇 번을 기울여도 성공할 수 없습니다: -1",
            );
            return Ok(picture.finish(title, &[]));
        }
    };
    let path = format!("Path: {}", printable(&outcome.path(), 36));
    let legend = words!(
        lang,
        "A number shows where that tilt rolls a marble to.",
        "숫자는 그 차례의 기울이기에서 구슬이 도착한 곳입니다."
    );
    Ok(picture.finish(&title, &[path, legend]))
}

impl Marble {
    fn draw_rolling(&self, picture: &mut Picture) {
        let Self { name, letter, colour, .. } = self;
        // Each stop is listed twice, so that the marble rests between tilts.
        let stops: Vec<_> = self.track.stops.iter().flat_map(|&stop| [stop, stop]).collect();
        let shape = format!(
            r##"<circle r=".33" fill="{colour}"/><text y=".14" font-size=".4" fill="#fff">{letter}</text>"##
        );
        picture.travel(name, &stops, stops.len() as f64 * 0.45, &shape);
    }

    fn draw_trail(&self, picture: &mut Picture) {
        let Self { name, colour, shift, .. } = self;
        let look = format!(
            r#"transform="translate({shift} {shift})" stroke="{colour}" stroke-width=".06" opacity=".6""#
        );
        picture.lines(&format!("{name}-trail"), &look, &self.track.rolls);
    }

    fn draw_tilt_numbers(&self, picture: &mut Picture) {
        for (&cell, tilts) in &self.track.arrivals {
            let tilts: Vec<_> = tilts.iter().map(usize::to_string).collect();
            picture.place(&format!("{}-tilts", self.name), cell, &self.badge(&tilts));
        }
    }

    /// A label with all of these numbers. It keeps to this marble's half of the cell, so the more
    /// numbers it has, the smaller they are.
    fn badge(&self, tilts: &[String]) -> String {
        // A digit is about this many times as wide as the size of its font.
        const DIGIT_WIDTH: f64 = 0.6;
        let Self { colour, shift, .. } = self;
        let lines: Vec<_> =
            tilts.chunks(tilts.len().isqrt() + 1).map(|line| line.join(",")).collect();
        let longest = lines.iter().map(String::len).max().unwrap_or(1) as f64;
        let font = (0.8 / DIGIT_WIDTH / longest).min(0.36 / lines.len() as f64).min(0.25);
        let width = font * DIGIT_WIDTH * longest + 0.14;
        let height = font * lines.len() as f64 + 0.08;
        let centre = shift.clamp(width / 2.0 - 0.5, 0.5 - width / 2.0);
        let (left, top) = (centre - width / 2.0, shift - height / 2.0);

        let mut badge = format!(
            r##"<rect x="{left:.2}" y="{top:.2}" width="{width:.2}" height="{height:.2}" rx=".1" fill="#fff" stroke="{colour}" stroke-width=".03"/>"##
        );
        let mut baseline = top;
        for line in lines {
            baseline += font;
            badge += &format!(
                r#"<text x="{centre:.2}" y="{baseline:.3}" font-size="{font:.3}" fill="{colour}">{line}</text>"#
            );
        }
        badge
    }
}
