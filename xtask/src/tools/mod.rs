//! The command lines of `four-classics`, and of every command of `cargo xtask` but `verify`.

mod bench;
mod dist;

use std::process::ExitCode;
use std::str::FromStr;

use anyhow::Result;
use clap::{Arg, ArgAction, Command, Parser};
use common::{Lang, words};
use engine::problems;
use engine::terminal::{self, translated};
use judge::{BuiltInCase, Catalogue, ExportCommand, JudgeCommand};

use crate::{PROBLEMS, cli};
use bench::Bench;

/// Every problem, with the fixed cases that `build.rs` found.
pub const CATALOGUE: Catalogue =
    Catalogue { problems: PROBLEMS, cases: include!(concat!(env!("OUT_DIR"), "/cases.rs")) };

const OWNERS_NAME: &str = "cargo xtask";
const LEARNERS_NAME: &str = "four-classics";

/// Tests and tools for the problems
#[derive(Parser)]
#[command(bin_name = OWNERS_NAME)]
enum OwnersTask {
    #[command(flatten)]
    Shared(SharedTask),
    Bench(Bench),
    /// Build the release binaries into target/dist, and an archive of them
    Dist,
}

#[derive(Parser)]
#[command(name = LEARNERS_NAME, bin_name = LEARNERS_NAME, version)]
#[command(about = translated("Tests your own solution of a classic coding-test problem, without the internet", "코딩 테스트 기출 문제 풀이를 인터넷 없이 채점합니다"))]
enum LearnersTask {
    #[command(flatten)]
    Shared(SharedTask),
}

#[derive(clap::Subcommand)]
enum SharedTask {
    Judge(JudgeCommand),
    Export(ExportCommand),
}

/// The command with our own words in place of clap's, which are only in English.
fn in_our_words(command: Command, lang: Lang) -> Command {
    let problems = problems::list(PROBLEMS);
    let problems = problems.get(lang);
    let language = Arg::new("lang")
        .long("lang")
        .value_name("en|ko")
        .value_parser(Lang::from_str)
        .action(ArgAction::Append);
    let mut places = 0..;
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg(language.help(lang.pick("Use English or Korean, and not the system's language", "시스템 언어 대신 영어나 한국어를 씁니다")))
        .arg(Arg::new("help").long("help").short('h').action(ArgAction::Help).help(lang.pick("Print help", "도움말을 출력합니다")))
        .mut_args(|arg| {
            let heading = if arg.is_positional() { lang.pick("Arguments", "인자") } else { lang.pick("Options", "옵션") };
            arg.help_heading(heading).display_order(places.next())
        })
        .subcommand_help_heading(lang.pick("Commands", "명령"))
        .help_template(lang.pick("{about}\n\nUsage: {usage}\n\n{all-args}{after-help}", "{about}\n\n사용법: {usage}\n\n{all-args}{after-help}"))
        .after_help(words!(lang,
            "{problems}\nThe exit code is 0 if all passed, 1 if something under test failed, and 2 if the tool could not run.",
            "{problems}\n종료 코드는 모두 통과하면 0, 실패가 있으면 1, 채점 자체를 못 하면 2입니다."))
}

impl SharedTask {
    fn run(self, tool: &str) -> Result<bool> {
        match self {
            Self::Judge(command) => command.run(&CATALOGUE, tool),
            Self::Export(command) => command.run(&CATALOGUE).map(|()| true),
        }
    }
}

/// The whole of the program `tools`.
pub fn owners_main() -> ExitCode {
    main(OWNERS_NAME, |task| match task {
        OwnersTask::Shared(task) => task.run(OWNERS_NAME),
        OwnersTask::Bench(command) => command.run(),
        OwnersTask::Dist => dist::run().map(|()| true),
    })
}

/// The whole of `four-classics`.
pub fn learners_main() -> ExitCode {
    main(LEARNERS_NAME, |LearnersTask::Shared(task)| task.run(LEARNERS_NAME))
}

/// `run` tells whether everything under test passed.
fn main<T: Parser>(name: &str, run: impl FnOnce(T) -> Result<bool>) -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let is_for_owners = args.first().is_some_and(|word| word == "bench" || word == "dist");
    let lang = if is_for_owners {
        Lang::En
    } else {
        Lang::chosen_in(&args).unwrap_or_else(Lang::of_system)
    };
    terminal::set_language(lang);

    let usage = words!(
        lang,
        "{name} judge [OPTIONS] [PROBLEM] PATH...\n       {name} judge [OPTIONS] PROBLEM -- COMMAND...",
        "{name} judge [옵션] [문제] 경로...\n        {name} judge [옵션] 문제 -- 명령..."
    );
    let mut command = T::command();
    if command.get_version().is_some() {
        let version = Arg::new("version").long("version").short('V').action(ArgAction::Version);
        command = command
            .disable_version_flag(true)
            .arg(version.help(lang.pick("Print the version", "버전을 출력합니다")));
    }
    let command = in_our_words(command, lang)
        .mut_subcommands(|subcommand| in_our_words(subcommand, lang))
        .mut_subcommand("judge", |judge| judge.override_usage(usage));
    cli::exit_code(match command.try_get_matches().and_then(|it| T::from_arg_matches(&it)) {
        Ok(task) => run(task),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => common::cli::written(help.print()).map(|()| true),
    })
}
