//! The commands: what `judge` does for one program or for several, and `export`.

mod catalogue;
mod export;
mod options;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use common::input;
use common::stress::{Case, Problem, Statement};
use common::text::{count, printable};
use common::{Phrase, phrase, words};
use engine::terminal::{language, say};
use engine::{interrupt, save};

use crate::find::Plan;
use crate::judgement::Judgement;
use crate::judging::Hearing;
use crate::language::{Settings, Source};
use crate::report;
pub use catalogue::{BuiltInCase, Catalogue};
pub use export::ExportCommand;
use options::Entry;
pub use options::JudgeCommand;

/// One use of the command.
struct Session<'a> {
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
        let mut session = Session { options: self, catalogue, tool, inputs: HashMap::new() };
        self.check_language_options(files)?;
        match (problem, files, &self.command[..]) {
            (Some(problem), [], [_, ..]) => session.one(&problem, Entry::Command(&self.command)),
            (None, _, [_, ..]) => bail!(phrase!(
                "give the problem before --, and no file",
                "-- 앞에는 파일 없이 문제만 적어 주세요"
            )),
            (_, [], []) => bail!(phrase!(
                "give a source file after the problem, or a command after --",
                "문제 뒤에 소스 파일을 적거나, -- 뒤에 명령을 적어 주세요"
            )),
            (_, [_, ..], [_, ..]) => bail!(phrase!(
                "give either source files or a command, but not both",
                "소스 파일과 명령 중 하나만 적어 주세요"
            )),
            (Some(problem), [file], []) => session.one(&problem, Entry::File(file)),
            (None, [file], []) => {
                let problem = catalogue.problem_in(file)?;
                let (Statement { number, title, .. }, name) = (problem.statement, problem.name);
                say(words!(
                    language(),
                    "The path names problem {number} ({name}).\n",
                    "경로를 보고 {number}번 문제({title})로 채점합니다.\n"
                ))?;
                session.one(&problem, Entry::File(file))
            }
            (problem, files, []) => session.several(problem, files),
        }
    }
}

impl Session<'_> {
    fn one(&mut self, problem: &Problem, entry: Entry) -> Result<bool> {
        if let Some(target) = &self.options.save {
            save::check_target(problem, target)?;
        }
        let judgement = self.judge(problem, entry)?;
        // Neither of these may be lost because the other fails.
        let said = say(report::full(
            &judgement,
            &self.options.replay(self.tool, &judgement, entry),
            language(),
        )?);
        if let (Some(target), Some(rejection)) = (&self.options.save, judgement.rejection()) {
            let input = rejection.findings.failure.attempt.input.clone();
            save::write(problem, target, &Case::new(input))?;
        }
        said.map(|()| judgement.is_accepted())
    }

    /// Prints a row for each file as soon as it has been judged.
    fn several(&mut self, problem: Option<Problem>, files: &[PathBuf]) -> Result<bool> {
        ensure!(
            self.options.save.is_none(),
            phrase!(
                "--save is for one program at a time",
                "--save 옵션은 프로그램 하나를 채점할 때만 씁니다"
            )
        );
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
            match problem.and_then(|problem| self.judge(&problem, Entry::File(file))) {
                Ok(judgement) => {
                    let (code, summary) =
                        (report::code(&judgement), report::summary(&judgement, language()));
                    say(format!("{name}  {code:3}  {summary}"))?;
                    if !judgement.is_accepted() {
                        replays.push(self.options.replay(self.tool, &judgement, Entry::File(file)));
                    }
                }
                Err(error) => {
                    interrupt::check()?;
                    let reason = printable(Phrase::of(&error).get(language()), 400);
                    say(words!(
                        language(),
                        "{name}  -    not judged: {reason}",
                        "{name}  -    채점하지 못함: {reason}"
                    ))?;
                    not_judged += 1;
                }
            }
        }
        if !replays.is_empty() {
            let commands = replays.join("\n  ");
            say(words!(
                language(),
                "\nTo see a failure in full, run its command:\n  {commands}",
                "\n자세히 보려면 아래 명령을 실행하세요.\n  {commands}"
            ))?;
        }
        let files = count(not_judged, "file");
        ensure!(
            not_judged == 0,
            phrase!("{files} could not be judged", "파일 {not_judged}개는 채점하지 못했습니다")
        );
        Ok(replays.is_empty())
    }

    fn judge(&mut self, problem: &Problem, entry: Entry) -> Result<Judgement> {
        let JudgeCommand { sanitize, pypy, time_limit, seed, .. } = *self.options;
        let settings =
            Settings { sanitize, pypy, time_limit, ..Settings::usual(problem.statement) };
        let plan = self.plan(problem)?;
        let hearing =
            Hearing { catalogue: self.catalogue, problem: *problem, settings, plan, seed };
        match entry {
            Entry::Command(words) => hearing.judge_command(words),
            Entry::File(file) => hearing.judge_source(Source::read(file)?),
        }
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
        let refused = phrase!(
            "--input must be an input that the judge of {number} could give",
            "--input에는 {number}번 문제의 조건에 맞는 입력을 주어야 합니다"
        );
        let input =
            input::load(path, problem.statement.format).map_err(|error| refused.because(error))?;
        self.inputs.insert(number, input.clone());
        Ok(input)
    }
}
