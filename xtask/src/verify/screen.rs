//! Printing the results so that a failure fits one screen.
//!
//! Only the first failing case and the first diff are shown, and the others are named. In CI nobody
//! can look further, so everything is shown.

use std::time::Duration;

use anyhow::Result;
use common::Lang;
use common::stress::{Depth, Problem};
use common::text::{PAGE_WIDTH, count};
use engine::terminal::{excerpt, say};

use super::outcome::{Outcome, Status};
use super::snapshots::{Review, is_ci};

#[derive(Default)]
pub struct Screen {
    has_shown_a_case: bool,
    has_shown_test_output: bool,
    has_changes: bool,
    has_failed: bool,
}

impl Screen {
    pub fn show(
        &mut self,
        problem: &Problem,
        outcome: &Outcome,
        review: &Review,
        replay: &str,
        time: Duration,
    ) -> Result<()> {
        let has_passed = matches!(review, Review::Passed(_)) && !outcome.status.is_failure();
        self.has_failed |= !has_passed;
        let mut lines = Vec::new();
        if outcome.status.is_failure() {
            if is_ci() || !self.has_shown_a_case {
                say(format!("\n{}\n", outcome.text))?;
                lines.push("The comparison fails, as shown above.".to_owned());
            } else {
                lines.push(format!("The comparison fails. To see how, run: {replay}"));
            }
            self.has_shown_a_case = true;
        } else if has_passed {
            // After a failure, what was covered matters little, and the screen is needed.
            if outcome.status == Status::NothingGenerated {
                lines.push("Nothing was generated, so only the fixed cases were compared.".into());
            }
            lines.extend(outcome.text.lines().map(String::from));
        }

        let snapshots = self.show_review(problem, review, &mut lines)?;
        let status = match outcome.status {
            Status::Passed if has_passed => "ok",
            Status::NothingGenerated if has_passed => "WEAK",
            _ => "FAIL",
        };
        say(format!("{status:4} {}: {snapshots} ({:.1} s)", problem.name, time.as_secs_f64()))?;
        lines.iter().try_for_each(|line| say(format!("     {line}")))
    }

    /// Prints any details, adds to the problem's `lines`, and returns a few words.
    fn show_review(
        &mut self,
        problem: &Problem,
        review: &Review,
        lines: &mut Vec<String>,
    ) -> Result<String> {
        let name = problem.name;
        Ok(match review {
            Review::Passed(snapshots) => format!("{} unchanged", count(snapshots, "snapshot")),
            Review::Skipped => "a case never ends, so the snapshots were skipped".to_owned(),
            Review::Changed(changes) => {
                for change in changes {
                    let title = format!("Snapshot {} of {name}:", change.name);
                    self.show_test_output(&title, &change.diff)?;
                }
                self.has_changes = true;
                lines.extend(listed(changes.iter().map(|change| change.name.as_str())));
                format!("{} changed or new", count(changes.len(), "snapshot"))
            }
            Review::Unused(paths) => {
                lines.extend(listed(paths.iter().map(String::as_str)));
                lines.push("Delete each, or bring back its case or its test.".to_owned());
                format!("{} unused", count(paths.len(), "snapshot"))
            }
            Review::Broken(output) => {
                self.show_test_output(&format!("The tests of {name}:"), output)?;
                lines.push(format!("To see all of it, run: cargo test -p {name} --test snapshots"));
                "a test in tests/snapshots.rs fails".to_owned()
            }
        })
    }

    fn show_test_output(&mut self, title: &str, text: &str) -> Result<()> {
        if is_ci() {
            say(format!("\n{title}\n{text}"))?;
        } else if !self.has_shown_test_output {
            let lines = if self.has_shown_a_case { 7 } else { 14 };
            say(format!("\n{title}\n{}\n", excerpt(text, lines, 0, Lang::En)))?;
        }
        self.has_shown_test_output = true;
        Ok(())
    }

    /// Tells whether everything passed.
    pub fn finish(self, depth: Depth) -> Result<bool> {
        if depth == Depth::Quick {
            say("With --quick, only the snapshots and inputs of the judge's size were checked.")?;
        }
        if self.has_changes && is_ci() {
            say("Next, run `cargo xtask verify` outside CI, and then `cargo insta review`.")?;
        } else if self.has_changes {
            say("Next, run `cargo insta review` to see each change. It comes from \
                 `cargo install cargo-insta`.")?;
        }
        Ok(!self.has_failed)
    }
}

/// The names, several to a line. Past a few lines, the rest are counted.
fn listed<'a>(mut names: impl ExactSizeIterator<Item = &'a str>) -> Vec<String> {
    const MOST_LINES: usize = 6;
    let mut lines: Vec<String> = Vec::new();
    while let Some(name) = names.next() {
        let is_full = lines.len() == MOST_LINES && !is_ci();
        match lines.last_mut() {
            Some(line) if line.len() + name.len() < PAGE_WIDTH - 8 => *line += &format!(", {name}"),
            Some(line) if is_full => {
                *line += &format!(" and {} more", names.len() + 1);
                break;
            }
            _ => lines.push(name.to_owned()),
        }
    }
    lines
}
