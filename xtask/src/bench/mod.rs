//! `cargo xtask bench`.

mod judge_rate;
mod race;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use common::stress::{Case, Problem, Rng, Workload};

use crate::dist::{self, Flavour};
use crate::terminal::{self, say, seconds};
use crate::{DEFAULT_SEED, problems};
use race::{Race, Rival, Times};

/// Time each problem through its library, its release binary and its dist binary
#[derive(clap::Args)]
pub struct Bench {
    /// The problems to time [default: all]
    #[arg(value_name = "PROBLEM", value_parser = problems::find)]
    problems: Vec<Problem>,
    /// The seed of the inputs
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Inputs for each row
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    inputs: u32,
    /// Also run this program, check that it agrees, and show how many times slower it is
    #[arg(long, value_name = "COMMAND", value_parser = Rival::parse)]
    against: Option<Rival>,
    /// Compare on the rows with these options of ours, instead of those with none
    #[arg(long, requires = "against", allow_hyphen_values = true)]
    options: Option<String>,
    /// Count only the inputs on which the other program takes over T seconds
    #[arg(long, value_name = "T", requires = "against", value_parser = seconds)]
    slower_than: Option<Duration>,
}

impl Bench {
    pub fn run(&self) -> Result<bool> {
        let problems = problems::or_all(&self.problems);
        let build = |problem| {
            Ok([dist::build(problem, Flavour::Release)?, dist::build(problem, Flavour::Dist)?])
        };
        let binaries = problems.iter().map(build).collect::<Result<Vec<_>>>()?;

        let mut all_agree = true;
        for (problem, binaries) in problems.iter().zip(&binaries) {
            let rival =
                if self.against.is_some() { "    against  x release     x dist" } else { "" };
            say!("\n{:46}inputs    library    release       dist{rival}", problem.name);
            for workload in problem.workloads {
                for options in workload.options.iter().filter(|options| self.includes(options)) {
                    let (row, agrees) = self.row(problem, binaries, workload, options)?;
                    say!("  {:44}{row}", format!("{} {options}", workload.name));
                    all_agree &= agrees;
                }
            }
            if self.against.is_none() {
                say!("{}", judge_rate::measure(problem, self.seed)?);
            }
        }
        Ok(all_agree)
    }

    fn includes(&self, options: &str) -> bool {
        self.against.is_none() || options == self.options.as_deref().unwrap_or_default()
    }

    /// The geometric means over fresh inputs, and whether the rival's answers were right.
    fn row(
        &self,
        problem: &Problem,
        binaries: &[PathBuf; 2],
        workload: &Workload,
        options: &str,
    ) -> Result<(String, bool)> {
        let progress = terminal::progress(workload.name, Some(self.inputs.into()));
        let mut rng = Rng::with_seed(self.seed);
        let mut races = Vec::new();
        for _ in progress.wrap_iter(0..self.inputs) {
            let case = Case::new((workload.input)(&mut rng));
            let case = options.split_whitespace().fold(case, Case::with);
            match race::run(problem, binaries, self.against.as_ref(), &case)? {
                Race::Finished(times) => races.push(times),
                Race::RivalTooSlow => {
                    return Ok((
                        format!("  the other program takes over {} s", race::SECONDS),
                        true,
                    ));
                }
                Race::RivalWrong(how) => return Ok((format!("  the other program {how}"), false)),
            }
        }
        races.retain(|times| times.rival >= self.slower_than.map(|least| least.as_secs_f64()));
        if races.is_empty() {
            return Ok((format!("{:6}", 0), true));
        }

        let mean = |time: fn(&Times) -> Option<f64>| {
            let logs = races.iter().map(|times| time(times).map(f64::ln));
            logs.sum::<Option<f64>>().map(|sum| (sum / races.len() as f64).exp())
        };
        let ours =
            [mean(|it| Some(it.library)), mean(|it| Some(it.release)), mean(|it| Some(it.dist))];
        let rival = mean(|it| it.rival);
        let times = ours.iter().chain([&rival]).flatten().map(|&time| duration(time));
        let ratios = ours[1..].iter().filter_map(|&ours| Some(format!("{:.2}", rival? / ours?)));
        let cells: String = times.chain(ratios).map(|cell| format!("{cell:>11}")).collect();
        Ok((format!("{:6}{cells}", races.len()), true))
    }
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} us", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}
