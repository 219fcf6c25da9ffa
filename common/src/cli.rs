//! The command line that every problem's binary shares.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
pub use lexopt::Parser;
use lexopt::prelude::*;

use crate::input::{self, Reader};
use crate::text::{Style, printable};
use crate::{InputError, Lang, Phrase, Text, phrase, words};

/// A problem as its binary presents it. The implementing type holds the problem's own options.
///
/// The texts that it returns have no final newline.
pub trait Program: Default {
    /// The binary's name.
    const NAME: &str;
    /// The top of `--help`: the rules, the input and its limits, and an example.
    const ABOUT: Text;
    /// The lines of `--help` for the problem's own options, and for `--svg` if it draws.
    const OPTIONS: Text = Text::new("", "");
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
    fn explain(&self, input: &Self::Input, style: Style, lang: Lang) -> String;
}

/// Draws an input's solution as SVG, or refuses one that is too large.
pub type Draw<P> = fn(&P, &<P as Program>::Input, Lang) -> Result<String>;

/// The whole of a binary. Exits with 0 for an answer, 1 for bad input or I/O, 2 for bad usage.
pub fn main<P: Program>() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    // A plain answer has no words, so it does not look the language up.
    let lang = || Lang::chosen_in(&args).unwrap_or_else(Lang::of_system);
    let serve = |request: Request<P>| {
        let file = request.file.as_deref().unwrap_or("-".as_ref());
        let load = || input::load(file, |reader| request.program.read(reader));
        let text = request.serve(load, style, lang)? + "\n";
        written(io::stdout().write_all(text.as_bytes()))
    };
    let (message, code) = match Request::parse(&args).map(serve) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (Phrase::of(&error), 1),
        Err(error) => {
            let (Phrase { en, ko }, name) = (Phrase::of(&error), P::NAME);
            (phrase!("{en} (see {name} --help)", "{ko} ({name} --help 참고)"), 2)
        }
    };
    complain(&printable(message.get(lang()), 350), lang());
    ExitCode::from(code)
}

/// What the binary prints for these options and this input, without starting a process. It is in
/// English unless the options choose Korean.
///
/// # Errors
///
/// Fails wherever the binary would.
pub fn respond<P: Program>(options: &[String], input: &str) -> Result<String> {
    let request = Request::<P>::parse(options)?;
    let load = || input::parse(input.as_bytes(), |reader| request.program.read(reader));
    request.serve(load, || Style::Plain, || Lang::chosen_in(options).unwrap_or(Lang::En))
}

/// What the binary makes of this input, under these options.
#[cfg(feature = "stress")]
pub(crate) fn read<P: Program>(options: &[String], input: impl io::Read) -> Result<P::Input> {
    let program = Request::<P>::parse(options)?.program;
    Ok(input::parse(input, |reader| program.read(reader))?)
}

struct Request<P: Program> {
    program: P,
    output: Output<P>,
    file: Option<PathBuf>,
}

enum Output<P: Program> {
    Help,
    Version,
    Answer,
    Explanation,
    Picture(Draw<P>),
}

impl<P: Program> Request<P> {
    fn parse(args: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self> {
        let mut args = Parser::from_args(args);
        let mut request = Self { program: P::default(), output: Output::Answer, file: None };
        let (mut explain, mut draw) = (false, None);
        while let Some(arg) = args.next()? {
            match arg {
                Short('h') | Long("help") => return Ok(Self { output: Output::Help, ..request }),
                Short('V') | Long("version") => {
                    return Ok(Self { output: Output::Version, ..request });
                }
                Long("lang") => _ = args.value()?.to_string_lossy().parse::<Lang>()?,
                Long("explain") => explain = true,
                Long("svg") if P::DRAW.is_some() => draw = P::DRAW,
                Long(name) => {
                    let name = name.to_owned();
                    ensure!(
                        request.program.option(&name, &mut args)?,
                        phrase!("invalid option '--{name}'", "없는 옵션입니다: '--{name}'")
                    );
                }
                Value(path) if request.file.is_none() => request.file = Some(path.into()),
                _ => bail!(arg.unexpected()),
            }
        }
        request.output = match (explain, draw) {
            (false, None) => Output::Answer,
            (true, None) => Output::Explanation,
            (false, Some(draw)) => Output::Picture(draw),
            (true, Some(_)) => bail!(phrase!(
                "choose one of --explain and --svg",
                "--explain과 --svg 중 하나만 골라 주세요"
            )),
        };
        Ok(request)
    }

    fn serve(
        &self,
        load: impl FnOnce() -> Result<P::Input, InputError>,
        style: fn() -> Style,
        lang: impl Fn() -> Lang,
    ) -> Result<String> {
        Ok(match self.output {
            Output::Help => help::<P>(lang()),
            Output::Version => format!("{} {}", P::NAME, env!("CARGO_PKG_VERSION")),
            Output::Answer => self.program.answer(&load()?),
            Output::Explanation => self.program.explain(&load()?, style(), lang()),
            Output::Picture(draw) => draw(&self.program, &load()?, lang())?,
        })
    }
}

fn style() -> Style {
    let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if !declined && io::stdout().is_terminal() { Style::Coloured } else { Style::Plain }
}

/// The result of writing to standard output, in which a closed pipe is no error.
///
/// # Errors
///
/// Fails on any other error.
pub fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            bail!(phrase!("cannot write the output: {error}", "출력을 쓸 수 없습니다: {error}"))
        }
        _ => Ok(()),
    }
}

/// Prints an error. If standard error is closed, the exit code is all that is left to say.
pub fn complain(message: &str, lang: Lang) {
    let _ = writeln!(io::stderr(), "{}", words!(lang, "error: {message}", "오류: {message}"));
}

fn help<P: Program>(lang: Lang) -> String {
    let (name, about, options) = (P::NAME, P::ABOUT.get(lang), P::OPTIONS.get(lang));
    words!(
        lang,
        "\
{about}

Usage: {name} [OPTIONS] [FILE]

It reads standard input if there is no FILE, or if FILE is -.

Options:
  --explain        Print the worked solution, with the answer on its last line
{options}  --lang <en|ko>   Use English or Korean, and not the system's language
  -h, --help       Print this help
  -V, --version    Print the version",
        "\
{about}

사용법: {name} [옵션] [파일]

파일을 적지 않거나 -를 적으면 표준 입력을 읽습니다.

옵션:
  --explain        풀이 과정을 출력합니다. 마지막 줄이 정답입니다
{options}  --lang <en|ko>   시스템 언어 대신 영어나 한국어를 씁니다
  -h, --help       이 도움말을 출력합니다
  -V, --version    버전을 출력합니다"
    )
}
