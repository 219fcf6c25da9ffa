//! Holds the answer, and the facts of the explanation and the picture, to the textbook solution.

use std::collections::{BTreeMap, HashMap, VecDeque};

use anyhow::{Context, Result, ensure};
use common::stress::{Coverage, Options, Scope, Subject, same, same_lists};
use common::{Direction, Point, Size};

use crate::board::Position;
use crate::cli::Cli;
use crate::explain::facts::{Explanation, Frame, Obstacle, Roll, Step, Title};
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
        let parsed = subject.read::<Cli>()?;
        // A board is never cut at the side, and neither is the line with the path.
        let width = 100.max(size.cols).max("Path: ".len() + shortest.unwrap_or(0));
        subject.check_explanation(&answer, width, |text| {
            reference.check_path_line(text, tilts.is_some())?;
            let facts = subject.solver(|| Explanation::of(&parsed, Limit::AtMost(limit)));
            reference.check_explanation(&facts)
        })?;
        subject.check_picture(size, |svg| {
            // Unlike an explanation, a picture has no last line to show that it got the option.
            if size.area() <= 100 {
                let drawn = subject
                    .solver(|| picture::draw(&parsed, Limit::AtMost(limit), subject.case.lang()))?;
                ensure!(svg == drawn, "The picture is for another limit of tilts.");
            }
            reference.check_scene(&subject.solver(|| Scene::of(&parsed, Limit::AtMost(limit))))
        })?;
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
    match tilts {
        Some(tilts) => tilts.to_string(),
        None => "-1".to_owned(),
    }
}

/// What the textbook knows about a case.
struct Reference {
    board: Board,
    start: Marbles,
    limit: usize,
    /// The fewest tilts with no limit.
    shortest: Option<usize>,
}

/// A tilt on the textbook's board.
struct Played {
    direction: Direction,
    from: Marbles,
    to: Marbles,
}

impl Reference {
    fn tilt(&self, from: Marbles, direction: Direction) -> Played {
        Played { direction, from, to: self.board.tilt(from, way(direction)) }
    }

