//! The two pipes between us and a driver.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::time::Duration;

use rustix::io::{FdFlags, fcntl_setfd};

use super::is_readable;

pub struct Pipes {
    requests: PipeWriter,
    replies: PipeReader,
    /// The driver's ends, until it has started. Another child may inherit them too, and ignores them.
    its_ends: Vec<OwnedFd>,
}

impl Pipes {
    pub fn new() -> io::Result<Self> {
        let (its_requests, requests) = io::pipe()?;
        let (replies, its_replies) = io::pipe()?;
        let its_ends: Vec<OwnedFd> = vec![its_requests.into(), its_replies.into()];
        its_ends.iter().try_for_each(|end| fcntl_setfd(end, FdFlags::empty()))?;
        Ok(Self { requests, replies, its_ends })
    }

    /// Where the driver opens the requests and the replies.
    pub fn paths(&self) -> [String; 2] {
        [0, 1].map(|end| format!("/dev/fd/{}", self.its_ends[end].as_raw_fd()))
    }

    pub fn leave_to_child(&mut self) {
        self.its_ends.clear();
    }

    /// If the driver has died, the missing reply will tell us.
    pub fn request(&self) {
        let _ = (&self.requests).write(&[0]);
    }

    /// The next reply, if it comes within `time`.
    pub fn reply(&self, time: Duration) -> io::Result<Option<u8>> {
        let mut byte = [0];
        let has_replied =
            is_readable(&self.replies, time)? && (&self.replies).read(&mut byte)? == 1;
        Ok(has_replied.then_some(byte[0]))
    }
}
