//! Starting and ending one process, together with everything that it starts.

use std::cell::Cell;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGFPE, SIGILL, SIGSEGV};
use windows_sys::Win32::Foundation::{
    self as status, HANDLE, NTSTATUS, WAIT_FAILED, WAIT_OBJECT_0,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject,
};

use super::job::{Job, memory_of};
use crate::run::outcome::{End, Limits, Usage};

// std does not give us the first thread, which `ResumeThread` would need.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Dropping it ends the whole job.
pub struct Process {
    child: Child,
    job: Job,
    progress: Cell<Progress>,
}

impl Process {
    pub fn spawn(command: &mut Command, _: Limits) -> io::Result<Self> {
        let job = Job::new()?;
        // It must not start anything until it is in the job. In its own group, it gets no Ctrl-C.
        let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let progress = Cell::new(Progress { time: Duration::ZERO, since: Instant::now() });
        let process = Self { child, job, progress };
        process.job.add(&process.child)?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(process.child.as_raw_handle()) } {
            0 => Ok(process),
            status => Err(io::Error::other(format!("NTSTATUS {status:#x}"))),
        }
    }

    /// Waits for up to `time`, and tells whether the process has exited.
    pub fn wait(&self, time: Duration) -> io::Result<bool> {
        // SAFETY: the handle is open.
        match unsafe { WaitForSingleObject(self.child.as_raw_handle(), time.as_millis() as u32) } {
            WAIT_FAILED => Err(io::Error::last_os_error()),
            result => Ok(result == WAIT_OBJECT_0),
        }
    }

    pub fn usage(&self) -> Usage {
        let (time, now) = (self.job.time(), Instant::now());
        self.progress.set(self.progress.get().after(time, now));
        let is_busy = self.progress.get().is_busy(now);
        Usage { time, memory: self.job.memory(), stack: 0, is_busy }
    }

    /// Ends the process, if it is still running, and everything that it has started.
    pub fn end(&mut self, limits: Limits) -> io::Result<(End, Usage)> {
        self.job.kill();
        let code = self.child.wait()?.code().unwrap_or(-1);
        // An exception is given the name that C has for it, which is also the real judge's.
        let end = match code {
            status::STATUS_ACCESS_VIOLATION | status::STATUS_STACK_OVERFLOW => End::Signal(SIGSEGV),
            status::STATUS_INTEGER_DIVIDE_BY_ZERO | status::STATUS_INTEGER_OVERFLOW => {
                End::Signal(SIGFPE)
            }
            status::STATUS_ILLEGAL_INSTRUCTION => End::Signal(SIGILL),
            _ => End::with_code(code),
        };
        // All that Windows tells of a stack is that it was full.
        let stack = if code == status::STATUS_STACK_OVERFLOW { limits.memory } else { 0 };
        let memory = memory_of(&self.child).PeakWorkingSetSize as u64;
        Ok((end, Usage { time: self.job.time(), memory, stack, is_busy: false }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.job.kill();
        // It may have failed to join the job. Until it has ended, its folder cannot be removed.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The CPU time of a job, and when it last grew.
#[derive(Clone, Copy)]
struct Progress {
    time: Duration,
    since: Instant,
}

impl Progress {
    fn after(self, time: Duration, now: Instant) -> Self {
        if time > self.time { Self { time, since: now } } else { self }
    }

    /// CPU time grows in steps of about 16 ms, and a busy machine makes a program wait its turn.
    fn is_busy(self, now: Instant) -> bool {
        now - self.since < Duration::from_millis(250)
    }
}

#[test]
fn a_program_that_waits_its_turn_is_busy_and_one_that_sleeps_is_not() {
    let (start, millis) = (Instant::now(), Duration::from_millis);
    let mut progress = Progress { time: Duration::ZERO, since: start };
    for (clock, cpu, is_busy) in
        [(10, 0, true), (200, 16, true), (400, 16, true), (900, 16, false), (910, 31, true)]
    {
        progress = progress.after(millis(cpu), start + millis(clock));
        assert_eq!(progress.is_busy(start + millis(clock)), is_busy, "after {clock} ms");
    }
}