    /// Plays the tilts, and checks that they are a shortest solution.
    fn play(&self, directions: impl IntoIterator<Item = Direction>) -> Result<Vec<Played>> {
        let mut played = Vec::new();
        let mut marbles = self.start;
        for direction in directions {
            let tilt = self.tilt(marbles, direction);
            marbles = tilt.to;
            played.push(tilt);
        }
        same("The length of the solution", self.shortest.unwrap_or(0), played.len())?;
        let wins = self.board.is_hole(marbles.red) && !self.board.is_hole(marbles.blue);
        ensure!(wins || played.is_empty(), "The solution does not drop red alone.");
        Ok(played)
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

    fn check_outcome(&self, outcome: &Outcome) -> Result<Vec<Played>> {
        let played = self.play(outcome.tilts().iter().map(|tilt| tilt.direction))?;
        let tilt = |it: &Played| Tilt {
            direction: it.direction,
            red: point(it.to.red),
            blue: point(it.to.blue),
        };
        let solution: Vec<_> = played.iter().map(tilt).collect();
        same_lists("In the solution, tilt", &solution, outcome.tilts())?;
        let expected = match self.shortest {
            None => Outcome::Impossible,
            Some(tilts) if tilts <= self.limit => Outcome::Solved(solution),
            Some(_) => Outcome::OverTheLimit { solution, limit: self.limit },
        };
        same("The outcome", &expected, outcome)?;
        Ok(played)
    }

    fn check_explanation(&self, facts: &Explanation) -> Result<()> {
        same("The queue of the usual search", &self.queue(), &facts.queue)?;
        let mut titled = Vec::new();
        for (number, tilt) in (1..).zip(self.check_outcome(&facts.outcome)?) {
            titled.push((Title::Numbered(number, tilt.direction), tilt));
        }
        if self.shortest.is_none() {
            for direction in [Direction::West, Direction::East, Direction::North, Direction::South]
            {
                titled.push((Title::If(direction), self.tilt(self.start, direction)));
            }
        }

        let mut frames = vec![Frame { title: Title::Start, position: position(self.start) }];
        let mut steps = Vec::new();
        for &(title, ref tilt) in &titled {
            frames.push(Frame { title, position: position(tilt.to) });
            let red = self.roll(tilt.from.red, tilt.to.red, tilt.direction);
            let blue = self.roll(tilt.from.blue, tilt.to.blue, tilt.direction);
            steps.push(Step { title, red, blue });
        }

        let shown = facts.frames.len();
        ensure!(shown > 0, "The explanation shows no board.");
        same("The count of boards", frames.len(), shown + facts.frames_left_out)?;
        same_lists("Board", &frames[..shown], &facts.frames)?;

        let (first, last) = (facts.first_steps.len(), facts.last_steps.len());
        ensure!(first > 0, "The explanation describes no tilt.");
        same("The count of tilts", steps.len(), first + facts.steps_left_out + last)?;
        same_lists("Among the first tilts, tilt", &steps[..first], &facts.first_steps)?;
        same_lists("Among the last tilts, tilt", &steps[steps.len() - last..], &facts.last_steps)
    }

    /// The textbook's search, with a record of each tilt, if it meets at most 12 positions.
    fn queue(&self) -> Option<Vec<Queued>> {
        let mut record =
            vec![Queued { position: position(self.start), tilts: 0, effects: Vec::new() }];
        let mut places = HashMap::from([(self.start, 0)]);
        let mut queue = VecDeque::from([(self.start, 0)]);
        while let Some((from, tilts)) = queue.pop_front().filter(|&(_, tilts)| tilts < self.limit) {
            for direction in DIRECTIONS {
                let to = self.board.tilt(from, direction);
                let effect = match (self.board.is_hole(to.red), self.board.is_hole(to.blue)) {
                    (_, true) => Effect::Loss,
                    (true, _) => Effect::Win,
                    _ => places.get(&to).map_or(Effect::New(places.len()), |&it| Effect::Old(it)),
                };
                record[places[&from]].effects.push(effect);
                match effect {
                    Effect::Win => return Some(record),
                    Effect::New(12) => return None,
                    Effect::New(place) => {
                        places.insert(to, place);
                        queue.push_back((to, tilts + 1));
                        record.push(Queued {
                            position: position(to),
                            tilts: tilts + 1,
                            effects: Vec::new(),
                        });
                    }
                    Effect::Old(_) | Effect::Loss => {}
                }
            }
        }
        Some(record)
    }

    fn roll(&self, from: Cell, to: Cell, direction: Direction) -> Roll {
        let obstacle = if self.board.is_hole(to) {
            Obstacle::Hole
        } else if self.board.is_wall(neighbour(to, way(direction))) {
            Obstacle::Wall
        } else {
            Obstacle::OtherMarble
        };
        Roll { cells: from.row.abs_diff(to.row) + from.col.abs_diff(to.col), obstacle }
    }

    fn check_scene(&self, scene: &Scene) -> Result<()> {
        let played = self.check_outcome(&scene.outcome)?;
        self.check_track("red", &played, |marbles| marbles.red, &scene.red)?;
        self.check_track("blue", &played, |marbles| marbles.blue, &scene.blue)
    }

    fn check_track(
        &self,
        name: &str,
        played: &[Played],
        cell_of: fn(Marbles) -> Cell,
        track: &Track,
    ) -> Result<()> {
        let mut stops = vec![point(cell_of(self.start))];
        let mut rolls = Vec::new();
        let mut arrivals: BTreeMap<Point, Vec<usize>> = BTreeMap::new();
        for (number, tilt) in (1..).zip(played) {
            let (from, to) = (point(cell_of(tilt.from)), point(cell_of(tilt.to)));
            stops.push(to);
            if from != to {
                rolls.push((from, to));
                arrivals.entry(to).or_default().push(number);
            }
        }
        same_lists(&format!("In the animation of {name}, stop"), &stops, &track.stops)?;
        same_lists(&format!("In the trail of {name}, line"), &rolls, &track.rolls)?;
        same_lists(&format!("In the numbers of {name}, label"), &arrivals, &track.arrivals)
    }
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

fn position(marbles: Marbles) -> Position {
    Position { red: point(marbles.red), blue: point(marbles.blue) }
}
