//! A job object, which holds a process and everything that it starts.

use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

use super::{owned, succeeded};

/// Its processes end when it is dropped, and also if we are killed.
pub struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one process.
#[repr(C)]
#[derive(Default)]
struct Members {
    all: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Job {
    pub fn new() -> io::Result<Self> {
        // SAFETY: null stands for the usual rights and for no name.
        let job = unsafe { owned(CreateJobObjectW(null(), null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // Without the second, a crash would open a window and wait for a click.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer is to a value of that class and that size.
        succeeded(unsafe {
            SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(Self(job))
    }

    pub fn add(&self, process: &impl AsRawHandle) -> io::Result<()> {
        // SAFETY: both handles are open.
        succeeded(unsafe {
            AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle())
        })
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// The CPU time of its processes, including those that have ended.
    pub fn time(&self) -> Duration {
        // SAFETY: this is the type of that class.
        time_in(unsafe { self.query(JobObjectBasicAccountingInformation) })
    }

    /// The resident memory of its processes, in bytes.
    pub fn memory(&self) -> u64 {
        // SAFETY: this is the type of that class.
        let members: Members = unsafe { self.query(JobObjectBasicProcessIdList) };
        let mut bytes = 0;
        for &id in members.ids.iter().take(members.listed as usize) {
            // SAFETY: there are no pointers. It fails if the process has just ended.
            let process =
                unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) };
            bytes += process.map_or(0, |process| memory_of(&process).WorkingSetSize as u64);
        }
        bytes
    }

    /// # Safety
    ///
    /// `T` must be the type that Windows writes for `class`.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let (place, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        // SAFETY: it writes at most `size` bytes. If it fails, the zeros stay.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, place, size, null_mut())
        };
        answer
    }
}

pub fn memory_of(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: it writes at most `size` bytes. If it fails, the zeros stay.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

fn time_in(account: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION) -> Duration {
    Duration::from_nanos(100 * (account.TotalUserTime + account.TotalKernelTime) as u64)
}

#[test]
fn time_is_counted_in_steps_of_100_nanoseconds() {
    let account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        TotalUserTime: 20_000_000,
        TotalKernelTime: 5_000_000,
        ..Default::default()
    };
    assert_eq!(time_in(account), Duration::from_millis(2500));
}
