//! The only code that needs Unix: process groups, limits and signals.

use std::io::{self, ErrorKind, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, mem};

use anyhow::{Context, Result, anyhow, ensure};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::{End, Limits, Run};

/// How often the limits are checked.
const TICK: Duration = Duration::from_millis(5);
/// How much is kept from each end of standard error.
const STDERR_KEPT: usize = 1 << 15;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(command: &mut Command, limits: Limits) -> Result<Run> {
    prepare(limits)?;
    let started = Instant::now();
    command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(|error| {
        let name = command.get_program().display();
        match error.kind() {
            ErrorKind::NotFound => anyhow!("cannot find {name}: install it, or check PATH"),
            _ => anyhow!("cannot run {name}: {error}"),
        }
    })?;
    let mut pipes = [Pipe::new(child.stdout.take()), Pipe::new(child.stderr.take())];

    let stopped = watch(&child, &mut pipes, started, limits);
    let time = started.elapsed();
    // Before the child is reaped, its number cannot have passed to another group.
    let _ = process::kill_process_group(Pid::from_child(&child), Signal::KILL);
    let _ = child.kill();
    let (status, peak_memory) = reap(child)?;
    pipes.iter_mut().try_for_each(Pipe::drain)?;

    let [stdout, stderr] = pipes.map(|pipe| pipe.bytes);
    let end = stopped?.or(limits.passed_by(time, peak_memory, stdout.len()));
    Ok(Run { end: end.unwrap_or(End::Exited(status)), stdout, stderr, time, peak_memory })
}

/// Children inherit our resource limits. Setting them here, and not between fork and exec, lets
/// the standard library use the much quicker `posix_spawn`.
fn prepare(limits: Limits) -> Result<()> {
    static HANDLER: OnceLock<bool> = OnceLock::new();
    let install = || ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).is_ok();
    ensure!(*HANDLER.get_or_init(install), "cannot handle Ctrl-C");
    for (resource, wanted) in [(Resource::Stack, limits.memory), (Resource::Core, 0)] {
        let Rlimit { current, maximum } = process::getrlimit(resource);
        let wanted = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
        if current != wanted {
            process::setrlimit(resource, Rlimit { current: wanted, maximum })?;
        }
    }
    Ok(())
}

/// Waits until the child exits or passes a limit. It does not wait for the pipes to close, since
/// something that the child started may be holding them.
fn watch(
    child: &Child,
    pipes: &mut [Pipe; 2],
    start: Instant,
    limits: Limits,
) -> Result<Option<End>> {
    let pid = Pid::from_child(child);
    let exit = exit_notice(pid);
    let timeout = Timespec::try_from(if exit.is_some() { TICK } else { TICK / 25 })?;
    pipes
        .iter()
        .flat_map(|pipe| &pipe.open)
        .try_for_each(|pipe| rustix::io::ioctl_fionbio(pipe, true))?;
    let (mut memory, mut next_sample) = (0, TICK);
    loop {
        // Most runs end within one tick, and waking for their output too would only slow them.
        let open = pipes.iter().flat_map(|pipe| &pipe.open).filter(|_| start.elapsed() >= TICK);
        let mut events: Vec<_> = open.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        events.extend(exit.iter().map(|exit| PollFd::new(exit, PollFlags::IN)));
        match poll(&mut events, Some(&timeout)) {
            Ok(_) | Err(Errno::INTR) => ensure!(!INTERRUPTED.load(Relaxed), "interrupted"),
            Err(error) => return Err(error.into()),
        }
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if process::waitid(WaitId::Pid(pid), peek)?.is_some() {
            return Ok(None);
        }

        pipes.iter_mut().try_for_each(Pipe::drain)?;
        let [stdout, stderr] = pipes.each_mut().map(|pipe| &mut pipe.bytes);
        if stderr.len() > 2 * STDERR_KEPT {
            stderr.drain(STDERR_KEPT..stderr.len() - STDERR_KEPT);
        }
        let time = start.elapsed();
        if time >= next_sample {
            (memory, next_sample) = (resident_memory(&child.id().to_string()), time + TICK);
        }
        if let Some(end) = limits.passed_by(time, memory, stdout.len()) {
            return Ok(Some(end));
        }
    }
}

impl Limits {
    fn passed_by(self, time: Duration, memory: u64, output: usize) -> Option<End> {
        let limits = [
            (output > self.output, End::TooMuchOutput),
            (memory > self.memory, End::OutOfMemory),
            (time > self.time, End::OutOfTime),
        ];
        limits.into_iter().find_map(|(is_passed, end)| is_passed.then_some(end))
    }
}

struct Pipe {
    open: Option<fs::File>,
    bytes: Vec<u8>,
}

impl Pipe {
    fn new(end: Option<impl Into<OwnedFd>>) -> Self {
        Self { open: end.map(|end| end.into().into()), bytes: Vec::new() }
    }

    /// Takes what has been written so far, up to the most that a pipe can hold.
    fn drain(&mut self) -> io::Result<()> {
        const MOST: usize = 1 << 20;
        let Some(pipe) = &self.open else { return Ok(()) };
        match pipe.take(MOST as u64).read_to_end(&mut self.bytes) {
            Ok(MOST) => {}
            Ok(_) => self.open = None,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

#[cfg(target_os = "linux")]
pub fn file_in_memory() -> Result<fs::File> {
    Ok(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

/// Something to poll that wakes when the process exits, where the system has that.
fn exit_notice(_pid: Pid) -> Option<OwnedFd> {
    #[cfg(target_os = "linux")]
    return process::pidfd_open(_pid, process::PidfdFlags::empty()).ok();
    #[cfg(not(target_os = "linux"))]
    None
}

/// The bytes that a process and its descendants hold now. Without `/proc` it is 0, and the limit
/// is only checked at the end.
fn resident_memory(pid: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    1024 * kilobytes.unwrap_or(0) + children.split_whitespace().map(resident_memory).sum::<u64>()
}

/// Like [`Child::wait`], with the peak of resident memory in bytes.
#[expect(unsafe_code, reason = "neither std nor rustix has wait4")]
fn reap(child: Child) -> Result<(ExitStatus, u64)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, so zeros are a valid value.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are to live locals of the right types.
    while unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error).context("cannot wait for the program");
        }
    }
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((ExitStatus::from_raw(status), usage.ru_maxrss as u64 * unit))
}
