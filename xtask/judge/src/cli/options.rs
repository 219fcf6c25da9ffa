//! The options of `judge`: reading them, and writing them again for a replay.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use common::phrase;
use common::stress::Problem;

use super::catalogue::Catalogue;
use crate::judgement::{Judgement, Outcome};
use crate::language::{Language, LanguageOption};
use engine::DEFAULT_SEED;
use engine::terminal::{seconds, shell_word, translated};

/// The options of `judge`.
#[derive(clap::Args)]
#[command(about = translated("Test your own program, and show a small input that it gets wrong (this is not a sandbox)", "내 프로그램을 채점하고 작은 반례를 찾아 줍니다 (샌드박스가 아닙니다)"))]
pub struct JudgeCommand {
    #[arg(value_name = "PATH", required = true)]
    #[arg(help = translated("Source files or folders, after PROBLEM, which is a name, a number or a Korean title. You can leave the problem out if each path names it", "소스 파일이나 폴더. 문제(번호, 제목 또는 영문 이름) 뒤에 적습니다. 경로에 문제가 들어 있으면 문제는 생략할 수 있습니다"))]
    pub(crate) words: Vec<PathBuf>,
    #[arg(last = true)]
    #[arg(help = translated("Any other program, with its arguments, in place of the files", "소스 파일 대신 실행할 명령과 그 인자"))]
    pub(crate) command: Vec<OsString>,
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED, hide_default_value = true)]
    #[arg(help = translated("The seed of the random cases [default: 1]", "무작위 케이스의 시드 [기본값: 1]"))]
    pub(crate) seed: u64,
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    #[arg(help = translated("Run exactly N random cases after the fixed ones", "고정 케이스에 이어 무작위 케이스를 정확히 N개 실행합니다"))]
    pub(crate) cases: Option<u64>,
    #[arg(long, value_name = "T", value_parser = seconds)]
    #[arg(help = translated("Run random cases for T seconds after the fixed ones [default: about 10, and less for several programs]", "고정 케이스에 이어 무작위 케이스를 T초 동안 실행합니다 [기본값: 약 10, 여러 프로그램이면 더 짧게]"))]
    pub(crate) seconds: Option<Duration>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seconds"])]
    #[arg(help = translated("Test only this input (- is standard input)", "이 입력만 테스트합니다 (- 기호는 표준 입력)"))]
    pub(crate) input: Option<PathBuf>,
    #[arg(long, value_name = "T", value_parser = seconds)]
    #[arg(help = translated("Allow T seconds of CPU time for one case [default: the real judge's, for your language]", "케이스마다 CPU 시간을 T초까지 허용합니다 [기본값: 실제 채점 서버의 언어별 제한]"))]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, conflicts_with = "command")]
    #[arg(help = translated("In C or C++, fail on all that the undefined-behaviour sanitizer reports too", "C와 C++에서 정의되지 않은 동작(UB)도 모두 실패로 봅니다"))]
    pub(crate) sanitize: bool,
    #[arg(long, conflicts_with = "command")]
    #[arg(help = translated("Run Python with pypy3, under PyPy's limits", "파이썬을 pypy3로, PyPy의 제한에 맞춰 실행합니다"))]
    pub(crate) pypy: bool,
    #[arg(long, value_name = "FILE")]
    #[arg(help = translated("Write the failing input to this file", "반례를 이 파일에 저장합니다"))]
    pub(crate) save: Option<PathBuf>,
    #[arg(long)]
    #[arg(help = translated("Print only one line of JSON for each program", "프로그램마다 JSON 한 줄만 출력합니다"))]
    pub(crate) json: bool,
}

/// A program to judge.
#[derive(Clone, Copy)]
pub(crate) enum Entry<'a> {
    File(&'a Path),
    Command(&'a [OsString]),
}

impl<'a> Entry<'a> {
    pub fn file(self) -> Option<&'a Path> {
        match self {
            Self::File(file) => Some(file),
            Self::Command(_) => None,
        }
    }
}

impl JudgeCommand {
    /// The first word is the problem, unless it looks like a file or a folder.
    pub(crate) fn problem_and_files(
        &self,
        catalogue: &Catalogue,
    ) -> Result<(Option<Problem>, &[PathBuf])> {
        // A title that was typed with its spaces, and without quotes, is several words.
        for count in (2..=self.words.len().min(3)).rev() {
            let title = self.words[..count].iter().map(|word| word.to_string_lossy());
            if let Ok(problem) = catalogue.find(&title.collect::<Vec<_>>().join(" ")) {
                return Ok((Some(problem), &self.words[count..]));
            }
        }
        let Some((first, files)) = self.words.split_first() else { return Ok((None, &[])) };
        let is_alone = files.is_empty() && self.command.is_empty();
        match catalogue.find(&first.to_string_lossy()) {
            Ok(problem) if !(is_alone && first.is_dir()) => Ok((Some(problem), files)),
            Err(error) if first.extension().is_none() && !first.is_dir() => Err(error),
            _ => Ok((None, &self.words)),
        }
    }

    /// With several files, each option is for those that it suits.
    pub(crate) fn check_language_options(&self, files: &[&Path]) -> Result<()> {
        let suits = |option| files.iter().any(|file| option_of(file) == Some(option));
        ensure!(
            !self.sanitize || suits(LanguageOption::Sanitize),
            phrase!("--sanitize is for C and C++", "--sanitize 옵션은 C와 C++에서만 씁니다")
        );
        ensure!(
            !self.pypy || suits(LanguageOption::PyPy),
            phrase!("--pypy is for Python", "--pypy 옵션은 파이썬에서만 씁니다")
        );
        Ok(())
    }

    /// The command that reaches the same failure, however slow the machine is.
    pub(crate) fn replay(&self, tool: &str, judgement: &Judgement, entry: Entry) -> String {
        let mut line = format!("{tool} judge {}", judgement.problem.statement.number);
        let mut option = None;
        if let Entry::File(file) = entry {
            line += &format!(" {}", shell_word(file));
            option = option_of(file);
        }
        if let Some(path) = &self.input {
            line += &format!(" --input {}", shell_word(path));
        } else if let Outcome::Rejected(rejection) = &judgement.outcome {
            line += &format!(" --seed {} --cases {}", self.seed, rejection.random_cases);
        }
        if let Some(limit) = self.time_limit {
            line += &format!(" --time-limit {}", limit.as_secs_f64());
        }
        if self.sanitize && option == Some(LanguageOption::Sanitize) {
            line += " --sanitize";
        }
        if self.pypy && option == Some(LanguageOption::PyPy) {
            line += " --pypy";
        }
        if let Entry::Command(words) = entry {
            line += " --";
            for word in words {
                line += &format!(" {}", shell_word(word));
            }
        }
        line
    }
}

fn option_of(file: &Path) -> Option<LanguageOption> {
    Language::of(file)?.option
}
