//! The reference: marbles move one cell at a time until nothing changes, and every position is
//! tilted all four ways. It uses std alone.

use std::collections::BTreeSet;

/// The row and column of red, then of blue. A marble that has dropped has none.
pub type Marbles = [Option<(u8, u8)>; 2];

/// A board, as its text has it.
pub struct Board<'a> {
    /// The rows of symbols.
    pub rows: Vec<&'a [u8]>,
    /// Where the marbles start.
    pub start: Marbles,
}

impl<'a> Board<'a> {
    /// It trusts the input.
    pub fn parse(input: &'a str) -> Self {
        let rows: Vec<_> = input.lines().skip(1).map(str::as_bytes).collect();
        let find = |marble: u8| {
            (0..).zip(&rows).find_map(|(row, cells)| {
                Some((row, cells.iter().position(|&cell| cell == marble)? as u8))
            })
        };
        Self { start: [find(b'R'), find(b'B')], rows }
    }

    /// Where the marbles are after the tilt `L`, `R`, `U` or `D`.
    pub fn tilt(&self, mut marbles: Marbles, letter: char) -> Marbles {
        let mut changed = true;
        while changed {
            changed = false;
            for marble in 0..2 {
                let Some((row, col)) = marbles[marble] else { continue };
                let (row, col) = match letter {
                    'L' => (row, col - 1),
                    'R' => (row, col + 1),
                    'U' => (row - 1, col),
                    _ => (row + 1, col),
                };
                let cell = self.rows[usize::from(row)][usize::from(col)];
                if cell != b'#' && marbles[1 - marble] != Some((row, col)) {
                    marbles[marble] = if cell == b'O' { None } else { Some((row, col)) };
                    changed = true;
                }
            }
        }
        marbles
    }

    /// The positions first met after one tilt, after two, and so on. Blue is still on the board.
    pub fn levels(&self) -> impl Iterator<Item = Vec<Marbles>> {
        let mut seen = BTreeSet::from([self.start]);
        let mut level = vec![self.start];
        std::iter::from_fn(move || {
            let tilted =
                level.iter().flat_map(|&from| ['L', 'R', 'U', 'D'].map(|way| self.tilt(from, way)));
            level =
                tilted.filter(|&[red, blue]| blue.is_some() && seen.insert([red, blue])).collect();
            (!level.is_empty()).then(|| level.clone())
        })
    }

    /// The fewest tilts that drop red alone, if `limit` tilts are enough.
    pub fn fewest_tilts(&self, limit: usize) -> Option<usize> {
        let red_has_dropped = |level: Vec<Marbles>| level.iter().any(|[red, _]| red.is_none());
        self.levels().take(limit).position(red_has_dropped).map(|index| index + 1)
    }
}
