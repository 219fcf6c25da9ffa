//! The command line that every problem's binary shares.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
pub use lexopt::Parser;
use lexopt::prelude::*;

use crate::input::{self, Reader};
use crate::text::{Style, printable};

/// A problem as its binary presents it. The implementing type holds the problem's own options.
///
/// The texts that it returns have no final newline.
pub trait Program: Default {
    /// The binary's name.
    const NAME: &str;
    /// The top of `--help`: the rules, the input and its limits, and an example.
    const ABOUT: &str;
    /// The lines of `--help` for the problem's own options, and for `--svg` if it draws.
    const OPTIONS: &str = "";
    /// Draws the picture for `--svg`, if the problem has one.
    const DRAW: Option<Draw<Self>> = None;

    /// An input that has been checked.
    type Input;

    /// Takes `--name` and any value that follows it, or returns false for an unknown name.
    fn option(&mut self, _name: &str, _args: &mut Parser) -> Result<bool> {
        Ok(false)
    }

    /// Reads and checks an input.
    fn read(&self, reader: &mut Reader) -> Result<Self::Input>;

    /// The answer, as a judge expects it.
    fn answer(&self, input: &Self::Input) -> String;

    /// The worked solution, with the answer alone on its last line.
    fn explain(&self, input: &Self::Input, style: Style) -> String;
}

/// Draws an input's solution as SVG, or refuses one that is too large.
pub type Draw<P> = fn(&P, &<P as Program>::Input) -> Result<String>;

/// The whole of a binary. Exits with 0 for an answer, 1 for bad input or I/O, 2 for bad usage.
pub fn main<P: Program>() -> ExitCode {
    let (message, code) = match Request::<P>::parse(std::env::args_os().skip(1)) {
        Err(error) => (format!("{error} (see {} --help)", P::NAME), 2),
        Ok(request) => match request.serve().and_then(print) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => (format!("{error:#}"), 1),
        },
    };
    // With standard error closed too, the exit code is all that is left to say.
    let _ = writeln!(io::stderr(), "error: {}", printable(&message, 350));
    ExitCode::from(code)
}

/// What the binary prints for these options and this input, without starting a process.
pub fn respond<P: Program>(options: &[String], input: &str) -> Result<String> {
    match Request::<P>::parse(options)? {
        Request::Show(text) => Ok(text),
        Request::Solve { program, output, .. } => {
            let input = input::parse(input.as_bytes(), |reader| program.read(reader))?;
            output.render(&program, &input, Style::Plain)
        }
    }
}

enum Request<P: Program> {
    Show(String),
    Solve { program: P, output: Output<P>, file: Option<PathBuf> },
}

enum Output<P: Program> {
    Answer,
    Explanation,
    Picture(Draw<P>),
}

impl<P: Program> Request<P> {
    fn parse(args: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self> {
        let mut args = Parser::from_args(args);
        let (mut program, mut explain, mut draw, mut file) = (P::default(), false, None, None);
        while let Some(arg) = args.next()? {
            match arg {
                Short('h') | Long("help") => return Ok(Self::Show(help::<P>())),
                Short('V') | Long("version") => {
                    return Ok(Self::Show(format!("{} {}", P::NAME, env!("CARGO_PKG_VERSION"))));
                }
                Long("explain") => explain = true,
                Long("svg") if P::DRAW.is_some() => draw = P::DRAW,
                Long(name) => {
                    let name = name.to_owned();
                    ensure!(program.option(&name, &mut args)?, "invalid option '--{name}'");
                }
                Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
                _ => bail!(arg.unexpected()),
            }
        }
        let output = match (explain, draw) {
            (false, None) => Output::Answer,
            (true, None) => Output::Explanation,
            (false, Some(draw)) => Output::Picture(draw),
            (true, Some(_)) => bail!("choose one of --explain and --svg"),
        };
        Ok(Self::Solve { program, output, file: file.filter(|path| path.as_os_str() != "-") })
    }

    fn serve(self) -> Result<String> {
        match self {
            Self::Show(text) => Ok(text),
            Self::Solve { program, output, file } => {
                output.render(&program, &load(&program, file)?, style())
            }
        }
    }
}

impl<P: Program> Output<P> {
    fn render(&self, program: &P, input: &P::Input, style: Style) -> Result<String> {
        match self {
            Self::Answer => Ok(program.answer(input)),
            Self::Explanation => Ok(program.explain(input, style)),
            Self::Picture(draw) => draw(program, input),
        }
    }
}

fn load<P: Program>(program: &P, file: Option<PathBuf>) -> Result<P::Input> {
    let source: Box<dyn Read> = match file {
        Some(path) => {
            let cannot_read = || format!("cannot read {}", path.display());
            ensure!(!path.is_dir(), "{}: it is a folder", cannot_read());
            Box::new(File::open(&path).with_context(cannot_read)?)
        }
        // Someone typing wants the answer after the last line. The decoder would wait for three
        // bytes, and the check for trailing data would wait for Ctrl-D.
        None if io::stdin().is_terminal() => {
            return program.read(&mut Reader::new(&mut io::stdin().lock()));
        }
        None => Box::new(io::stdin().lock()),
    };
    input::parse(input::decode(source), |reader| program.read(reader))
}

fn style() -> Style {
    let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if !declined && io::stdout().is_terminal() { Style::Coloured } else { Style::Plain }
}

fn print(text: String) -> Result<()> {
    match io::stdout().write_all((text + "\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}

fn help<P: Program>() -> String {
    let (name, about, options) = (P::NAME, P::ABOUT, P::OPTIONS);
    format!(
        "\
{about}

Usage: {name} [OPTIONS] [FILE]

Reads standard input if FILE is absent or -.

Options:
  --explain        Print the worked solution; its last line is the answer
{options}  -h, --help       Print this help
  -V, --version    Print the version"
    )
}
