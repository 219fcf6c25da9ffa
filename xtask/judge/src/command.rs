//! The `judge` command: its options, and what it does for one program or for several.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use common::input;
use common::stress::Problem;
use common::text::{count, printable};

use crate::build::{self, Program, Settings};
use crate::catalogue::Catalogue;
use crate::engine::DEFAULT_SEED;
use crate::judging::{self, Plan};
use crate::language::{Allowance, Language};
use crate::report::Report;
use crate::source_file::SourceFile;
use crate::terminal::{say, seconds, shell_word};
use crate::{causes, interrupt, save};

/// Test your own program, and show a small input that it gets wrong (this is not a sandbox)
#[derive(clap::Args)]
pub struct JudgeCommand {
    /// The problem's name or number, and then source files (.c .cpp .java .py .js .rs). You can
    /// leave the problem out if each file's path has its number
    #[arg(value_name = "[PROBLEM] FILE", required = true)]
    words: Vec<PathBuf>,
    /// Any other program, with its arguments, in place of the files
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Run exactly N random cases after the fixed ones
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    cases: Option<u64>,
    /// Run random cases for T seconds after the fixed ones [default: about 10]
    #[arg(long, value_name = "T", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Test only this input (- is standard input)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seconds"])]
    input: Option<PathBuf>,
    /// Allow T seconds of CPU time for one case [default: the real judge's, for your language]
    #[arg(long, value_name = "T", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Run every case of C or C++ with the address and undefined-behaviour sanitizers
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    /// Run Python with pypy3, under PyPy's limits
    #[arg(long, conflicts_with = "command")]
    pypy: bool,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

/// A program to judge.
#[derive(Clone, Copy)]
enum Entry<'a> {
    File(&'a Path),
    Command(&'a [OsString]),
}

/// One use of the command.
struct Judge<'a> {
    options: &'a JudgeCommand,
    catalogue: &'a Catalogue,
    /// How this tool was started, such as `cargo xtask`.
    tool: &'a str,
    /// The text of `--input` for each problem, because standard input can be read only once.
    inputs: HashMap<u32, String>,
}

impl JudgeCommand {
    /// Judges the programs, and tells whether all of them passed. `tool` starts each replay line.
    ///
    /// # Errors
    ///
    /// Fails on bad usage, or if some program could not be judged.
    pub fn run(&self, catalogue: &Catalogue, tool: &str) -> Result<bool> {
        let (problem, files) = self.problem_and_files(catalogue)?;
        let mut judge = Judge { options: self, catalogue, tool, inputs: HashMap::new() };
        self.check_language_options(files)?;
        match (problem, files, &self.command[..]) {
            (Some(problem), [], [_, ..]) => judge.one(&problem, Entry::Command(&self.command)),
            (None, _, [_, ..]) => bail!("give the problem before --, and no file"),
            (_, [], []) => bail!("give a source file after the problem, or a command after --"),
            (_, [_, ..], [_, ..]) => bail!("give either source files or a command, but not both"),
            (Some(problem), [file], []) => judge.one(&problem, Entry::File(file)),
            (None, [file], []) => {
                let problem = catalogue.problem_in(file)?;
                say(format!(
                    "The path names problem {} ({}).\n",
                    problem.judge.number, problem.name
                ))?;
                judge.one(&problem, Entry::File(file))
            }
            (problem, files, []) => judge.several(problem, files),
        }
    }

    /// The first word is the problem, unless it looks like a file.
    fn problem_and_files(&self, catalogue: &Catalogue) -> Result<(Option<Problem>, &[PathBuf])> {
        match self.words.split_first() {
            Some((first, files)) if first.extension().is_none() => {
                Ok((Some(catalogue.find(&first.to_string_lossy())?), files))
            }
            _ => Ok((None, &self.words)),
        }
    }

    /// With several files, each option is for those that it suits.
    fn check_language_options(&self, files: &[PathBuf]) -> Result<()> {
        let languages = || files.iter().flat_map(|file| Language::of(file));
        ensure!(
            !self.sanitize || languages().any(Language::is_c_or_cpp),
            "--sanitize is for C and C++"
        );
        ensure!(!self.pypy || languages().any(|it| it == Language::Python), "--pypy is for Python");
        Ok(())
    }
}

impl Judge<'_> {
    fn one(&mut self, problem: &Problem, entry: Entry) -> Result<bool> {
        if let Some(target) = &self.options.save {
            match entry {
                Entry::File(file) => save::check_target(target, &[file.into()])?,
                Entry::Command(words) => save::check_target(target, words)?,
            }
        }
        let report = self.report(problem, entry)?;
        // Neither of these may be lost because the other fails.
        let said = say(&report.text);
        if let (Some(target), Some(input)) = (&self.options.save, &report.failing_input) {
            save::write(target, input)?;
        }
        said.map(|()| report.replay.is_none())
    }

