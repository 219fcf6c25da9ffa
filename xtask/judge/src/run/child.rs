//! One process with its streams: starting it, waiting for it, and stopping it at a limit.
//!
//! The streams are files and not pipes. Judges give files too, and programs count on that: they map
//! their input, or open `/dev/stdin`. A file also never makes a program wait for us to read it.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::phrase;
use engine::interrupt;

use super::outcome::{End, Limits, MAX_FILE, Run, Usage};
use super::system::{self, Process};

/// How often the limits are checked. Most runs are over before the first time.
const TICK: Duration = Duration::from_millis(10);
/// How much is kept from each end of standard error.
const STDERR_KEPT: u64 = 1 << 17;

/// Runs the command on `input`, with no shell.
///
/// # Errors
///
/// Fails if the program cannot be started, or after [an interruption](interrupt).
pub fn run(command: Command, input: File, limits: Limits) -> Result<Run> {
    let mut child = Child::spawn(command, input, limits)?;
    let watched = child.watch(limits, Some(Usage::default()), |tick| child.process.wait(tick))?;
    let (end, at_end) = child.process.end(limits)?;
    let used = at_end.max(watched.used);
    let end = watched.stopped.or(child.limit_passed(used, limits)?).unwrap_or(end);
    child.outcome(end, Watched { used, ..watched }, limits)
}

/// A nameless file that holds `text`.
pub(super) fn stream(text: &str) -> io::Result<File> {
    let file = system::nameless_file()?;
    if !text.is_empty() {
        fill(&file, text)?;
    }
    Ok(file)
}

/// Replaces what the file holds, and goes back to its start.
pub(super) fn fill(mut file: &File, text: &str) -> io::Result<()> {
    file.set_len(0)?;
    if !text.is_empty() {
        file.rewind()?;
        file.write_all(text.as_bytes())?;
    }
    file.rewind()
}

/// Dropping it ends the process, and everything that the process has started.
pub(super) struct Child {
    pub process: Process,
    pub started: Instant,
    pub stdin: File,
    pub stdout: File,
    pub stderr: File,
}

pub(super) struct Watched {
    /// The limit that the child passed, if it did.
    pub stopped: Option<End>,
    /// What it was using when we last looked.
    pub used: Usage,
    pub elapsed: Duration,
}

impl Child {
    pub fn spawn(mut command: Command, stdin: File, limits: Limits) -> Result<Self> {
        interrupt::check()?;
        let (stdout, stderr) = (stream("")?, stream("")?);
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let started = Instant::now();
        let process = Process::spawn(&mut command, limits).map_err(|error| {
            let name = command.get_program().display();
            match error.kind() {
                ErrorKind::NotFound => phrase!(
                    "cannot find {name}. Install it, or check PATH",
                    "{name} 명령을 찾을 수 없습니다. 설치하거나 PATH를 확인해 주세요"
                ),
                _ => phrase!(
                    "cannot run {name}: {error}",
                    "{name} 명령을 실행할 수 없습니다: {error}"
                ),
            }
        })?;
        Ok(Self { process, started, stdin, stdout, stderr })
    }

    /// Goes on until `wait` tells that the run is over, or until the child passes a limit.
    ///
    /// `before` is what the child had used before this run. If that is not known, the first look tells.
    pub fn watch(
        &self,
        limits: Limits,
        mut before: Option<Usage>,
        mut wait: impl FnMut(Duration) -> io::Result<bool>,
    ) -> Result<Watched> {
        let mut used = Usage::default();
        let mut last_look = Instant::now();
        let mut asleep = Duration::ZERO;
        let stopped = loop {
            let is_over = wait(TICK)?;
            interrupt::check()?;
            if is_over {
                break None;
            }
            if last_look.elapsed() < TICK {
                continue;
            }

            let now = self.process.usage();
            let time = now.time.saturating_sub(before.get_or_insert(now).time);
            used = Usage { time, stack: now.stack.max(used.stack), ..now };
            if !now.is_busy {
                // A long gap means that we were paused, by Ctrl-Z for example. That is not its fault.
                asleep += last_look.elapsed().min(2 * TICK);
            }
            last_look = Instant::now();
            if let Some(end) = self.limit_passed(used, limits)? {
                break Some(end);
            }
            if asleep > limits.waiting() {
                break Some(End::Asleep);
            }
        };
        Ok(Watched { stopped, used, elapsed: self.started.elapsed() })
    }

    fn limit_passed(&self, used: Usage, limits: Limits) -> io::Result<Option<End>> {
        let (stdout, stderr) = (self.stdout.metadata()?.len(), self.stderr.metadata()?.len());
        Ok(if stdout > limits.output || stderr >= MAX_FILE {
            Some(End::TooMuchOutput)
        } else if used.memory > limits.memory {
            Some(End::OutOfMemory)
        } else if used.time > limits.time {
            Some(End::OutOfTime)
        } else {
            None
        })
    }

    /// Reads what the child has left in its files.
    pub fn outcome(&self, end: End, watched: Watched, limits: Limits) -> Result<Run> {
        let length = self.stderr.metadata()?.len();
        let stderr = match length.checked_sub(2 * STDERR_KEPT) {
            None => read(&self.stderr, 0, length)?,
            Some(dropped) => {
                read(&self.stderr, 0, STDERR_KEPT)?
                    + &read(&self.stderr, STDERR_KEPT + dropped, STDERR_KEPT)?
            }
        };
        Ok(Run {
            end,
            stdout: read(&self.stdout, 0, self.stdout.metadata()?.len().min(limits.output + 1))?,
            stderr,
            has_read_input: (&self.stdin).stream_position()? > 0,
            file_written: None,
            used: watched.used,
            elapsed: watched.elapsed,
        })
    }
}

fn read(mut file: &File, start: u64, length: u64) -> io::Result<String> {
    let mut bytes = vec![0; length as usize];
    if length > 0 {
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut bytes)?;
    }
    let text = String::from_utf8_lossy(&bytes);
    // On Windows, a runtime adds a `\r` that the program did not print.
    Ok(if cfg!(windows) { text.replace("\r\n", "\n") } else { text.into_owned() })
}
