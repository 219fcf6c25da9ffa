//! Running one build of a program on one input. It only tells what happened.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::Result;
use engine::memory;
use tempfile::TempDir;

use super::child::{run, stream};
use super::launch::{Executable, Launch, Warm};
use super::outcome::{Limits, MEGABYTE, Run};
use super::server::Server;

/// A program gets only these variables from the user, so that no setting changes its result.
const KEPT_VARIABLES: &[&str] = if cfg!(windows) {
    &["PATH", "USERPROFILE", "JAVA_HOME", "SystemRoot", "TEMP", "TMP"]
} else {
    &["PATH", "HOME", "JAVA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"]
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// A new process in a new folder.
    Fresh,
    /// In a process that stays up, if the build has a driver.
    Warm,
}

pub struct Runner {
    executable: Executable,
    /// Where the folders for runs are made. A command that was typed has none: it runs where it was
    /// typed, with the user's environment.
    home: Option<PathBuf>,
    /// One for each thread that may run the program.
    workers: Vec<Mutex<Option<Worker>>>,
}

/// A warm process, and the folder that it runs in.
type Worker = (Server, Option<TempDir>);

impl Runner {
    pub fn new(executable: Executable, home: Option<PathBuf>) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        // Each run may use all of its memory, and one fresh run may join the warm ones.
        let memory = memory::free().unwrap_or(4096 * MEGABYTE);
        let fit_in_memory = (memory / executable.limits.memory).saturating_sub(1).max(1) as usize;
        let workers = rayon::current_num_threads().min(cores).min(fit_in_memory);
        Self { executable, home, workers: (0..workers).map(|_| Mutex::new(None)).collect() }
    }

    /// How many threads may call [`run`](Self::run) at once.
    pub fn workers(&self) -> usize {
        self.workers.len()
    }

    pub fn limits(&self) -> Limits {
        self.executable.limits
    }

    pub fn can_run_warm(&self) -> bool {
        self.executable.warm.is_some()
    }

    /// Runs the program with `time` as its time limit.
    pub fn run(&self, way: Way, input: &str, time: Duration) -> Result<Run> {
        let limits = Limits { time, ..self.executable.limits };
        match &self.executable.warm {
            Some(warm) if way == Way::Warm => self.run_warm(warm, input, limits),
            _ => self.run_once(&self.executable.fresh, input, limits),
        }
    }

    /// Makes this thread's next warm run the first of a new process.
    pub fn restart(&self) {
        *self.worker() = None;
    }

    /// Runs a command as it would run the program: as a new process in a new folder.
    pub fn run_once(&self, launch: &Launch, input: &str, limits: Limits) -> Result<Run> {
        let folder = self.new_folder()?;
        let mut run = run(command(launch, folder.as_ref()), stream(input)?, limits)?;
        if run.stdout.is_empty() {
            run.file_written = folder.and_then(|folder| written_file(folder.path()));
        }
        Ok(run)
    }

    fn run_warm(&self, warm: &Warm, input: &str, limits: Limits) -> Result<Run> {
        let mut worker = self.worker();
        if worker.is_none() {
            let folder = self.new_folder()?;
            let server = Server::start(command(&warm.launch, folder.as_ref()), warm.cases, limits)?;
            *worker = server.map(|server| (server, folder));
        }
        let Some((server, folder)) = worker.take() else {
            return self.run_once(&self.executable.fresh, input, limits);
        };
        // A warm run is measured less exactly. So one that comes near a limit is stopped, and a
        // fresh process decides.
        let time = limits.time.min(self.executable.limits.time / 2);
        let (run, server) =
            server.run(input, Limits { time, memory: limits.memory / 4 * 3, ..limits })?;
        *worker = server.map(|server| (server, folder));
        Ok(run)
    }

    fn worker(&self) -> MutexGuard<'_, Option<Worker>> {
        let index = rayon::current_thread_index().unwrap_or(0) % self.workers.len();
        self.workers[index].lock().expect("no thread panics with a worker")
    }

    fn new_folder(&self) -> Result<Option<TempDir>> {
        let Some(home) = &self.home else { return Ok(None) };
        let folder = tempfile::tempdir_in(home)?;
        (self.executable.furnish)(folder.path())?;
        Ok(Some(folder))
    }
}

fn written_file(folder: &Path) -> Option<String> {
    let mut files = fs::read_dir(folder).ok()?.flatten();
    let file = files.find(|file| file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0))?;
    Some(file.file_name().display().to_string())
}

fn command(launch: &Launch, folder: Option<&TempDir>) -> Command {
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
