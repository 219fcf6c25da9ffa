//! Holds the answer, and the facts of the explanation and the picture, to the textbook solution.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use common::stress::{Coverage, Options, Scope, Subject, same, same_lists};
use common::{Direction, Point, Size};

use crate::board::Position;
use crate::cli::Cli;
use crate::explain::facts::{Explanation, Obstacle, Roll, Step};
use crate::explain::usual_search::{Effect, Queued};
use crate::limit::Limit;
use crate::picture::{self, facts::Scene, facts::Track};
use crate::solution::{Outcome, Tilt};
use crate::textbook::{self, Board, Cell, DIRECTIONS, Marbles, neighbour};

pub(super) fn check(subject: &Subject) -> Result<Coverage> {
    let got = subject.answer()?;
    let mut options = Options::of(subject.case);
    let limit = match options.value("--max-tilts") {
        None => 10,
        Some("unlimited") => usize::MAX,
        Some(number) => number.parse()?,
    };
    options.end()?;

    let (board, start) = textbook::read(&subject.tidy_input());
    let size = Size::new(board.rows.len(), board.rows[0].len());
    let tilts = fewest_tilts(&board, start, limit);
    let answer = answer(tilts);
    same("The answer", &answer, &got)?;

    if subject.scope == Scope::Everything {
        let shortest = tilts.or_else(|| fewest_tilts(&board, start, usize::MAX));
        let reference = Reference { board, start, limit, shortest };
        let (parsed, limit) = (subject.read::<Cli>()?, Limit::AtMost(limit));
        // A board is never cut at the side, and neither is the line with the path.
        let width = 100.max(size.cols).max("Path: ".len() + shortest.unwrap_or(0));
        reference.check_path_line(&subject.check_explanation(&answer, width)?, tilts.is_some())?;
        reference.check_explanation(&subject.solver(|| Explanation::of(&parsed, limit)))?;
        if let Some(svg) = subject.check_picture(size)? {
            // Unlike an explanation, a picture has no last line to show that it got the option.
            if size.area() <= 100 {
                let drawn =
                    subject.solver(|| picture::draw(&parsed, limit, subject.case.lang()))?;
                ensure!(svg == drawn, "The picture is for another limit of tilts.");
            }
            reference.check_scene(&subject.solver(|| Scene::of(&parsed, limit)))?;
        }
    }
    let tilts = tilts.unwrap_or(0) as u128;
    Ok(vec![("height", size.rows as u128), ("width", size.cols as u128), ("answer", tilts)])
}

/// The textbook's answer. A hole with walls all round needs no search, and that lets us check
/// boards which have more positions than the textbook could go through.
fn fewest_tilts(board: &Board, start: Marbles, limit: usize) -> Option<usize> {
    let hole = board.find('O');
    if DIRECTIONS.into_iter().all(|direction| board.is_wall(neighbour(hole, direction))) {
        return None;
    }
    textbook::fewest_tilts(board, start, limit)
}

pub(super) fn answer(tilts: Option<usize>) -> String {
    tilts.map_or("-1".to_owned(), |tilts| tilts.to_string())
}

/// What the textbook knows about a case.
struct Reference {
    board: Board,
    start: Marbles,
    limit: usize,
    /// The fewest tilts with no limit.
    shortest: Option<usize>,
}

impl Reference {
    fn step(&self, number: Option<usize>, from: Marbles, direction: Direction) -> Step {
        let roll = |from: Cell, to: Cell| {
            let obstacle = if self.board.is_hole(to) {
                Obstacle::Hole
            } else if self.board.is_wall(neighbour(to, way(direction))) {
                Obstacle::Wall
            } else {
                Obstacle::OtherMarble
            };
            Roll { cells: from.row.abs_diff(to.row) + from.col.abs_diff(to.col), obstacle }
        };
        let to = self.board.tilt(from, way(direction));
        let tilt = Tilt { direction, red: point(to.red), blue: point(to.blue) };
        Step { number, tilt, red: roll(from.red, to.red), blue: roll(from.blue, to.blue) }
    }

