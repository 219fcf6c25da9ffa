//! `cargo xtask bench`.

mod judge_rate;
mod race;
mod tools;

use std::time::Duration;

use anyhow::{Result, ensure};
use common::stress::{Case, Problem, Rng, Workload, Yardstick};
use engine::DEFAULT_SEED;
use engine::terminal::{self, say, seconds};

use super::dist::{self, Flavour};
use crate::{PROBLEMS, workspace};
use race::{Binaries, Race, Rival, Times};

/// Time each problem's library and binaries beside the usual C++ solution, and time the judge
#[derive(clap::Args)]
pub struct Bench {
    /// The problems to time, by name or by number [default: all]
    #[arg(value_name = "PROBLEM", value_parser = |word: &str| engine::problems::find(PROBLEMS, word))]
    problems: Vec<Problem>,
    /// The seed of the inputs
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Time each row on N inputs
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    inputs: u32,
    /// Compare with this program in place of the usual one, and check that it agrees
    #[arg(long, value_name = "COMMAND", value_parser = Rival::parse)]
    against: Option<Rival>,
    /// Time only the rows that have these options of ours [default with --against: none]
    #[arg(long, allow_hyphen_values = true)]
    options: Option<String>,
    /// Count only the inputs on which the other program takes over T seconds
    #[arg(long, value_name = "T", value_parser = seconds)]
    slower_than: Option<Duration>,
}

/// A line of the table, without its name.
struct Row {
    text: String,
    rival_is_wrong: bool,
}

impl Bench {
    pub fn run(&self) -> Result<bool> {
        let problems = if self.problems.is_empty() { PROBLEMS } else { &self.problems };
        let workloads = || problems.iter().flat_map(|problem| problem.workloads);
        let mut known: Vec<_> =
            workloads().map(|it| format!("\"{}\"", it.options.join(" "))).collect();
        known.sort();
        known.dedup();
        ensure!(
            workloads().any(|it| self.includes(it)),
            "no row has those --options. The rows have {}",
            known.join(", ")
        );

        let build = |problem: &Problem| {
            let build = |flavour| dist::build(problem.name, problem.name, flavour);
            Ok(Binaries { release: build(Flavour::Release)?, dist: build(Flavour::Dist)? })
        };
        let binaries = problems.iter().map(build).collect::<Result<Vec<_>>>()?;
        let mut all_agree = true;
        for (problem, binaries) in problems.iter().zip(&binaries) {
            all_agree &= self.table(problem, binaries)?;
            if self.against.is_none() && self.options.is_none() {
                judge_rate::show(problem)?;
            }
        }
        Ok(all_agree)
    }

    fn includes(&self, workload: &Workload) -> bool {
        match &self.options {
            Some(options) => options.split_whitespace().eq(workload.options.iter().copied()),
            None => self.against.is_none() || workload.options.is_empty(),
        }
    }

    /// Prints one problem's rows, and tells whether the other program agreed on all of them.
    fn table(&self, problem: &Problem, binaries: &Binaries) -> Result<bool> {
        let folder = tempfile::tempdir()?;
        let usual = folder.path().join("usual");
        let source = workspace::root().join(problem.name).join("benches/usual.cpp");
        let has_usual = self.against.is_none() && tools::compile_cpp(&source, &usual)?;

        say(format!(
            "\n{:46}inputs    library    release       dist      other  x release     x dist",
            problem.name
        ))?;
        let mut all_agree = true;
        for workload in problem.workloads.iter().filter(|workload| self.includes(workload)) {
            let rival = match (&self.against, workload.yardstick) {
                (Some(rival), _) => Some(rival.clone()),
                (None, Yardstick::Usual) if has_usual => {
                    Some(Rival::solution(&usual, workload.options))
                }
                (None, Yardstick::CountLines) => Some(Rival::count_lines()),
                (None, _) => None,
            };
            let row = self.row(problem, binaries, workload, rival.as_ref())?;
            say(format!(
                "  {:44}{}",
                format!("{} {}", workload.name, workload.options.join(" ")),
                row.text
            ))?;
            all_agree &= !row.rival_is_wrong;
        }
        Ok(all_agree)
    }

    /// The geometric means over fresh inputs.
    fn row(
        &self,
        problem: &Problem,
        binaries: &Binaries,
        workload: &Workload,
        rival: Option<&Rival>,
    ) -> Result<Row> {
        let progress = terminal::progress(workload.name, Some(self.inputs.into()));
        let mut rng = Rng::with_seed(self.seed);
        let mut races = Vec::new();
        for _ in progress.wrap_iter(0..self.inputs) {
            let case =
                workload.options.iter().fold(Case::new((workload.input)(&mut rng)), Case::with);
            match race::run(problem, binaries, rival, &case)? {
                Race::Finished(times) => races.push(times),
                Race::RivalTooSlow => {
                    let text = format!("  the other program takes over {} s", race::SECONDS);
                    return Ok(Row { text, rival_is_wrong: false });
                }
                Race::RivalWrong(how) => {
                    return Ok(Row {
                        text: format!("  the other program {how}"),
                        rival_is_wrong: true,
                    });
                }
            }
        }
        if let Some(least) = self.slower_than {
            races.retain(|times| times.rival.is_some_and(|time| time > least.as_secs_f64()));
        }

        let mut text = format!("{:6}", races.len());
        if let Some(Times { library, release, dist, rival }) = Times::geometric_mean(&races) {
            for time in [library, release, dist] {
                text += &format!("{:>11}", duration(time));
            }
            if let Some(rival) = rival {
                text += &format!(
                    "{:>11}{:11.2}{:11.2}",
                    duration(rival),
                    rival / release,
                    rival / dist
                );
            }
        }
        Ok(Row { text, rival_is_wrong: false })
    }
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} us", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}
