//! Reading a picture back, to check what it shows.

use anyhow::{Context, Result, ensure};
use roxmltree::{Document, Node};

use super::compare::{numbers_in, same_lists};

/// A row and a column.
type Cell = (usize, usize);

/// A well-formed SVG. Its parts are found by their `class`.
pub struct Drawing<'a> {
    document: Document<'a>,
    rows: usize,
    cols: usize,
}

impl<'a> Drawing<'a> {
    /// Checks what every picture of a grid of this size promises.
    pub(super) fn parse(svg: &'a str, rows: usize, cols: usize) -> Result<Self> {
        let document = Document::parse(svg).context("The picture is not well-formed XML")?;
        let root = document.root_element();
        ensure!(
            root.has_tag_name(("http://www.w3.org/2000/svg", "svg")),
            "The picture is not SVG."
        );
        ensure!(!svg.contains("<script") && !svg.contains("href"), "The picture must stand alone.");
        for node in document.descendants() {
            for name in ["width", "height", "font-size", "dur"] {
                let Some(value) = node.attribute(name) else { continue };
                let amount: f64 = value.trim_end_matches(['s', '%']).parse().unwrap_or(0.0);
                ensure!(amount.is_finite() && amount > 0.0, "The picture has {name}=\"{value}\".");
            }
        }

        let grid =
            root.children().find(|node| node.has_tag_name("g")).context("It has no grid.")?;
        let fits = match (&numbers(root, "viewBox")[..], &numbers(grid, "transform")[..]) {
            (&[0, 0, width, height], &[left, cell, ..]) => {
                cell > 0 && left + cols * cell <= width && rows * cell < height
            }
            _ => false,
        };
        ensure!(fits, "The grid does not fit in the picture.");

        let drawing = Self { document, rows, cols };
        drawing.check_filled("floor", |_| true)?;
        Ok(drawing)
    }

    /// The lines of text under the grid. The first is the title.
    pub fn caption(&self) -> Vec<&str> {
        let lines = self.document.root_element().children().filter(|it| it.has_tag_name("text"));
        lines.filter_map(|line| line.text()).collect()
    }

    /// Checks that a part covers just the cells for which `is_filled` is true.
    ///
    /// # Errors
    ///
    /// Fails on the first cell that differs.
    pub fn check_filled(&self, class: &str, is_filled: impl Fn(Cell) -> bool) -> Result<()> {
        let mut drawn = Vec::new();
        // Each run of cells is `M col row h length v 1 h -length z`.
        for &[col, row, length, ..] in self.path(class).as_chunks::<5>().0 {
            drawn.extend((col..col + length).map(|col| (row, col)));
        }
        let all = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        same_lists(&format!("In \"{class}\", cell"), all.filter(|&cell| is_filled(cell)), drawn)
    }

    /// The two ends of each line of a part.
    pub fn lines(&self, class: &str) -> Vec<(Cell, Cell)> {
        self.path(class).chunks_exact(4).map(|it| ((it[1], it[0]), (it[3], it[2]))).collect()
    }

    /// The cell of each part with this class, and the numbers that are written on that part.
    pub fn labels(&self, class: &str) -> Vec<(Cell, Vec<u128>)> {
        let mut labels = Vec::new();
        for part in self.parts(class) {
            let texts = part.descendants().filter(Node::is_text).filter_map(|node| node.text());
            if let [col, row] = numbers(part, "transform")[..] {
                labels.push(((row, col), texts.flat_map(numbers_in).collect()));
            }
        }
        labels
    }

    /// Checks that the text of each part fits in half a cell, so that no label hides another.
    ///
    /// # Errors
    ///
    /// Fails on the first that is too wide or too tall.
    pub fn check_labels_fit(&self, class: &str) -> Result<()> {
        let amount = |node: Node, name| {
            node.attribute(name).and_then(|it| it.parse().ok()).unwrap_or(f64::NAN)
        };
        for part in self.parts(class) {
            let mut top = part.first_element_child().map_or(f64::NAN, |frame| amount(frame, "y"));
            let bottom = top + 0.5;
            for line in part.children().filter(|node| node.has_tag_name("text")) {
                let font = amount(line, "font-size");
                // A digit is a little over half as wide as its font is large.
                let half_width = 0.28 * font * line.text().unwrap_or_default().len() as f64;
                let baseline = amount(line, "y");
                let fits = amount(line, "x").abs() + half_width <= 0.5
                    && (top + 0.7 * font..=bottom).contains(&baseline);
                ensure!(fits, "In \"{class}\", {:?} does not fit its place.", line.text());
                top = baseline;
            }
        }
        Ok(())
    }

    /// The cell of a part, when the picture stands still.
    pub fn place(&self, class: &str) -> Option<Cell> {
        self.labels(class).pop().map(|(cell, _)| cell)
    }

    /// The values that a part's animation goes through.
    pub fn animation(&self, class: &str) -> Vec<usize> {
        let animations = self.parts(class).filter_map(|part| part.first_element_child());
        animations.flat_map(|animation| numbers(animation, "values")).collect()
    }

    /// The cells that a part travels through.
    pub fn stops(&self, class: &str) -> Vec<Cell> {
        self.animation(class).chunks_exact(2).map(|stop| (stop[1], stop[0])).collect()
    }

    fn path(&self, class: &str) -> Vec<usize> {
        self.parts(class).flat_map(|part| numbers(part, "d")).collect()
    }

    fn parts(&self, class: &str) -> impl Iterator<Item = Node<'_, 'a>> {
        self.document.descendants().filter(move |node| node.attribute("class") == Some(class))
    }
}

fn numbers(node: Node, attribute: &str) -> Vec<usize> {
    let numbers = numbers_in(node.attribute(attribute).unwrap_or_default());
    numbers.into_iter().map(|number| number as usize).collect()
}