    /// Prints a row for each file as soon as it has been judged.
    fn several(&mut self, problem: Option<Problem>, files: &[PathBuf]) -> Result<bool> {
        ensure!(self.options.save.is_none(), "--save is for one program at a time");
        let names: Vec<_> =
            files.iter().map(|file| printable(&file.to_string_lossy(), 200)).collect();
        let width = names.iter().map(|name| console::measure_text_width(name)).max().unwrap_or(0);
        let mut replays = Vec::new();
        let mut not_judged = 0;
        for (file, name) in files.iter().zip(&names) {
            let problem = problem.map_or_else(|| self.catalogue.problem_in(file), Ok);
            let name = console::pad_str(name, width, console::Alignment::Left, None);
            match problem.and_then(|problem| self.report(&problem, Entry::File(file))) {
                Ok(report) => {
                    say(format!("{name}  {:3}  {}", report.code, report.summary))?;
                    replays.extend(report.replay);
                }
                Err(error) => {
                    interrupt::check()?;
                    say(format!(
                        "{name}  -    not judged: {}",
                        printable(&format!("{error:#}"), 400)
                    ))?;
                    not_judged += 1;
                }
            }
        }
        if !replays.is_empty() {
            say(format!(
                "\nTo see a failure in full, run its command:\n  {}",
                replays.join("\n  ")
            ))?;
        }
        ensure!(not_judged == 0, "{} could not be judged", count(not_judged, "file"));
        Ok(replays.is_empty())
    }

    fn report(&mut self, problem: &Problem, entry: Entry) -> Result<Report> {
        let plan = self.plan(problem)?;
        let JudgeCommand { sanitize, pypy, time_limit, seed, .. } = *self.options;
        let settings = Settings { sanitize, pypy, time_limit };
        let program = match entry {
            Entry::Command(words) => Program::typed(
                words[0].clone(),
                &words[1..],
                settings.limits(Allowance::NONE, &problem.judge),
            ),
            Entry::File(file) => {
                let source = SourceFile::read(file)?;
                match build::build(source.clone(), &problem.judge, settings)? {
                    Ok(program) => program,
                    Err(messages) => {
                        let cause = causes::of_compile_error(&source, &messages.0);
                        let replay = self.replay(problem, entry, None);
                        return Ok(Report::compile_error(
                            &messages.0,
                            &source,
                            cause.as_ref(),
                            replay,
                        ));
                    }
                }
            }
        };

        let judgement = judging::judge(self.catalogue, problem, &program, &plan, seed)?;
        let Some(rejection) = &judgement.rejection else { return Ok(Report::accepted(&judgement)) };
        let replay = self.replay(problem, entry, Some(rejection.random_cases));
        Report::rejected(problem, program.source(), &judgement, rejection, replay)
    }

    fn plan(&mut self, problem: &Problem) -> Result<Plan> {
        let number = problem.judge.number;
        Ok(match self.options {
            JudgeCommand { input: Some(_), .. } if self.inputs.contains_key(&number) => {
                Plan::Input(self.inputs[&number].clone())
            }
            JudgeCommand { input: Some(path), .. } => {
                let input = input::load(path, problem.judge.format).with_context(|| {
                    format!("--input is not an input that the judge of {number} could give")
                })?;
                self.inputs.insert(number, input.clone());
                Plan::Input(input)
            }
            JudgeCommand { cases: Some(cases), .. } => Plan::Cases(*cases),
            JudgeCommand { seconds: Some(time), .. } => Plan::Seconds(*time),
            _ => Plan::Usual,
        })
    }

    /// The command that reaches the same failure, however slow the machine is.
    fn replay(&self, problem: &Problem, entry: Entry, random_cases: Option<u64>) -> String {
        let options = self.options;
        let mut line = format!("{} judge {}", self.tool, problem.judge.number);
        let mut language = None;
        if let Entry::File(file) = entry {
            line += &format!(" {}", shell_word(&file.to_string_lossy()));
            language = Language::of(file).ok();
        }
        if let Some(path) = &options.input {
            line += &format!(" --input {}", shell_word(&path.to_string_lossy()));
        } else if let Some(cases) = random_cases {
            line += &format!(" --seed {} --cases {cases}", options.seed);
        }
        if let Some(limit) = options.time_limit {
            line += &format!(" --time-limit {}", limit.as_secs_f64());
        }
        if options.sanitize && language.is_some_and(Language::is_c_or_cpp) {
            line += " --sanitize";
        }
        if options.pypy && language == Some(Language::Python) {
            line += " --pypy";
        }
        if let Entry::Command(words) = entry {
            line += " --";
            for word in words {
                line += &format!(" {}", shell_word(&word.to_string_lossy()));
            }
        }
        line
    }
}
