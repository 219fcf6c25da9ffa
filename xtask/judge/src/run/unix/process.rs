//! Starting and ending one process, together with everything that it starts.

use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{mem, thread};

use engine::memory;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};

use super::{is_readable, usage};
use crate::run::outcome::{End, Limits, Usage};

/// The leader of a process group. Dropping it ends the whole group.
pub struct Process {
    pid: Pid,
    /// It can be read once the process has exited, where the system has that.
    exit_notice: Option<OwnedFd>,
    is_reaped: bool,
}

impl Process {
    pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<Self> {
        let pid = Pid::from_child(&command.process_group(0).spawn()?);
        Ok(Self { pid, exit_notice: guard(pid, limits), is_reaped: false })
    }

    /// Waits for up to `time`, and tells whether the process has exited.
    pub fn wait(&self, time: Duration) -> io::Result<bool> {
        if let Some(notice) = &self.exit_notice {
            return is_readable(notice, time);
        }
        // With nothing to wake us, we must look often to notice the end in good time.
        thread::sleep(time / 50);
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.pid), only_look)?.is_some())
    }

    pub fn usage(&self) -> Usage {
        usage::of(self.pid.as_raw_nonzero().get() as u32)
    }

    /// Ends the process, if it is still running, and everything that it has started.
    pub fn end(&mut self, limits: Limits) -> io::Result<(End, Usage)> {
        let (end, mut used) = self.kill()?;
        // The kernel starts a child's peak at ours, and our memory is not the child's fault.
        let own_peak = || memory::amount_in("/proc/self/status", "VmHWM:").unwrap_or(0);
        if used.memory > limits.memory && used.memory <= own_peak() {
            used.memory = 0;
        }
        Ok((end, used))
    }

    fn kill(&mut self) -> io::Result<(End, Usage)> {
        // Until the child is reaped, its number cannot pass to another process or group.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ = process::kill_process(self.pid, Signal::KILL);
        self.is_reaped = true;
        reap(self.pid)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.kill();
        }
    }
}

/// Sets limits that hold even while we are paused or gone, and returns a notice of the exit. They
/// give no verdicts: we stop a child long before it reaches them.
#[cfg(target_os = "linux")]
fn guard(pid: Pid, limits: Limits) -> Option<OwnedFd> {
    use process::Resource::{Cpu, Fsize};
    let seconds = 2 * limits.time.as_secs() + 5;
    for (kind, most) in [(Cpu, seconds), (Fsize, crate::run::outcome::MAX_FILE)] {
        // This fails if the child has already ended, and then it needs no limits.
        let _ = process::prlimit(Some(pid), kind, super::limits::within_maximum(kind, most));
    }
    process::pidfd_open(pid, process::PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
fn guard(_: Pid, _: Limits) -> Option<OwnedFd> {
    None
}

/// Waits for the child, and asks what it used.
#[expect(unsafe_code, reason = "neither std nor rustix has wait4")]
fn reap(pid: Pid) -> io::Result<(End, Usage)> {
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
        None => End::with_code(status.code().unwrap_or(-1)),
    };
    let duration = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    let time = duration(usage.ru_utime) + duration(usage.ru_stime);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((end, Usage { time, memory: usage.ru_maxrss as u64 * unit, ..Usage::default() }))
}
