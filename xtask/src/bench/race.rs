//! Timing every contender on one input, taking turns so that noise falls on all alike.

use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use common::stress::{Case, Problem};
use common::text::quote;

use crate::process::{self, End, Limits};

/// How long one run may take.
pub const SECONDS: u64 = 5;
/// Turns go on for at least this many rounds, and for at least this long.
const LEAST: (usize, Duration) = (3, Duration::from_millis(200));

/// Another program: its name and its arguments.
#[derive(Clone)]
pub struct Rival(String, Vec<String>);

impl Rival {
    /// Splits a command into words as a shell would, without running one.
    pub fn parse(command: &str) -> Result<Self, &'static str> {
        let mut words = shlex::split(command).ok_or("a quotation mark is not closed")?.into_iter();
        Ok(Self(words.next().ok_or("the command is empty")?, words.collect()))
    }
}

pub enum Race {
    Finished(Times),
    RivalTooSlow,
    RivalWrong(String),
}

/// Medians, in seconds.
pub struct Times {
    pub library: f64,
    pub release: f64,
    pub dist: f64,
    pub rival: Option<f64>,
}

pub fn run(
    problem: &Problem,
    binaries: &[PathBuf; 2],
    rival: Option<&Rival>,
    case: &Case,
) -> Result<Race> {
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(case.input.as_bytes())?;
    let launch =
        |command: &mut Command| process::run(command, file.reopen()?, Limits::generous(SECONDS));
    let respond = || (problem.respond)(&case.options, black_box(&case.input));
    let expected = respond()?;

    let mut samples: [Vec<Duration>; 4] = Default::default();
    let started = Instant::now();
    while samples[0].len() < LEAST.0 || started.elapsed() < LEAST.1 {
        let [library, release, dist, other] = &mut samples;
        let before = Instant::now();
        black_box(respond()?);
        library.push(before.elapsed());

        for (binary, samples) in binaries.iter().zip([release, dist]) {
            let run = launch(Command::new(binary).args(&case.options))?;
            ensure!(run.printed(expected.as_bytes()), "{} failed", binary.display());
            samples.push(run.time);
        }
        let Some(Rival(program, args)) = rival else { continue };
        let run = launch(Command::new(program).args(args))?;
        match run.end {
            End::OutOfTime => return Ok(Race::RivalTooSlow),
            _ if run.printed(expected.as_bytes()) => other.push(run.time),
            end if end.is_success() => {
                let got = quote(String::from_utf8_lossy(&run.stdout).trim());
                return Ok(Race::RivalWrong(format!("prints {got}, not {}", quote(&expected))));
            }
            _ => return Ok(Race::RivalWrong("crashes".to_owned())),
        }
    }

    let [library, release, dist, other] = samples.map(|mut times| {
        times.sort();
        times.get(times.len() / 2).map_or(0.0, Duration::as_secs_f64)
    });
    Ok(Race::Finished(Times { library, release, dist, rival: rival.map(|_| other) }))
}
