//! The command line that every problem's binary shares.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
pub use lexopt::Parser;
use lexopt::prelude::*;

use crate::InputError;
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
    ///
    /// # Errors
    ///
    /// Fails if the option's value is missing or wrong.
    fn option(&mut self, _name: &str, _args: &mut Parser) -> Result<bool> {
        Ok(false)
    }

    /// Reads and checks an input.
    ///
    /// # Errors
    ///
    /// Fails on an input that breaks the problem's rules.
    fn read(&self, reader: &mut Reader) -> Result<Self::Input, InputError>;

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
///
/// # Errors
///
/// Fails wherever the binary would.
pub fn respond<P: Program>(options: &[String], input: &str) -> Result<String> {
    match Request::<P>::parse(options)? {
        Request::Show(text) => Ok(text),
        Request::Solve { program, output, .. } => {
            let input = input::parse(input.as_bytes(), |reader| program.read(reader))?;
            output.render(&program, &input, Style::Plain)
        }
    }
}

/// What the binary makes of this input, under these options.
#[cfg(feature = "stress")]
pub(crate) fn read<P: Program>(options: &[String], input: impl io::Read) -> Result<P::Input> {
    let Request::Solve { program, .. } = Request::<P>::parse(options)? else {
        bail!("with these options, the input is not read");
    };
    Ok(input::parse(input, |reader| program.read(reader))?)
}

enum Request<P: Program> {
    Show(String),
    Solve { program: P, output: Output<P>, file: PathBuf },
}

enum Output<P: Program> {
    Answer,
    Explanation,
    Picture(Draw<P>),
}

impl<P: Program> Request<P> {
    fn parse(args: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self> {
        let mut args = Parser::from_args(args);
        let mut program = P::default();
        let mut explain = false;
        let mut draw = None;
        let mut file = None;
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
        Ok(Self::Solve { program, output, file: file.unwrap_or_else(|| "-".into()) })
    }

    fn serve(self) -> Result<String> {
        match self {
            Self::Show(text) => Ok(text),
            Self::Solve { program, output, file } => {
                let input = input::load(&file, |reader| program.read(reader))?;
                output.render(&program, &input, style())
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

It reads standard input if there is no FILE, or if FILE is -.

Options:
  --explain        Print the worked solution, with the answer on its last line
{options}  -h, --help       Print this help
  -V, --version    Print the version"
    )
}
