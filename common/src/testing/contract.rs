//! What every binary promises, whatever its problem.

use std::io::{self, Read};
use std::{env, fs, process};

use super::binary::{Binary, finish};

/// A clean input and its answer.
pub struct Sample {
    /// In the judge's format.
    pub input: &'static str,
    /// How many lines stand above the grid, if there is one.
    pub header_lines: usize,
    /// Without its newline.
    pub answer: &'static str,
    /// Whether its explanation has colours on a terminal.
    pub has_colour: bool,
}

impl Binary {
    /// Checks the exact output, the forms of input, and the exit codes.
    pub fn keeps_the_contract(&self, sample: &Sample) {
        let answer = format!("{}\n", sample.answer);
        for form in sample.forms() {
            assert_eq!(self.output(&[], &form), answer, "{:?}", String::from_utf8_lossy(&form));
        }
        assert_eq!(self.output(&["-"], sample.input), answer);
        assert!(self.output(&["--explain"], sample.input).ends_with(&format!("\n{answer}")));
        assert!(
            self.output(&["--version"], "").ends_with(concat!(env!("CARGO_PKG_VERSION"), "\n"))
        );
        assert_eq!(self.output(&["-V"], ""), self.output(&["--version"], ""));
        assert_eq!(self.output(&["-h"], ""), self.output(&["--help"], ""));

        let file = env::temp_dir().join(format!("입력 {}.txt", process::id()));
        let name = file.to_str().expect("the temporary folder has a text name");
        fs::write(&file, sample.input).expect("the temporary folder is writable");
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
        refuses(&[], &mut sample.input.as_bytes().chain(io::repeat(b'\n')), 1, "only blank space");

        #[cfg(target_os = "linux")]
        for (no_color, has_colour) in [("", sample.has_colour), ("1", false)] {
            let screen = self.at_a_terminal(sample.input, no_color).expect("a terminal opens");
            assert_eq!(screen.lines().last(), Some(sample.answer));
            assert_eq!(screen.contains('\x1b'), has_colour);
        }

        #[cfg(target_os = "linux")]
        {
            let full = fs::File::create("/dev/full").expect("Linux has this device");
            let failed = process::Command::new(self.0).arg("--help").stdout(full).output();
            assert_eq!(failed.expect("the binary starts").status.code(), Some(1));
        }

        let mut unread = self.spawn(&["--explain"]);
        drop(unread.stdout.take());
        assert_eq!(
            finish(unread, sample.input.as_bytes()),
            (Some(0), String::new(), String::new())
        );
    }
}

impl Sample {
    /// The same input, as people and their programs save it.
    fn forms(&self) -> Vec<Vec<u8>> {
        let clean = self.input;
        let separated = |separator: &str| {
            let line = |(index, line): (usize, &str)| {
                let cells: Vec<_> = line.replace(' ', "").chars().map(String::from).collect();
                (if index < self.header_lines { line.to_owned() } else { cells.join(separator) })
                    + "\n"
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
}
