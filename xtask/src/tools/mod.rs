//! The command lines of `four-classics`, and of every command of `cargo xtask` but `verify`.

mod bench;
mod dist;

use std::process::ExitCode;
use std::str::FromStr;

use anyhow::Result;
use clap::{Arg, ArgAction, Command, Subcommand};
use common::{Lang, words};
use engine::problems;
use engine::terminal;
use judge::{BuiltInCase, Catalogue, ExportCommand, JudgeCommand};

use crate::{PROBLEMS, cli};
use bench::Bench;

/// Every problem, with the fixed cases that `build.rs` found.
pub const CATALOGUE: Catalogue =
    Catalogue { problems: PROBLEMS, cases: include!(concat!(env!("OUT_DIR"), "/cases.rs")) };

#[derive(Subcommand)]
enum OwnersTask {
    #[command(flatten)]
    Shared(LearnersTask),
    Bench(Bench),
    /// Build the release binaries into target/dist, and an archive of them
    Dist,
}

#[derive(Subcommand)]
enum LearnersTask {
    Judge(JudgeCommand),
    Export(ExportCommand),
}

/// The command with our own words in place of clap's, which are only in English.
fn in_our_words(command: Command, lang: Lang) -> Command {
    let problems = problems::list(PROBLEMS);
    let problems = problems.get(lang);
    let language = Arg::new("lang").long("lang").value_name("en|ko").value_parser(Lang::from_str);
    let language = language.action(ArgAction::Append).help(lang.pick(
        "Use English or Korean, and not the system's language",
        "시스템 언어 대신 영어나 한국어를 씁니다",
    ));
    let help = Arg::new("help").long("help").short('h').action(ArgAction::Help);
    let [usage, commands, arguments, options] = lang
        .pick(["Usage", "Commands", "Arguments", "Options"], ["사용법", "명령", "인자", "옵션"]);
    let mut places = 0..;
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args([language, help.help(lang.pick("Print help", "도움말을 출력합니다"))])
        .mut_args(|arg| {
            let heading = if arg.is_positional() { arguments } else { options };
            arg.help_heading(heading).display_order(places.next())
        })
        .subcommand_help_heading(commands)
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .after_help(words!(
            lang,
            "{problems}\nThe exit code is 0 if all passed, 1 if something under test failed, and 2 if the tool could not run.",
            "{problems}\n종료 코드는 모두 통과하면 0, 실패가 있으면 1, 채점 자체를 못 하면 2입니다."
        ))
}

impl LearnersTask {
    fn run(self, tool: &str) -> Result<bool> {
        match self {
            Self::Judge(command) => command.run(&CATALOGUE, tool),
            Self::Export(command) => command.run(&CATALOGUE).map(|()| true),
        }
    }
}

/// The whole of the program `tools`.
pub fn owners_main() -> ExitCode {
    main("cargo xtask", |task, name| match task {
        OwnersTask::Shared(task) => task.run(name),
        OwnersTask::Bench(command) => command.run(),
        OwnersTask::Dist => dist::run().map(|()| true),
    })
}

/// The whole of `four-classics`.
pub fn learners_main() -> ExitCode {
    main("four-classics", LearnersTask::run)
}

/// `run` tells whether everything under test passed.
fn main<T: Subcommand>(name: &'static str, run: fn(T, &str) -> Result<bool>) -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let is_for_owners = args.first().is_some_and(|word| word == "bench" || word == "dist");
    let chosen = if is_for_owners { Some(Lang::En) } else { Lang::chosen_in(&args) };
    let lang = chosen.unwrap_or_else(Lang::of_system);
    terminal::set_language(lang);

    let usage = words!(
        lang,
        "{name} judge [OPTIONS] [PROBLEM] PATH...\n       {name} judge [OPTIONS] PROBLEM -- COMMAND...",
        "{name} judge [옵션] [문제] 경로...\n        {name} judge [옵션] 문제 -- 명령..."
    );
    let about = lang.pick(
        "Tests your own solution of a classic coding-test problem, without the internet",
        "코딩 테스트 기출 문제 풀이를 인터넷 없이 채점합니다",
    );
    let version = Arg::new("version").long("version").short('V').action(ArgAction::Version);
    let command = T::augment_subcommands(Command::new(name).bin_name(name))
        .about(about)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .arg(version.help(lang.pick("Print the version", "버전을 출력합니다")));
    let command = in_our_words(command, lang)
        .mut_subcommands(|subcommand| in_our_words(subcommand, lang))
        .mut_subcommand("judge", |judge| judge.override_usage(usage));
    cli::exit_code(match command.try_get_matches().and_then(|it| T::from_arg_matches(&it)) {
        Ok(task) => run(task, name),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => common::cli::written(help.print()).map(|()| true),
    })
}
