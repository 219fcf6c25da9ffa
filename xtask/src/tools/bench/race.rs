//! Timing every contender on one input. They take turns, so that noise falls on all alike.

use std::hint::black_box;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use common::stress::{Case, Problem};
use common::text::quote;
use judge::run::{self, End, Limits, Run};

/// How long one run may take.
pub const SECONDS: u64 = 5;
/// The turns go on for at least this many rounds, and for at least this long.
const LEAST_ROUNDS: usize = 3;
const LEAST_TIME: Duration = Duration::from_millis(200);

/// Our two builds of a problem.
pub struct Binaries {
    pub release: PathBuf,
    pub dist: PathBuf,
}

/// Another program.
#[derive(Clone)]
pub struct Rival {
    program: PathBuf,
    args: Vec<String>,
    gives_the_answer: bool,
}

impl Rival {
    /// Splits a command into words as a shell would, without running one.
    pub fn parse(command: &str) -> Result<Self, &'static str> {
        let mut words = shlex::split(command).ok_or("a quotation mark is not closed")?.into_iter();
        let program = words.next().ok_or("the command is empty")?.into();
        Ok(Self { program, args: words.collect(), gives_the_answer: true })
    }

    pub fn solution(program: &Path, options: &[&str]) -> Self {
        let args = options.iter().map(|&word| word.to_owned()).collect();
        Self { program: program.to_owned(), args, gives_the_answer: true }
    }

    pub fn count_lines() -> Self {
        Self { program: "wc".into(), args: vec!["-l".to_owned()], gives_the_answer: false }
    }
}

pub enum Race {
    Finished(Times),
    RivalTooSlow,
    RivalWrong(String),
}

/// In seconds.
pub struct Times {
    pub library: f64,
    pub release: f64,
    pub dist: f64,
    pub rival: Option<f64>,
}

impl Times {
    pub fn geometric_mean(all: &[Self]) -> Option<Self> {
        Self::combined(all, |times| {
            (times.iter().map(|it| it.ln()).sum::<f64>() / times.len() as f64).exp()
        })
    }

    fn median(all: &[Self]) -> Option<Self> {
        Self::combined(all, |mut times| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        })
    }

    /// Applies `combine` to the times of each contender.
    fn combined(all: &[Self], combine: fn(Vec<f64>) -> f64) -> Option<Self> {
        if all.is_empty() {
            return None;
        }
        Some(Self {
            library: combine(all.iter().map(|times| times.library).collect()),
            release: combine(all.iter().map(|times| times.release).collect()),
            dist: combine(all.iter().map(|times| times.dist).collect()),
            rival: all.iter().map(|times| times.rival).collect::<Option<_>>().map(combine),
        })
    }
}

pub fn run(
    problem: &Problem,
    binaries: &Binaries,
    rival: Option<&Rival>,
    case: &Case,
) -> Result<Race> {
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(case.input.as_bytes())?;
    let launch = |program: &Path, args: &[String]| {
        let mut command = Command::new(program);
        command.args(args);
        run::run(command, file.reopen()?, Limits::generous(SECONDS))
    };
    let respond = || (problem.respond)(&case.options, black_box(&case.input));
    let expected = respond()?;
    let is_right = |run: &Run| run.end == End::Success && run.stdout.trim() == expected.trim();
    let time_ours = |binary: &Path| {
        let run = launch(binary, &case.options)?;
        ensure!(is_right(&run), "{} failed", binary.display());
        Ok(run.elapsed.as_secs_f64())
    };

    let mut rounds = Vec::new();
    let started = Instant::now();
    while rounds.len() < LEAST_ROUNDS || started.elapsed() < LEAST_TIME {
        let before = Instant::now();
        black_box(respond()?);
        let library = before.elapsed().as_secs_f64();
        let mut times = Times {
            library,
            release: time_ours(&binaries.release)?,
            dist: time_ours(&binaries.dist)?,
            rival: None,
        };
        if let Some(rival) = rival {
            let run = launch(&rival.program, &rival.args)?;
            match run.end {
                End::Success if is_right(&run) || !rival.gives_the_answer => {
                    times.rival = Some(run.elapsed.as_secs_f64())
                }
                End::Success => {
                    return Ok(Race::RivalWrong(format!(
                        "prints {}, not {}",
                        quote(run.stdout.trim()),
                        quote(&expected)
                    )));
                }
                End::OutOfTime | End::Asleep => return Ok(Race::RivalTooSlow),
                _ => return Ok(Race::RivalWrong("crashes".to_owned())),
            }
        }
        rounds.push(times);
    }
    Ok(Race::Finished(Times::median(&rounds).expect("there was a round")))
}
