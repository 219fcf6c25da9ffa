//! `cargo xtask bench`.

mod judge_rate;
mod race;

use std::collections::BTreeSet;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use common::stress::{Case, Problem, Rng, Workload, Yardstick};
use common::text::quote;
use engine::DEFAULT_SEED;
use engine::terminal::{self, say, seconds};

use super::dist::{self, Flavour};
use crate::{PROBLEMS, workspace};
use race::{Binaries, Forfeit, Rival, Times};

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

impl Bench {
    pub fn run(&self) -> Result<bool> {
        let problems = if self.problems.is_empty() { PROBLEMS } else { &self.problems };
        let workloads = || problems.iter().flat_map(|problem| problem.workloads);
        let known = workloads().map(|it| format!("\"{}\"", it.options.join(" ")));
        let known = Vec::from_iter(BTreeSet::from_iter(known)).join(", ");
        let has_rows = workloads().any(|it| self.includes(it));
        ensure!(has_rows, "no row has those --options. The rows have {known}");

        let build = |problem: &Problem| {
            let build = |flavour| dist::build(problem.name, problem.name, flavour);
            Ok([build(Flavour::Release)?, build(Flavour::Dist)?])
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
        let has_usual = self.against.is_none() && source.exists() && is_installed("g++");
        if has_usual {
            let flags = ["-O2", "-std=c++17", "-w", "-o"];
            workspace::run(Command::new("g++").args(flags).arg(&usual).arg(source))?;
        }

        let columns = "inputs    library    release       dist      other  x release     x dist";
        say(format!("\n{:46}{columns}", problem.name))?;
        let mut all_agree = true;
        for workload in problem.workloads.iter().filter(|workload| self.includes(workload)) {
            let rival = self.against.clone().or_else(|| match workload.yardstick {
                Yardstick::Usual if has_usual => Some(Rival::new(&usual, workload.options, true)),
                Yardstick::CountLines => Some(Rival::new("wc".as_ref(), &["-l"], false)),
                Yardstick::Usual | Yardstick::None => None,
            });
            let races = self.races(problem, binaries, workload, rival.as_ref())?;
            all_agree &= matches!(races, Ok(_) | Err(Forfeit::TooSlow));
            let name = format!("{} {}", workload.name, workload.options.join(" "));
            say(format!("  {name:44}{}", races.map_or_else(excuse, |races| figures(&races))))?;
        }
        Ok(all_agree)
    }

    /// The times on fresh inputs.
    fn races(
        &self,
        problem: &Problem,
        binaries: &Binaries,
        workload: &Workload,
        rival: Option<&Rival>,
    ) -> Result<Result<Vec<Times>, Forfeit>> {
        let progress = terminal::progress(workload.name, Some(self.inputs.into()));
        let mut rng = Rng::with_seed(self.seed);
        let mut races = Vec::new();
        for _ in progress.wrap_iter(0..self.inputs) {
            let case =
                workload.options.iter().fold(Case::new((workload.input)(&mut rng)), Case::with);
            match race::run(problem, binaries, rival, &case)? {
                Ok(times) => races.push(times),
                Err(forfeit) => return Ok(Err(forfeit)),
            }
        }
        if let Some(least) = self.slower_than {
            races.retain(|times| times.rival.is_some_and(|time| time > least.as_secs_f64()));
        }
        Ok(Ok(races))
    }
}

fn is_installed(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok()
}

fn figures(races: &[Times]) -> String {
    let mut text = format!("{:6}", races.len());
    if !races.is_empty() {
        let Times { ours, rival } = Times::combined(races, geometric_mean);
        text.extend(ours.into_iter().chain(rival).map(|time| format!("{:>11}", duration(time))));
        text.extend(rival.map(|rival| format!("{:11.2}{:11.2}", rival / ours[1], rival / ours[2])));
    }
    text
}

fn geometric_mean(times: Vec<f64>) -> f64 {
    (times.iter().map(|time| time.ln()).sum::<f64>() / times.len() as f64).exp()
}

fn excuse(forfeit: Forfeit) -> String {
    match forfeit {
        Forfeit::TooSlow => format!("  the other program takes over {} s", race::SECONDS),
        Forfeit::Crashes => "  the other program crashes".to_owned(),
        Forfeit::Prints { got, expected } => {
            format!("  the other program prints {}, not {}", quote(got.trim()), quote(&expected))
        }
    }
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} us", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}