    /// Plays the tilts, and checks that they are a shortest solution.
    fn play(&self, directions: impl IntoIterator<Item = Direction>) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        let mut marbles = self.start;
        for (number, direction) in (1..).zip(directions) {
            steps.push(self.step(Some(number), marbles, direction));
            marbles = self.board.tilt(marbles, way(direction));
        }
        same("The length of the solution", self.shortest.unwrap_or(0), steps.len())?;
        let wins = self.board.is_hole(marbles.red) && !self.board.is_hole(marbles.blue);
        ensure!(wins || steps.is_empty(), "The solution does not drop red alone.");
        Ok(steps)
    }

    /// Scripts read this line, so it is there just when the answer is not -1.
    fn check_path_line(&self, text: &str, is_solved: bool) -> Result<()> {
        let path = text.lines().find_map(|line| line.strip_prefix("Path: "));
        same("Whether there is a \"Path:\" line", is_solved, path.is_some())?;
        let Some(path) = path else { return Ok(()) };
        let direction = |letter| Some(Direction::ALL["URDL".find(letter)?]);
        let directions: Option<Vec<_>> = path.chars().map(direction).collect();
        self.play(directions.context("The path has a letter that is not L, R, U or D.")?)?;
        Ok(())
    }

    fn check_outcome(&self, outcome: &Outcome) -> Result<Vec<Step>> {
        let steps = self.play(outcome.tilts().iter().map(|tilt| tilt.direction))?;
        let solution: Vec<_> = steps.iter().map(|step| step.tilt).collect();
        same_lists("In the solution, tilt", &solution, outcome.tilts())?;
        let expected = match self.shortest {
            None => Outcome::Impossible,
            Some(tilts) if tilts <= self.limit => Outcome::Solved(solution),
            Some(_) => Outcome::OverTheLimit { solution, limit: self.limit },
        };
        same("The outcome", &expected, outcome)?;
        Ok(steps)
    }

    fn check_explanation(&self, facts: &Explanation) -> Result<()> {
        same("The queue of the usual search", &self.queue(), &facts.queue)?;
        let mut steps = self.check_outcome(&facts.outcome)?;
        if self.shortest.is_none() {
            let directions = [Direction::West, Direction::East, Direction::North, Direction::South];
            steps.extend(directions.map(|direction| self.step(None, self.start, direction)));
        }
        // It may choose what to leave out. The text counts the very steps that it passes over.
        let shows = |place| !facts.steps_left_out.contains(&place);
        ensure!(shows(0) && shows(steps.len() - 1), "The first or the last tilt is left out.");
        same_lists("Tilt", &steps, &facts.steps)
    }

    /// The textbook's search, with a record of each tilt, if it meets at most 12 positions.
    fn queue(&self) -> Option<Vec<Queued>> {
        let mut queue = vec![(self.start, 0)];
        let mut record = Vec::new();
        let mut has_won = false;
        while let Some(&(from, tilts)) = queue.get(record.len()) {
            let mut effects = Vec::new();
            for to in DIRECTIONS.map(|direction| self.board.tilt(from, direction)) {
                effects.push(match queue.iter().position(|&(old, _)| old == to) {
                    _ if has_won || tilts >= self.limit => break,
                    _ if self.board.is_hole(to.blue) => Effect::Loss,
                    _ if self.board.is_hole(to.red) => Effect::Win,
                    Some(place) => Effect::Old(place),
                    None if queue.len() == 12 => return None,
                    None => {
                        queue.push((to, tilts + 1));
                        Effect::New(queue.len() - 1)
                    }
                });
                has_won = effects.contains(&Effect::Win);
            }
            let position = Position { red: point(from.red), blue: point(from.blue) };
            record.push(Queued { position, tilts, effects });
        }
        Some(record)
    }

    fn check_scene(&self, scene: &Scene) -> Result<()> {
        let (mut red, mut blue) = (vec![point(self.start.red)], vec![point(self.start.blue)]);
        for Step { tilt, .. } in self.check_outcome(&scene.outcome)? {
            red.push(tilt.red);
            blue.push(tilt.blue);
        }
        check_track(&red, &scene.red).context("Red is drawn wrongly")?;
        check_track(&blue, &scene.blue).context("Blue is drawn wrongly")
    }
}

fn check_track(stops: &[Point], track: &Track) -> Result<()> {
    same_lists("In the animation, stop", stops, &track.stops)?;
    let rolls = || (1..stops.len()).filter(|&tilt| stops[tilt - 1] != stops[tilt]);
    let lines = rolls().map(|tilt| (stops[tilt - 1], stops[tilt]));
    same_lists("In the trail, line", lines, track.rolls.iter().copied())?;
    let mut arrivals: BTreeMap<Point, Vec<usize>> = BTreeMap::new();
    rolls().for_each(|tilt| arrivals.entry(stops[tilt]).or_default().push(tilt));
    same_lists("Among the numbers, label", &arrivals, &track.arrivals)
}

fn way(direction: Direction) -> textbook::Direction {
    match direction {
        Direction::North => textbook::Direction::Up,
        Direction::East => textbook::Direction::Right,
        Direction::South => textbook::Direction::Down,
        Direction::West => textbook::Direction::Left,
    }
}

fn point(cell: Cell) -> Point {
    Point { row: cell.row, col: cell.col }
}
