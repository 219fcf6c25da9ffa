//! The commands: what `judge` does for one program or for several, and `export`.

mod catalogue;
mod export;
mod naming;
mod options;
mod solutions;

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use common::input;
use common::stress::{Case, Problem, Statement};
use common::text::count;
use common::{Phrase, phrase, words};
use engine::terminal::{language, say};
use engine::{interrupt, save};

use crate::find::Plan;
use crate::judgement::Judgement;
use crate::judging::Hearing;
use crate::language::{Settings, Source};
use crate::report::{self, Table, json};
pub use catalogue::{BuiltInCase, Catalogue};
pub use export::ExportCommand;
use options::Entry;
pub use options::JudgeCommand;
use solutions::Solutions;

/// The usual time for the random cases of each of several programs.
const TIME_FOR_EACH: Duration = Duration::from_millis(500);

/// One use of the command.
struct Session<'a> {
    options: &'a JudgeCommand,
    catalogue: &'a Catalogue,
    /// How this tool was started, such as `cargo xtask`.
    tool: &'a str,
    /// What a program is tested on, if the options do not say.
    usual_plan: Plan,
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
        let (usual_plan, inputs) = (Plan::Usual, HashMap::new());
        let mut session = Session { options: self, catalogue, tool, usual_plan, inputs };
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
            (_, [file], []) if !file.is_dir() => {
                self.check_language_options(&[file])?;
                let problem = problem.map_or_else(|| session.problem_of(file), Ok)?;
                session.one(&problem, Entry::File(file))
            }
            (_, paths, []) => {
                let solutions = Solutions::find(catalogue.problems, problem, paths)?;
                // After `judge *`, the first word may have been meant as a folder.
                if let Some(number) = problem.map(|problem| problem.statement.number) {
                    session.tell(words!(
                        language(),
                        "Only problem {number} is judged.",
                        "{number}번 문제만 채점합니다."
                    ))?;
                }
                session.several(solutions)
            }
        }
    }
}

impl Session<'_> {
    /// Prints what is for people, and not for scripts.
    fn tell(&self, text: String) -> Result<()> {
        if self.options.json { Ok(()) } else { say(text) }
    }

    fn problem_of(&self, file: &Path) -> Result<Problem> {
        let problems = self.catalogue.problems;
        let problem = naming::only_one(problems, &naming::problems_in(problems, file, file), file)?;
        let (Statement { number, title, .. }, name) = (problem.statement, problem.name);
        self.tell(words!(
            language(),
            "The path names problem {number} ({name}).\n",
            "경로를 보고 {number}번 문제({title})로 채점합니다.\n"
        ))?;
        Ok(problem)
    }

    fn one(&mut self, problem: &Problem, entry: Entry) -> Result<bool> {
        if let Some(target) = &self.options.save {
            save::check_target(problem, target)?;
        }
        let judgement = self.judge(problem, entry)?;
        let text = if self.options.json {
            json::judged(entry.file(), &judgement, language())
        } else {
            let replay = self.options.replay(self.tool, &judgement, entry);
            report::full(&judgement, &replay, language())?
        };
        // Neither of these may be lost because the other fails.
        let said = say(text);
        if let (Some(target), Some(rejection)) = (&self.options.save, judgement.rejection()) {
            let input = rejection.findings.failure.attempt.input.clone();
            save::write(problem, target, &Case::new(input))?;
        }
        said.map(|()| judgement.is_accepted())
    }

    /// Prints a row for each file as soon as it has been judged.
    fn several(&mut self, solutions: Solutions) -> Result<bool> {
        ensure!(
            self.options.save.is_none(),
            phrase!(
                "--save is for one program at a time",
                "--save 옵션은 프로그램 하나를 채점할 때만 씁니다"
            )
        );
        let files: Vec<_> = solutions.files.iter().map(|(file, _)| file.as_path()).collect();
        self.options.check_language_options(&files)?;
        let names: Vec<_> = files.into_iter().map(naming::readable).collect();
        let mut table = Table::new(&names, language());
        self.usual_plan = Plan::Seconds(TIME_FOR_EACH);
        if let JudgeCommand { input: None, cases: None, seconds: None, .. } = self.options {
            self.tell(table.heading(TIME_FOR_EACH))?;
        }

        let (mut all_passed, mut not_judged) = (true, 0);
        for ((file, problem), name) in solutions.files.into_iter().zip(names) {
            let (entry, known) = (Entry::File(&file), problem.as_ref().ok().copied());
            let (lang, is_json) = (language(), self.options.json);
            say(match problem.and_then(|problem| self.judge(&problem, entry)) {
                Ok(judgement) => {
                    all_passed &= judgement.is_accepted();
                    if is_json {
                        json::judged(Some(&file), &judgement, lang)
                    } else {
                        table.row(
                            &name,
                            &judgement,
                            self.options.replay(self.tool, &judgement, entry),
                        )
                    }
                }
                Err(error) => {
                    interrupt::check()?;
                    not_judged += 1;
                    let reason = Phrase::of(&error);
                    if is_json {
                        json::not_judged(&file, known, reason.get(lang))
                    } else {
                        table.row_not_judged(&name, reason.get(lang))
                    }
                }
            })?;
        }
        self.tell(table.ending(solutions.in_other_languages))?;

        let files = count(not_judged, "file");
        ensure!(
            not_judged == 0,
            phrase!("{files} could not be judged", "파일 {not_judged}개는 채점하지 못했습니다")
        );
        Ok(all_passed)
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
            _ => self.usual_plan.clone(),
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
