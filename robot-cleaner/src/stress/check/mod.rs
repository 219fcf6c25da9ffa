//! Holds the moves, the answer, the explanation and the picture to the textbook solution.

mod explanation;
mod picture;
mod route;

use anyhow::Result;
use common::stress::{Coverage, Options, Scope, Subject, same};

use super::notation::LAYOUT;
use crate::room::Room;
use crate::walk::{Gear, walk};
use route::{Route, Step};

pub(super) fn check(subject: &Subject) -> Result<Coverage> {
    let got = subject.answer()?;
    Options::of(subject.case).end()?;
    let route = Route::of(&LAYOUT.tidy(&subject.case.input));
    let (rows, cols) = (route.room.len(), route.room[0].len());

    let answer = route.cleaned.to_string();
    if subject.scope == Scope::Everything || answer != got {
        check_moves(&route, &subject.case.input.parse()?)?;
    }
    same("The answer", &answer, &got)?;
    subject.check_explanation(&answer, 100, |text| explanation::check(&route, text))?;
    subject.check_picture(rows, cols, |drawing| picture::check(&route, drawing))?;
    Ok(vec![("height", rows as u128), ("width", cols as u128), ("answer", route.cleaned as u128)])
}

/// Finds the first move at which the solver and the reference part.
fn check_moves(route: &Route, room: &Room) -> Result<()> {
    let mut expected = route.steps();
    let mut difference = None;
    let mut number = 0;
    walk(room, |step| {
        if difference.is_none() {
            number += 1;
            let got = Step::new(
                step.to.row,
                step.to.col,
                step.heading as usize,
                step.gear == Gear::Forward,
            );
            let expected = expected.next();
            if expected != Some(got) {
                difference = Some((expected, Some(got)));
            }
        }
    });
    let (expected, got) = difference.unwrap_or_else(|| {
        number += 1;
        (expected.next(), None)
    });
    same(&format!("Move {number}"), describe(expected), describe(got))
}

fn describe(step: Option<Step>) -> String {
    let Some(step) = step else { return "stop".to_owned() };
    format!("{} to {:?}, facing {}", step.gear(), step.cell(), route::HEADINGS[step.robot.heading])
}
