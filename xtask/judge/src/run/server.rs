//! A process that stays up, and runs the same program on one case after another.
//!
//! The driver in it finds the paths of two pipes in the variables `FOUR_CLASSICS_REQUESTS` and
//! `FOUR_CLASSICS_REPLIES`. It replies with one byte when it is ready. Then, for each byte that it
//! reads, it runs the program on its own standard input and output, and replies with 0 for success
//! or 1 for anything else. Those streams are files that we share with it, so we can fill and empty
//! them between cases.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::child::{Child, Watched, fill, stream};
use super::outcome::{End, Limits, Run};
use super::system::Pipes;

/// The time for starting, and how long a server is kept. The system allows it much more CPU time.
const LIFETIME: Duration = Duration::from_secs(30);

pub(super) struct Server {
    child: Child,
    pipes: Pipes,
    born: Instant,
    cases_left: u64,
}

impl Server {
    /// Returns `None` if the driver does not get ready.
    pub fn start(mut command: Command, cases: u64, limits: Limits) -> Result<Option<Self>> {
        let mut pipes = Pipes::new()?;
        let [requests, replies] = pipes.paths();
        command.env("FOUR_CLASSICS_REQUESTS", requests).env("FOUR_CLASSICS_REPLIES", replies);
        let child = Child::spawn(command, stream("")?, Limits { time: 4 * LIFETIME, ..limits })?;
        pipes.leave_to_child();

        let server = Self { child, pipes, born: Instant::now(), cases_left: cases };
        let (reply, _) = server.reply(Limits { time: LIFETIME, ..limits })?;
        Ok(reply.map(|_| server))
    }

    /// Runs one case. The server comes back too, unless it has died, been stopped or grown old.
    pub fn run(mut self, input: &str, limits: Limits) -> Result<(Run, Option<Self>)> {
        fill(&self.child.stdin, input)?;
        fill(&self.child.stdout, "")?;
        fill(&self.child.stderr, "")?;
        self.child.started = Instant::now();
        self.pipes.request();

        let (reply, watched) = self.reply(limits)?;
        let end = match reply {
            Some(code) => End::with_code(code.into()),
            // A program may end the whole process, and then that is how it ends.
            None => watched.stopped.unwrap_or(self.child.process.end(limits)?.0),
        };
        let run = self.child.outcome(end, watched, limits)?;
        self.cases_left -= 1;
        let goes_on = reply.is_some() && self.cases_left > 0 && self.born.elapsed() < LIFETIME;
        Ok((run, goes_on.then_some(self)))
    }

    fn reply(&self, limits: Limits) -> Result<(Option<u8>, Watched)> {
        let mut reply = None;
        let watched = self.child.watch(limits, None, |tick| {
            reply = self.pipes.reply(tick)?;
            Ok(reply.is_some() || self.child.process.wait(Duration::ZERO)?)
        })?;
        Ok((reply, watched))
    }
}
