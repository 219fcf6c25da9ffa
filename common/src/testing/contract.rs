//! What every binary promises, whatever its problem.

use std::io::{self, Read};
use std::time::Duration;
use std::{env, fs, process, thread};

use super::binary::{Binary, finish};
use super::seeded;
use crate::stress::Rng;
use crate::text::Style;

impl Binary {
    /// Checks the exact output, the forms of input, and the exit codes, on a small, clean input.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn keeps_the_contract(&self, input: &str, style_at_a_terminal: Style) {
        let answer = (self.1.statement.answer)(input) + "\n";
        for mut rng in seeded().take(60) {
            let form = self.1.statement.layout.untidy(input, &mut rng);
            assert_eq!(self.output(&[], &form), answer, "{form:?}");
        }
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let saved = utf16(&input.replace('\n', "\r\n"), order);
            assert_eq!(self.run(&[], &mut &saved[..]), (Some(0), answer.clone(), String::new()));
        }
        assert_eq!(self.output(&["-"], input), answer);
        assert!(self.output(&["--explain"], input).ends_with(&format!("\n{answer}")));
        let version = format!("{} {}\n", self.1.name, env!("CARGO_PKG_VERSION"));
        assert_eq!(["-V", "--version"].map(|flag| self.output(&[flag], "")), [&*version; 2]);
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

        #[cfg(target_os = "linux")]
        self.keeps_the_contract_on_linux(input, &answer, style_at_a_terminal);

        let mut unread = self.spawn(&["--explain"]);
        drop(unread.stdout.take());
        assert_eq!(finish(unread, &mut input.as_bytes()), (Some(0), String::new(), String::new()));
    }

    /// Checks that a large input may come through a pipe in small pieces, and that each of its
    /// outputs comes out whole. Its picture must be larger than a pipe holds, if it has one.
    pub fn passes_large_streams_whole(&self, input: &str) {
        let (utf8, utf16) = (input.as_bytes(), &utf16(input, u16::to_le_bytes)[..]);
        for (args, bytes) in
            [(&[][..], utf8), (&[], utf16), (&["--explain"], utf8), (&["--svg"], utf8)]
        {
            let options: Vec<_> = args.iter().map(|&arg| arg.to_owned()).collect();
            let Ok(expected) = (self.1.respond)(&options, input) else {
                assert_eq!(args, ["--svg"], "the input is refused");
                continue;
            };
            assert!(args != ["--svg"] || expected.len() > 1 << 16, "the picture is too small");
            let (code, stdout, stderr) = self.run(args, &mut Trickle(bytes, Rng::with_seed(0)));
            assert_eq!((code, &*stderr), (Some(0), ""), "with {args:?}, through a slow pipe");
            assert!(stdout == expected + "\n", "with {args:?}, a process prints something else");
        }
    }
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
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
