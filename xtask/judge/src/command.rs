//! The `judge` command: what it does for one program or for several.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::input;
use common::stress::Problem;
use common::text::{count, printable};

use crate::build::{self, Program, Settings};
use crate::catalogue::Catalogue;
use crate::causes;
use crate::judging;
use crate::language::Allowance;
use crate::options::{Entry, JudgeCommand};
use crate::report::Report;
use crate::session::Plan;
use crate::source_file::SourceFile;
use engine::terminal::say;
use engine::{interrupt, save};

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
                    problem.statement.number, problem.name
                ))?;
                judge.one(&problem, Entry::File(file))
            }
            (problem, files, []) => judge.several(problem, files),
        }
    }
}

impl Judge<'_> {
    fn one(&mut self, problem: &Problem, entry: Entry) -> Result<bool> {
        if let Some(target) = &self.options.save {
            save::check_target(problem, target)?;
        }
        let report = self.report(problem, entry)?;
        // Neither of these may be lost because the other fails.
        let said = say(&report.text);
        if let (Some(target), Some(input)) = (&self.options.save, &report.failing_input) {
            save::write(problem, target, &common::stress::Case::new(input.clone()))?;
        }
        said.map(|()| report.has_passed())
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
            let problem = match problem {
                Some(problem) => Ok(problem),
                None => self.catalogue.problem_in(file),
            };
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
                settings.limits(Allowance::NONE, &problem.statement),
            ),
            Entry::File(file) => {
                let source = SourceFile::read(file)?;
                match build::build(source.clone(), &problem.statement, settings)? {
                    Ok(program) => program,
                    Err(messages) => {
                        let cause = causes::of_compile_error(&source, &messages.0);
                        let replay = self.options.replay(self.tool, problem, entry, None);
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
        let replay = self.options.replay(self.tool, problem, entry, Some(rejection.random_cases));
        Report::rejected(problem, program.source(), &judgement, rejection, replay)
    }

    fn plan(&mut self, problem: &Problem) -> Result<Plan> {
        Ok(match self.options {
            JudgeCommand { input: Some(path), .. } => Plan::Input(self.input(problem, path)?),
            JudgeCommand { cases: Some(cases), .. } => Plan::Cases(*cases),
            JudgeCommand { seconds: Some(time), .. } => Plan::Seconds(*time),
            _ => Plan::Usual,
        })
    }

    fn input(&mut self, problem: &Problem, path: &Path) -> Result<String> {
        let number = problem.statement.number;
        if let Some(input) = self.inputs.get(&number) {
            return Ok(input.clone());
        }
        let refused = || format!("--input must be an input that the judge of {number} could give");
        let input = input::load(path, problem.statement.format).with_context(refused)?;
        self.inputs.insert(number, input.clone());
        Ok(input)
    }
}
