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
    let (message, code) = match Request::<P>::parse(&args) {
        Err(error) => {
            let (Phrase { en, ko }, name) = (Phrase::of(&error), P::NAME);
            (phrase!("{en} (see {name} --help)", "{ko} ({name} --help 참고)"), 2)
        }
        Ok(request) => match request.serve(&lang).and_then(print) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => (Phrase::of(&error), 1),
        },
    };
    let message = printable(message.get(lang()), 350);
    // With standard error closed too, the exit code is all that is left to say.
    let _ = writeln!(io::stderr(), "{}", words!(lang(), "error: {message}", "오류: {message}"));
    ExitCode::from(code)
}

/// What the binary prints for these options and this input, without starting a process. It is in
/// English unless the options choose Korean.
///
/// # Errors
///
/// Fails wherever the binary would.
pub fn respond<P: Program>(options: &[String], input: &str) -> Result<String> {
    let lang =
        || Lang::chosen_in(&Vec::from_iter(options.iter().map(OsString::from))).unwrap_or(Lang::En);
    match Request::<P>::parse(options)? {
        Request::Help => Ok(help::<P>(lang())),
        Request::Version => Ok(version::<P>()),
        Request::Solve { program, output, .. } => {
            let input = input::parse(input.as_bytes(), |reader| program.read(reader))?;
            output.render(&program, &input, Style::Plain, &lang)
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
    Help,
    Version,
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
                Short('h') | Long("help") => return Ok(Self::Help),
                Short('V') | Long("version") => return Ok(Self::Version),
                Long("lang") => _ = args.value()?.to_string_lossy().parse::<Lang>()?,
                Long("explain") => explain = true,
                Long("svg") if P::DRAW.is_some() => draw = P::DRAW,
                Long(name) => {
                    let name = name.to_owned();
                    ensure!(
                        program.option(&name, &mut args)?,
                        phrase!("invalid option '--{name}'", "없는 옵션입니다: '--{name}'")
                    );
                }
                Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
                _ => bail!(arg.unexpected()),
            }
        }
        let output = match (explain, draw) {
            (false, None) => Output::Answer,
            (true, None) => Output::Explanation,
            (false, Some(draw)) => Output::Picture(draw),
            (true, Some(_)) => bail!(phrase!(
                "choose one of --explain and --svg",
                "--explain과 --svg 중 하나만 골라 주세요"
            )),
        };
        Ok(Self::Solve { program, output, file: file.unwrap_or_else(|| "-".into()) })
    }

    fn serve(self, lang: &dyn Fn() -> Lang) -> Result<String> {
        match self {
            Self::Help => Ok(help::<P>(lang())),
            Self::Version => Ok(version::<P>()),
            Self::Solve { program, output, file } => {
                let input = input::load(&file, |reader| program.read(reader))?;
                output.render(&program, &input, style(), lang)
            }
        }
    }
}

impl<P: Program> Output<P> {
    fn render(
        &self,
        program: &P,
        input: &P::Input,
        style: Style,
        lang: &dyn Fn() -> Lang,
    ) -> Result<String> {
        match self {
            Self::Answer => Ok(program.answer(input)),
            Self::Explanation => Ok(program.explain(input, style, lang())),
            Self::Picture(draw) => draw(program, input, lang()),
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
        Err(error) => {
            bail!(phrase!("cannot write the output: {error}", "출력을 쓸 수 없습니다: {error}"))
        }
        Ok(()) => Ok(()),
    }
}

fn version<P: Program>() -> String {
    format!("{} {}", P::NAME, env!("CARGO_PKG_VERSION"))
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
