//! Running one build of a program on one input. It only tells what happened.

use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::Result;
use tempfile::TempDir;

use crate::build::{Executable, Launch, Quick, Workshop};
use crate::language::Language;
use crate::process::{self, Limits, MEGABYTE, Run, Server, Start};

/// A program gets only these variables from the user, so that no setting changes its result.
const KEPT_VARIABLES: [&str; 5] =
    ["PATH", "HOME", "JAVA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];

/// A warm run that takes longer than this gains nothing from being warm.
const WARM_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// A new process in a new folder, with the judge's limits.
    Fresh,
    /// The build's [quick way](Quick), in the worker's own folder.
    Quick,
}

pub struct Runner<'a> {
    executable: &'a Executable,
    /// A command that was typed has none. It runs where it was typed, with the user's environment.
    workshop: Option<&'a Workshop>,
    /// One for each thread that may run the program.
    workers: Vec<Mutex<Worker>>,
}

struct Worker {
    server: Option<Server>,
    folder: Option<TempDir>,
}

impl<'a> Runner<'a> {
    pub fn new(executable: &'a Executable, workshop: Option<&'a Workshop>) -> Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        // Each run may use all of its memory, and one fresh run may join the warm ones.
        let memory = process::free_memory().unwrap_or(4096 * MEGABYTE);
        let fit_in_memory = (memory / executable.limits.memory).saturating_sub(1).max(1) as usize;

        let mut runner = Self { executable, workshop, workers: Vec::new() };
        for _ in 0..rayon::current_num_threads().min(cores).min(fit_in_memory) {
            runner.workers.push(Mutex::new(Worker { server: None, folder: runner.new_folder()? }));
        }
        Ok(runner)
    }

    /// How many threads may call [`run`](Self::run) at once.
    pub fn workers(&self) -> usize {
        self.workers.len()
    }

    pub fn limits(&self) -> Limits {
        self.executable.limits
    }

    pub fn is_warm(&self, way: Way) -> bool {
        way == Way::Quick && matches!(self.executable.quick, Quick::Warm(_))
    }

    /// Whether runs that go on at the same time are in one folder.
    pub fn shares_a_folder(&self) -> bool {
        self.workshop.is_none()
    }

    /// Whether quick runs have left files behind, which later ones may have read.
    pub fn has_left_files(&self) -> bool {
        self.workers.iter().any(|worker| {
            let worker = worker.lock().expect("no thread panics with a worker");
            worker.folder.iter().flat_map(fs::read_dir).any(|mut files| files.next().is_some())
        })
    }

    /// Runs the program with `time` as its time limit.
    pub fn run(&self, way: Way, input: &str, time: Duration) -> Result<Run> {
        let limits = Limits { time, ..self.executable.limits };
        let mut run = match (way, &self.executable.quick) {
            (Way::Fresh, _) => self.run_fresh(input, limits)?,
            (Way::Quick, Quick::Warm(launch)) => self.run_warm(launch, input, limits)?,
            (Way::Quick, Quick::Process(launch)) => {
                let command = command(launch, self.worker().folder.as_ref().map(TempDir::path));
                process::run(command, process::input_file(input)?, limits, Start::Quickly)?
            }
        };
        if let Some(workshop) = self.workshop {
            run.stderr = workshop.in_owners_terms(&run.stderr);
        }
        Ok(run)
    }

    fn run_fresh(&self, input: &str, limits: Limits) -> Result<Run> {
        let folder = self.new_folder()?;
        let command = command(&self.executable.fresh, folder.as_ref().map(TempDir::path));
        process::run(command, process::input_file(input)?, limits, Start::WithLargeStack)
    }

    fn run_warm(&self, launch: &Launch, input: &str, limits: Limits) -> Result<Run> {
        let mut worker = self.worker();
        if worker.server.is_none() {
            let command = command(launch, worker.folder.as_ref().map(TempDir::path));
            worker.server = Server::start(command, limits)?;
        }
        let Some(server) = worker.server.take() else { return self.run_fresh(input, limits) };
        // A warm run is measured less exactly. So one that comes near a limit counts as a failure,
        // and a fresh process decides.
        let time = (limits.time / 2).min(WARM_TIME);
        let (run, server) =
            server.run(input, Limits { time, memory: limits.memory / 4 * 3, ..limits })?;
        worker.server = server;
        Ok(run)
    }

    fn worker(&self) -> MutexGuard<'_, Worker> {
        let index = rayon::current_thread_index().unwrap_or(0);
        self.workers[index].lock().expect("no thread panics with a worker")
    }

    fn new_folder(&self) -> Result<Option<TempDir>> {
        let Some(workshop) = self.workshop else { return Ok(None) };
        let folder = tempfile::tempdir_in(workshop.path(""))?;
        if workshop.source.language == Language::JavaScript {
            // At the real judge, Node programs can read `dev/stdin` with no slash in front.
            fs::create_dir(folder.path().join("dev"))?;
            process::link_to_stdin(&folder.path().join("dev/stdin"))?;
        }
        Ok(Some(folder))
    }
}

fn command(launch: &Launch, folder: Option<&Path>) -> Command {
    let mut command = Command::new(&launch.program);
    command.args(&launch.args);
    if let Some(folder) = folder {
        command.current_dir(folder).env_clear().env("LC_ALL", "C.UTF-8");
        for name in KEPT_VARIABLES {
            if let Some(value) = env::var_os(name) {
                command.env(name, value);
            }
        }
    }
    command.envs(launch.variables.iter().cloned());
    command
}
