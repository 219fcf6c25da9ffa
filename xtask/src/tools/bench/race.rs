//! Timing every contender on one input. They take turns, so that noise falls on all alike.

use std::hint::black_box;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use common::stress::{Case, Problem};
use judge::run::{self, End, Limits, Run};

/// How long one run may take.
pub const SECONDS: u64 = 5;
/// The turns go on for at least this many rounds, and for at least this long.
const LEAST_ROUNDS: usize = 3;
const LEAST_TIME: Duration = Duration::from_millis(200);

/// Our release binary and our `dist` binary.
pub type Binaries = [PathBuf; 2];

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

    pub fn new(program: &Path, args: &[&str], gives_the_answer: bool) -> Self {
        let args = args.iter().map(|&word| word.to_owned()).collect();
        Self { program: program.to_owned(), args, gives_the_answer }
    }
}

/// Why the other program has no time.
pub enum Forfeit {
    TooSlow,
    Crashes,
    Prints { got: String, expected: String },
}

/// In seconds.
pub struct Times {
    /// The library, the release binary and the `dist` binary.
    pub ours: [f64; 3],
    pub rival: Option<f64>,
}

impl Times {
    /// Applies `combine` to the times of each contender. There must be some.
    pub fn combined(all: &[Self], combine: fn(Vec<f64>) -> f64) -> Self {
        let ours = [0, 1, 2].map(|which| combine(all.iter().map(|it| it.ours[which]).collect()));
        Self { ours, rival: all.iter().map(|it| it.rival).collect::<Option<_>>().map(combine) }
    }
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn run(
    problem: &Problem,
    binaries: &Binaries,
    rival: Option<&Rival>,
    case: &Case,
) -> Result<Result<Times, Forfeit>> {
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
        let ours = [library, time_ours(&binaries[0])?, time_ours(&binaries[1])?];
        let mut times = Times { ours, rival: None };
        if let Some(rival) = rival {
            let run = launch(&rival.program, &rival.args)?;
            times.rival = match run.end {
                End::Success if is_right(&run) || !rival.gives_the_answer => {
                    Some(run.elapsed.as_secs_f64())
                }
                End::Success => return Ok(Err(Forfeit::Prints { got: run.stdout, expected })),
                End::OutOfTime | End::Asleep => return Ok(Err(Forfeit::TooSlow)),
                _ => return Ok(Err(Forfeit::Crashes)),
            };
        }
        rounds.push(times);
    }
    Ok(Ok(Times::combined(&rounds, median)))
}
