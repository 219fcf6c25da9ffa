//! Holds the moves, the answer, and the facts of the explanation and the picture to the textbook
//! solution.

mod explanation;
mod route;

use anyhow::Result;
use common::Size;
use common::stress::{Coverage, Options, Scope, Subject, same, same_lists};

use crate::cli::Cli;
use crate::explain::facts::Explanation;
use crate::picture::facts::Scene;
use crate::room::Room;
use crate::textbook::Tile;
use crate::walk::walk;
use route::Route;

pub(super) fn check(subject: &Subject) -> Result<Coverage> {
    let got = subject.answer()?;
    Options::of(subject.case).end()?;
    let route = Route::of(&subject.tidy_input());
    let size = Size::new(route.room.len(), route.room[0].len());
    let answer = route.ending.cleaned.to_string();

    // The first wrong move tells more than a wrong answer does.
    if subject.scope == Scope::Everything || answer != got {
        let room = subject.read::<Cli>()?;
        subject.solver(|| check_moves(&route, &room))?;
        same("The answer", &answer, &got)?;
        subject.check_explanation(&answer, 100)?;
        explanation::check(&route, &subject.solver(|| Explanation::of(&room)))?;
        if subject.check_picture(size)?.is_some() {
            check_scene(&route, &subject.solver(|| Scene::of(&room)))?;
        }
    }
    let cleaned = route.ending.cleaned as u128;
    Ok(vec![("height", size.rows as u128), ("width", size.cols as u128), ("answer", cleaned)])
}

/// Finds the first move at which the solver and the reference part.
fn check_moves(route: &Route, room: &Room) -> Result<()> {
    let mut reference = route.moves();
    let mut difference = None;
    let mut number = 1;
    walk(room, |step| {
        if difference.is_none() {
            match reference.next() {
                Some(expected) if expected == step => number += 1,
                expected => difference = Some((expected, Some(step))),
            }
        }
    });
    let (expected, got) = difference.unwrap_or_else(|| (reference.next(), None));
    same(&format!("Move {number}"), expected, got)
}

fn check_scene(route: &Route, scene: &Scene) -> Result<()> {
    let starts = [route.start.0].into_iter().chain(route.moves().map(|step| step.to));
    same_lists("In the picture, move", starts.zip(route.moves()), scene.moves.iter().copied())?;
    same("The last cell", route.ending.place, scene.stop)?;
    let is_clean = route.room.iter().flatten().map(|&tile| tile == Tile::Clean);
    same_lists("Whether it is clean, of cell", is_clean, scene.is_clean.rows().flatten().copied())?;
    same("The count of clean cells", route.ending.cleaned, scene.cleaned)?;
    same("Whether dirt is left", route.ending.left_dirty > 0, scene.has_dirt_left)
}
