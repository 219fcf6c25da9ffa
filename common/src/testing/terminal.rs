//! A binary at a real terminal.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

use super::binary::{Binary, finish};

impl Binary {
    /// What is on the screen after someone types `input` for `--explain`, and never Ctrl-D.
    pub(super) fn at_a_terminal(&self, input: &str, no_color: &str) -> io::Result<String> {
        let mut screen = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?);
        pty::grantpt(&screen)?;
        pty::unlockpt(&screen)?;
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let line = rustix::fs::open(pty::ptsname(&screen, [])?, flags, Mode::empty())?;

        screen.write_all(input.as_bytes())?;
        let child = Command::new(self.0)
            .args(["--explain", "--lang=en"])
            .env("NO_COLOR", no_color)
            .stdin(line.try_clone()?)
            .stdout(line)
            .stderr(Stdio::piped())
            .spawn()?;
        assert_eq!(finish(child, &mut io::empty()), (Some(0), String::new(), String::new()));

        let mut shown = String::new();
        // Once the other end is closed, a terminal ends with an error and not an end of file.
        let _ = screen.read_to_string(&mut shown);
        Ok(shown)
    }
}
