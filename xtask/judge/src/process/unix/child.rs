//! Starting and ending one process, together with everything that it starts.

use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::mem;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use rustix::io::FdFlags;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::usage::{Usage, free_memory};
use crate::process::outcome::{End, Limits, MEGABYTE, Run, Start};
use crate::process::streams::input_file;
use engine::interrupt;

/// The largest file that a child may write, its standard error included.
pub(super) const MAX_FILE: u64 = 256 * MEGABYTE;
/// How much is kept from each end of standard error.
const STDERR_KEPT: u64 = 1 << 17;

/// The leader of a process group. Dropping it ends the whole group.
pub(super) struct Child {
    pub pid: Pid,
    pub started: Instant,
    pub stdin: File,
    pub stdout: File,
    pub stderr: File,
    is_reaped: bool,
}

/// What the system tells us about a child that has ended.
pub(super) struct Ended {
    pub end: End,
    pub time: Duration,
    pub peak_memory: u64,
}

impl Child {
    /// The child also gets the `extra` descriptors, under the numbers that they have here.
    pub fn spawn(
        mut command: Command,
        stdin: File,
        limits: Limits,
        start: Start,
        extra: Vec<OwnedFd>,
    ) -> Result<Self> {
        interrupt::check()?;
        let (stdout, stderr) = (input_file("")?, input_file("")?);
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        command.process_group(0);
        if start == Start::WithLargeStack {
            prepare_in_child(&mut command, limits, extra);
        }

        let started = Instant::now();
        let child = command.spawn().map_err(|error| {
            let name = command.get_program().display();
            match error.kind() {
                ErrorKind::NotFound => anyhow!("cannot find {name}. Install it, or check PATH"),
                _ => anyhow!("cannot run {name}: {error}"),
            }
        })?;
        let pid = Pid::from_child(&child);
        #[cfg(target_os = "linux")]
        if start == Start::Quickly {
            for (resource, limit) in safety_limits(limits) {
                // This fails if the child has already ended, and then it needs no limits.
                let _ = process::prlimit(Some(pid), resource, limit);
            }
        }
        Ok(Self { pid, started, stdin, stdout, stderr, is_reaped: false })
    }

    /// Something to poll that wakes when the child exits, where the system has that.
    pub fn exit_notice(&self) -> Option<OwnedFd> {
        #[cfg(target_os = "linux")]
        return process::pidfd_open(self.pid, process::PidfdFlags::empty()).ok();
        #[cfg(not(target_os = "linux"))]
        None
    }

    pub fn has_exited(&self) -> Result<bool> {
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.pid), only_look)?.is_some())
    }

    /// Ends the child, if it is still running, and everything that it has started.
    pub fn end(&mut self) -> Result<Ended> {
        // Until the child is reaped, its number cannot pass to another process or group.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ = process::kill_process(self.pid, Signal::KILL);
        self.is_reaped = true;
        reap(self.pid).context("cannot wait for the program")
    }

    /// Reads what the child has left in its files.
    pub fn outcome(&self, end: End, used: Usage, elapsed: Duration, limits: Limits) -> Result<Run> {
        let stdout = read(&self.stdout, 0, self.stdout.metadata()?.len().min(limits.output))?;
        let length = self.stderr.metadata()?.len();
        let stderr = if length <= 2 * STDERR_KEPT {
            read(&self.stderr, 0, length)?
        } else {
            read(&self.stderr, 0, STDERR_KEPT)?
                + &read(&self.stderr, length - STDERR_KEPT, STDERR_KEPT)?
        };
        let has_read_input = (&self.stdin).stream_position()? > 0;
        let Usage { time, memory: peak_memory, stack, .. } = used;
        Ok(Run { end, stdout, stderr, has_read_input, time, elapsed, peak_memory, stack })
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.end();
        }
    }
}

fn read(file: &File, start: u64, length: u64) -> io::Result<String> {
    let mut bytes = vec![0; length as usize];
    file.read_exact_at(&mut bytes, start)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The system enforces these even while we are paused or gone. They give no verdicts: we stop a
/// child long before it reaches them.
fn safety_limits(limits: Limits) -> [(Resource, Rlimit); 3] {
    let seconds = 2 * limits.time.as_secs() + 5;
    [limit(Resource::Core, 0), limit(Resource::Cpu, seconds), limit(Resource::Fsize, MAX_FILE)]
}

fn limit(resource: Resource, wanted: u64) -> (Resource, Rlimit) {
    let maximum = process::getrlimit(resource).maximum;
    (resource, Rlimit { current: Some(wanted.min(maximum.unwrap_or(u64::MAX))), maximum })
}

/// Has the child set its own limits and keep the `extra` descriptors, just before its program starts.
#[expect(unsafe_code, reason = "std has no safe way to set a child's limits")]
fn prepare_in_child(command: &mut Command, limits: Limits, extra: Vec<OwnedFd>) {
    // Each new thread reserves a stack of this size, which a small machine may refuse.
    let stack = limits.memory.min(free_memory().map_or(u64::MAX, |free| free / 2));
    let all = [&safety_limits(limits)[..], &[limit(Resource::Stack, stack)]].concat();
    let prepare = move || {
        for &(resource, limit) in &all {
            process::setrlimit(resource, limit)?;
        }
        for descriptor in &extra {
            rustix::io::fcntl_setfd(descriptor, FdFlags::empty())?;
        }
        Ok(())
    };
    // SAFETY: the closure only makes system calls. It takes no lock and allocates nothing.
    unsafe { command.pre_exec(prepare) };
}

/// Waits for the child, and asks what it used.
#[expect(unsafe_code, reason = "neither std nor rustix has wait4")]
fn reap(pid: Pid) -> io::Result<Ended> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, so zeros are a valid value.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are to live locals of the right types.
    while unsafe { libc::wait4(pid.as_raw_nonzero().get(), &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }

    let status = ExitStatus::from_raw(status);
    let end = match status.signal() {
        Some(libc::SIGXFSZ) => End::TooMuchOutput,
        Some(signal) => End::Signal(signal),
        None => End::Exit(status.code().unwrap_or(-1)),
    };
    let duration = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    let time = duration(usage.ru_utime) + duration(usage.ru_stime);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok(Ended { end, time, peak_memory: usage.ru_maxrss as u64 * unit })
}
