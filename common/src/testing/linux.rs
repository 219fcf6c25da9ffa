//! What is checked on Linux only: a real terminal, the system's language, and a full disk.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

use super::binary::{Binary, finish};
use crate::text::Style;

impl Binary {
    pub(super) fn keeps_the_contract_on_linux(&self, input: &str, answer: &str, style: Style) {
        for (no_color, has_colour) in [("", style == Style::Coloured), ("1", false)] {
            let screen = self.at_a_terminal(input, no_color).expect("a terminal opens");
            assert_eq!(screen.lines().last(), Some(answer.trim_end()));
            assert_eq!(screen.contains('\x1b'), has_colour);
        }
        for (locale, lang) in [("ko_KR.UTF-8", "ko"), ("kok_IN.UTF-8", "en")] {
            let help = Command::new(self.0).arg("-h").env_clear().env("LANG", locale).output();
            let expected = self.output(&["-h", "--lang", lang], "");
            assert_eq!(String::from_utf8_lossy(&help.expect("it starts").stdout), expected);
        }
        let full = File::create("/dev/full").expect("Linux has this device");
        let failed = Command::new(self.0).arg("--help").stdout(full).output();
        assert_eq!(failed.expect("it starts").status.code(), Some(1));
    }

    /// What is on the screen after someone types `input` for `--explain`, and never Ctrl-D.
    fn at_a_terminal(&self, input: &str, no_color: &str) -> io::Result<String> {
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
