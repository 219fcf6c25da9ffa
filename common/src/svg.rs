//! Pictures of grids. One unit is one cell, and a cell's centre is at (column, row).

use std::fmt::Display;

use anyhow::{Result, ensure};

use crate::{Point, Size, Walls};

/// The longest side that is drawn. Past it, cells are too small to see.
const MAX_SIDE: usize = 100;

/// A self-contained SVG in the making. Later shapes cover earlier ones.
pub struct Picture {
    size: Size,
    shapes: Vec<String>,
}

impl Picture {
    /// Starts with the walls, on a floor of the given colour.
    pub fn new(walls: &Walls, floor_colour: &str) -> Result<Self> {
        let size = walls.size();
        ensure!(
            size.longer_side() <= MAX_SIDE,
            "--svg draws grids up to {MAX_SIDE}x{MAX_SIDE}, and this one is {size}"
        );
        let mut picture = Self { size, shapes: Vec::new() };
        picture.fill(floor_colour, |_| true);
        picture.fill("#39424e", |point| !walls.is_floor(point));
        Ok(picture)
    }

    /// Colours the cells for which `is_filled` holds.
    pub fn fill(&mut self, colour: &str, is_filled: impl Fn(Point) -> bool) {
        let mut path = String::new();
        for row in 0..self.size.rows {
            let cells: Vec<_> = (0..self.size.cols).map(|col| Point::new(row, col)).collect();
            for run in cells.split(|&point| !is_filled(point)).filter(|run| !run.is_empty()) {
                path += &format!("M{0}h{1}v1h-{1}z", xy(run[0]), run.len());
            }
        }
        self.add(format!(r#"<path transform="translate(-.5 -.5)" fill="{colour}" d="{path}"/>"#));
    }

    /// Draws each segment as a line, with these SVG attributes.
    pub fn lines(&mut self, attributes: &str, segments: impl Iterator<Item = (Point, Point)>) {
        let path: String = segments.map(|(from, to)| format!("M{}L{}", xy(from), xy(to))).collect();
        self.add(format!(r#"<path {attributes} stroke-linecap="round" d="{path}"/>"#));
    }

    /// Puts `shape`, which is SVG drawn around the origin, on a cell.
    pub fn place(&mut self, point: Point, shape: &str) {
        self.add(format!(r#"<g transform="translate({})">{shape}</g>"#, xy(point)));
    }

    /// Puts `shape` on the first stop, and moves it through the rest again and again.
    pub fn travel(&mut self, stops: &[Point], seconds: f64, shape: &str) {
        let motion = transform("translate", "linear", stops.iter().map(|&stop| xy(stop)), seconds);
        self.place(stops[0], &format!("{motion}{shape}"));
    }

    /// The finished SVG, with lines of our own text under the grid. The first is also its title.
    pub fn finish(self, caption: &[String]) -> String {
        const LINE: usize = 20;
        const CAPTION_WIDTH: usize = 440;
        let Size { rows, cols } = self.size;
        let cell = (720 / self.size.longer_side()).min(48);
        let width = (cols * cell).max(CAPTION_WIDTH);
        let height = rows * cell + (caption.len() + 1) * LINE;
        let (left, centre) = ((width - cols * cell) / 2, width / 2);
        let text = |(index, line)| {
            format!(
                r#"<text x="{centre}" y="{}">{line}</text>"#,
                rows * cell + (index + 1) * LINE + 4
            )
        };
        let text: Vec<_> = caption.iter().enumerate().map(text).collect();
        let (title, shapes, text) = (&caption[0], self.shapes.join("\n"), text.join("\n"));
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" text-anchor="middle">
<title>{title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<g transform="translate({left}) scale({cell}) translate(.5 .5)">
{shapes}
</g>
{text}
</svg>"##
        )
    }

    fn add(&mut self, shape: String) {
        self.shapes.push(shape);
    }
}

/// Turns `shape` to each angle in turn, in step with a [`Picture::travel`] that has one stop more.
pub fn turning(degrees: &[usize], seconds: f64, shape: &str) -> String {
    let motion = transform("rotate", "discrete", degrees.iter(), seconds);
    format!(r#"<g transform="rotate({})">{motion}{shape}</g>"#, degrees[0])
}

fn transform(kind: &str, mode: &str, values: impl Iterator<Item: Display>, seconds: f64) -> String {
    let values = values.map(|value| value.to_string()).collect::<Vec<_>>().join(";");
    format!(
        r#"<animateTransform attributeName="transform" type="{kind}" calcMode="{mode}" dur="{seconds:.2}s" repeatCount="indefinite" values="{values}"/>"#
    )
}

fn xy(point: Point) -> String {
    format!("{} {}", point.col, point.row)
}
