//! Pictures of grids. One unit is one cell, and a cell's centre is at (column, row).
//!
//! Each part of a picture has a name, which becomes its `class`.

use std::fmt::Display;

use anyhow::{Result, ensure};

use crate::{Point, Size, Walls, phrase};

/// The longest side that is drawn. Past it, cells are too small to see.
const MAX_SIDE: usize = 100;

/// The longest side on which there is room for lines and numbers.
const MAX_RULED_SIDE: usize = 20;

/// A self-contained SVG in the making. Later shapes cover earlier ones.
pub struct Picture {
    size: Size,
    shapes: Vec<String>,
}

impl Picture {
    /// Starts with the walls, on a floor of the given colour.
    ///
    /// # Errors
    ///
    /// Fails if a side is longer than 100.
    pub fn new(walls: &Walls, floor_colour: &str) -> Result<Self> {
        let size = walls.size();
        ensure!(
            size.longer_side() <= MAX_SIDE,
            phrase!(
                "--svg draws grids up to {MAX_SIDE}x{MAX_SIDE}, and this one is {size}",
                "--svg 옵션은 {MAX_SIDE}x{MAX_SIDE}까지만 그립니다. 이 입력은 {size}입니다"
            )
        );
        let mut picture = Self { size, shapes: Vec::new() };
        picture.fill("floor", floor_colour, |_| true);
        picture.fill("walls", "#39424e", |point| !walls.is_floor(point));
        Ok(picture)
    }

    /// Whether the cells are large enough to write in.
    pub fn is_small(&self) -> bool {
        self.size.longer_side() <= MAX_RULED_SIDE
    }

    /// Draws lines between the cells of a small grid, and numbers its rows and columns.
    pub fn rule(&mut self) {
        if !self.is_small() {
            return;
        }
        let Size { rows, cols } = self.size;
        let (mut path, mut numbers) = (String::new(), String::new());
        for row in 0..rows {
            path += &format!("M0 {row}h{cols}");
            numbers += &format!(r#"<text x="-.8" y="{row}.12">{row}</text>"#);
        }
        for col in 0..cols {
            path += &format!("M{col} 0v{rows}");
            numbers += &format!(r#"<text x="{col}" y="-.65">{col}</text>"#);
        }
        self.shapes.push(format!(
            r##"<path class="lines" transform="translate(-.5 -.5)" stroke="#9aa5b1" stroke-width=".02" d="{path}"/>
<g class="axes" font-size=".34" fill="#52606d">{numbers}</g>"##
        ));
    }

    /// Colours the cells for which `is_filled` is true.
    pub fn fill(&mut self, name: &str, colour: &str, is_filled: impl Fn(Point) -> bool) {
        let mut path = String::new();
        for row in 0..self.size.rows {
            let cells: Vec<_> = (0..self.size.cols).map(|col| Point::new(row, col)).collect();
            for run in cells.split(|&point| !is_filled(point)).filter(|run| !run.is_empty()) {
                path += &format!("M{0}h{1}v1h-{1}z", xy(run[0]), run.len());
            }
        }
        self.shapes.push(format!(
            r#"<path class="{name}" transform="translate(-.5 -.5)" fill="{colour}" d="{path}"/>"#
        ));
    }

    /// Draws a line between the two cells of each pair, with these SVG attributes.
    pub fn lines(&mut self, name: &str, attributes: &str, pairs: &[(Point, Point)]) {
        let mut path = String::new();
        for &(from, to) in pairs {
            path += &format!("M{}L{}", xy(from), xy(to));
        }
        self.shapes.push(format!(
            r#"<path class="{name}" {attributes} stroke-linecap="round" d="{path}"/>"#
        ));
    }

    /// Puts `shape`, which is SVG drawn around the origin, on a cell.
    pub fn place(&mut self, name: &str, point: Point, shape: &str) {
        let place = xy(point);
        self.shapes
            .push(format!(r#"<g class="{name}" transform="translate({place})">{shape}</g>"#));
    }

    /// Puts `shape` on the first stop, and moves it through the rest again and again.
    ///
    /// # Panics
    ///
    /// Panics if there are no stops.
    pub fn travel(&mut self, name: &str, stops: &[Point], seconds: f64, shape: &str) {
        let motion = animation("translate", "linear", stops.iter().map(|&stop| xy(stop)), seconds);
        self.place(name, stops[0], &format!("{motion}{shape}"));
    }

    /// The finished SVG. The title and the notes go under the grid, and must be our own text.
    pub fn finish(self, title: &str, notes: &[String]) -> String {
        const LINE_HEIGHT: usize = 20;
        const CAPTION_WIDTH: usize = 440;
        let Size { rows, cols } = self.size;
        let cell = (720 / self.size.longer_side()).min(48);
        // The numbers of the rows and the columns stand in a margin.
        let top = if self.is_small() { cell * 2 / 3 } else { 0 };
        let width = (cols * cell + 2 * top).max(CAPTION_WIDTH);
        let height = top + rows * cell + (notes.len() + 2) * LINE_HEIGHT;
        let left = (width - cols * cell) / 2;

        let mut caption = String::new();
        let mut baseline = top + rows * cell + 4;
        for line in [title].into_iter().chain(notes.iter().map(String::as_str)) {
            baseline += LINE_HEIGHT;
            caption += &format!("<text x=\"{}\" y=\"{baseline}\">{line}</text>\n", width / 2);
        }
        let shapes = self.shapes.join("\n");
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" text-anchor="middle">
<title>{title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<g transform="translate({left} {top}) scale({cell}) translate(.5 .5)">
{shapes}
</g>
{caption}</svg>"##
        )
    }
}

/// An element that takes its parent through the `values` of one kind of transform, again and again.
pub fn animation(
    kind: &str,
    mode: &str,
    values: impl Iterator<Item: Display>,
    seconds: f64,
) -> String {
    let values = values.map(|value| value.to_string()).collect::<Vec<_>>().join(";");
    format!(
        r#"<animateTransform attributeName="transform" type="{kind}" calcMode="{mode}" dur="{seconds:.2}s" repeatCount="indefinite" values="{values}"/>"#
    )
}

fn xy(point: Point) -> String {
    format!("{} {}", point.col, point.row)
}
