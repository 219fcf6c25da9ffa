//! A runtime that stays up, and runs the same program on one case after another.
//!
//! The driver in the runtime gets two more arguments: the numbers of a pipe of requests, and of a
//! pipe of replies. It sends one byte when it is ready. Then, for each byte that it reads, it runs
//! the program on its own standard input and output, and replies with the exit code as one byte.
//! Those streams are files that we share with it, so we can fill and empty them between cases.

use std::io::{self, PipeWriter, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::child::Child;
use super::watch::{self, Watched};
use crate::process::outcome::{End, Limits, Run, Start};
use crate::process::streams::{fill, input_file};

/// The CPU time for starting, and the base of the system's limit on a driver's whole life.
const DRIVER_TIME: Duration = Duration::from_secs(30);

pub(crate) struct Server {
    child: Child,
    requests: PipeWriter,
    replies: OwnedFd,
}

impl Server {
    /// Returns `None` if the driver does not get ready.
    pub fn start(mut command: Command, limits: Limits) -> Result<Option<Self>> {
        let (its_requests, requests) = io::pipe()?;
        let (replies, its_replies) = io::pipe()?;
        let its_ends: Vec<OwnedFd> = vec![its_requests.into(), its_replies.into()];
        command.args(its_ends.iter().map(|end| end.as_raw_fd().to_string()));
        rustix::io::ioctl_fionbio(&replies, true)?;

        let limits = Limits { time: DRIVER_TIME, ..limits };
        let child =
            Child::spawn(command, input_file("")?, limits, Start::WithLargeStack, its_ends)?;
        let server = Self { child, requests, replies: replies.into() };
        let (reply, _) = server.reply(limits)?;
        Ok(reply.map(|_| server))
    }

    /// Runs one case. The server comes back too, unless it has died or has had to be stopped.
    pub fn run(mut self, input: &str, limits: Limits) -> Result<(Run, Option<Self>)> {
        fill(&self.child.stdin, input)?;
        fill(&self.child.stdout, "")?;
        fill(&self.child.stderr, "")?;
        self.child.started = Instant::now();
        // If the driver has died, the missing reply will tell us.
        let _ = self.requests.write(&[0]);

        let (reply, watched) = self.reply(limits)?;
        let end = match reply {
            Some(code) => End::Exit(code.into()),
            None => {
                self.child.end()?;
                watched.stopped.unwrap_or(End::Exit(1))
            }
        };
        let run = self.child.outcome(end, watched.used, watched.elapsed, limits)?;
        Ok((run, reply.map(|_| self)))
    }

    fn reply(&self, limits: Limits) -> Result<(Option<u8>, Watched)> {
        let watched = watch::until(&self.child, Some(&self.replies), limits, None)?;
        let mut byte = [0];
        let has_replied =
            watched.stopped.is_none() && rustix::io::read(&self.replies, &mut byte) == Ok(1);
        Ok((has_replied.then_some(byte[0]), watched))
    }
}
