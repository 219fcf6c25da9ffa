//! What every binary promises, whatever its problem.

use std::io::{self, Read};
use std::time::Duration;
use std::{env, fs, process, thread};

use super::binary::{Binary, finish};
use crate::stress::Rng;
use crate::text::Style;

impl Binary {
    /// Checks the exact output, the forms of input, and the exit codes, on a small, clean input.
    pub fn keeps_the_contract(&self, input: &str, style_at_a_terminal: Style) {
        let answer = (self.1.statement.answer)(input) + "\n";
        for form in forms(input, self.1.statement.layout.header_lines) {
            assert_eq!(
                self.run(&[], &mut &form[..]),
                (Some(0), answer.clone(), String::new()),
                "{:?}",
                String::from_utf8_lossy(&form)
            );
        }
        assert_eq!(self.output(&["-"], input), answer);
        assert!(self.output(&["--explain"], input).ends_with(&format!("\n{answer}")));
        assert!(
            self.output(&["--version"], "").ends_with(concat!(env!("CARGO_PKG_VERSION"), "\n"))
        );
        assert_eq!(self.output(&["-V"], ""), self.output(&["--version"], ""));
        assert_eq!(self.output(&["-h"], ""), self.output(&["--help"], ""));

        let file = env::temp_dir().join(format!("입력 {}.txt", process::id()));
        let name = file.to_str().expect("the temporary folder has a text name");
        fs::write(&file, input).expect("the temporary folder is writable");
        assert_eq!(self.output(&[name], ""), answer);
        fs::remove_file(&file).expect("the file is ours");

        let refuses = |args: &[&str], input: &mut (dyn Read + Send), code, cause: &str| {
            let (exit, stdout, stderr) = self.run(args, input);
            assert_eq!((exit, &*stdout, stderr.lines().count()), (Some(code), "", 1), "{stderr}");
            assert!(stderr.contains(cause), "{stderr}");
        };
        refuses(&[name], &mut io::empty(), 1, name);
        refuses(&["."], &mut io::empty(), 1, "it is a folder");
        refuses(&["--\x1b[2J"], &mut io::empty(), 2, "'--\\u{1b}[2J'");
        refuses(&["-x"], &mut io::empty(), 2, "'-x'");
        refuses(&["one", "two"], &mut io::empty(), 2, "two");
        refuses(&[], &mut io::repeat(0), 1, "within 1 MiB");
        refuses(&[], &mut input.as_bytes().chain(io::repeat(b'\n')), 1, "only blank space");

        #[cfg(not(target_os = "linux"))]
        let _ = style_at_a_terminal;
        #[cfg(target_os = "linux")]
        for (no_color, has_colour) in [("", style_at_a_terminal == Style::Coloured), ("1", false)] {
            let screen = self.at_a_terminal(input, no_color).expect("a terminal opens");
            assert_eq!(screen.lines().last(), Some(answer.trim_end()));
            assert_eq!(screen.contains('\x1b'), has_colour);
        }

        #[cfg(target_os = "linux")]
        {
            let help_on = |locale| {
                let output = process::Command::new(self.0)
                    .arg("-h")
                    .env_clear()
                    .env("LANG", locale)
                    .output();
                String::from_utf8(output.expect("the binary starts").stdout).expect("it is text")
            };
            assert_eq!(help_on("ko_KR.UTF-8"), self.output(&["-h", "--lang", "ko"], ""));
            assert_eq!(help_on("kok_IN.UTF-8"), self.output(&["-h"], ""));

            let full = fs::File::create("/dev/full").expect("Linux has this device");
            let failed = process::Command::new(self.0).arg("--help").stdout(full).output();
            assert_eq!(failed.expect("the binary starts").status.code(), Some(1));
        }

        let mut unread = self.spawn(&["--explain"]);
        drop(unread.stdout.take());
        assert_eq!(finish(unread, &mut input.as_bytes()), (Some(0), String::new(), String::new()));
    }

    /// Checks that a large input may come through a pipe in small pieces, and that each of its
    /// outputs comes out whole. Its picture must be larger than a pipe holds, if it has one.
    pub fn passes_large_streams_whole(&self, input: &str) {
        let utf16 = format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (args, bytes) in [
            (&[][..], Vec::from(input)),
            (&[], utf16),
            (&["--explain"], input.into()),
            (&["--svg"], input.into()),
        ] {
            let options: Vec<_> = args.iter().map(|&arg| arg.to_owned()).collect();
            let Ok(expected) = (self.1.respond)(&options, input) else {
                assert_eq!(args, ["--svg"], "the input is refused");
                continue;
            };
            assert!(args != ["--svg"] || expected.len() > 1 << 16, "the picture is too small");
            let (code, stdout, stderr) = self.run(args, &mut Trickle(&bytes, Rng::with_seed(0)));
            assert_eq!((code, &*stderr), (Some(0), ""), "with {args:?}, through a slow pipe");
            assert!(stdout == expected + "\n", "with {args:?}, a process prints something else");
        }
    }
}

/// Gives a few bytes at a time, with a pause in which the other end can read them.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        thread::sleep(Duration::from_micros(50));
        let most = if self.1.u32(..4) == 0 { self.1.usize(1..4) } else { self.1.usize(1..5000) };
        let most = buffer.len().min(most);
        self.0.read(&mut buffer[..most])
    }
}

/// The same input, as people and their programs save it.
fn forms(clean: &str, header_lines: usize) -> Vec<Vec<u8>> {
    let separated = |separator: &str| {
        let line = |(index, line): (usize, &str)| {
            let cells: Vec<_> = line.replace(' ', "").chars().map(String::from).collect();
            (if index < header_lines { line.to_owned() } else { cells.join(separator) }) + "\n"
        };
        clean.lines().enumerate().map(line).collect()
    };
    let mut texts = vec![
        clean.to_owned(),
        clean.trim_end().to_owned(),
        clean.to_lowercase(),
        clean.replacen('\n', "\r\n", 1),
        format!("\u{feff}{clean}"),
        format!("\n\u{a0}\n{}", clean.replace('\n', "\n \n")),
        format!("  {}", clean.replace(' ', "  ").replace('\n', " \n  ")),
        clean.replace(' ', "\t").replace('\n', "\t\r\n"),
        clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
        clean.replace(' ', " \u{200b}").replace('\n', "\u{200b}\n\u{200b}\n"),
        clean.replace(' ', ",").replace('\n', ",,\n,,,\n"),
    ];
    texts.extend(["", " ", ",", ";", ", ", "\t"].map(separated));

    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|bytes| marked.encode_utf16().flat_map(bytes).collect());
    texts.into_iter().map(String::into_bytes).chain(utf16).collect()
}
