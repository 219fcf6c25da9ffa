//! The `export` command.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use common::stress::Problem;
use common::{phrase, words};

use super::catalogue::Catalogue;
use engine::interrupt;
use engine::terminal::{self, say, shell_word, translated};
use engine::{DEFAULT_SEED, Source};

/// The options of `export`.
#[derive(clap::Args)]
#[command(about = translated("Write test cases as NAME.in and NAME.out, for other tools", "다른 도구에서 쓸 수 있게 테스트 케이스를 이름.in, 이름.out 파일로 저장합니다"))]
pub struct ExportCommand {
    #[arg(help = translated("The problem's name, number or Korean title", "문제의 번호, 제목 또는 영문 이름"))]
    problem: String,
    #[arg(help = translated("A new or empty folder", "새 폴더나 빈 폴더"))]
    dir: PathBuf,
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED, hide_default_value = true)]
    #[arg(help = translated("The seed of the random cases [default: 1]", "무작위 케이스의 시드 [기본값: 1]"))]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = 100, hide_default_value = true)]
    #[arg(help = translated("Write N random cases after the fixed ones [default: 100]", "고정 케이스에 이어 무작위 케이스 N개를 저장합니다 [기본값: 100]"))]
    cases: u64,
}

impl ExportCommand {
    /// Writes the cases. They appear in the folder only when all of them are ready.
    ///
    /// # Errors
    ///
    /// Fails if the folder is not empty or cannot be written, or after an interruption.
    pub fn run(&self, catalogue: &Catalogue) -> Result<()> {
        let problem = catalogue.find(&self.problem)?;
        let fixed = catalogue.fixed_inputs(&problem);
        let random = Source::for_judging(&problem, &fixed, self.seed, self.cases);
        let total = fixed.len.saturating_add(random.len);
        let write = |folder: &Path| write_cases(&problem, [&fixed, &random], total, folder);
        let folder = shell_word(&self.dir);
        fill_at_once(&path::absolute(&self.dir)?, write).map_err(|error| {
            phrase!("cannot export to {folder}", "{folder} 폴더에 저장할 수 없습니다")
                .because(error)
        })?;
        say(words!(
            terminal::language(),
            "Wrote {total} cases to {folder}",
            "케이스 {total}개를 {folder} 폴더에 저장했습니다."
        ))
    }
}

/// Has `write` fill a hidden folder, and then moves the result into place.
fn fill_at_once(folder: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    // A folder that exists must stay the same one, because somebody's shell may be in it.
    let exists = folder.exists();
    ensure!(
        !exists || fs::read_dir(folder)?.next().is_none(),
        phrase!("it is not empty", "폴더가 비어 있지 않습니다")
    );
    let home = if exists { folder } else { folder.parent().unwrap_or(folder) };
    fs::create_dir_all(home)?;
    interrupt::check()?;
    let hidden = tempfile::tempdir_in(home)?;
    let draft = hidden.path().join("cases");
    fs::create_dir(&draft)?;
    write(&draft)?;

    if !exists {
        return Ok(fs::rename(draft, folder)?);
    }
    for file in fs::read_dir(draft)?.collect::<Result<Vec<_>, _>>()? {
        fs::rename(file.path(), folder.join(file.file_name()))?;
    }
    Ok(())
}

fn write_cases(
    problem: &Problem,
    sources: [&Source<String>; 2],
    total: u64,
    folder: &Path,
) -> Result<()> {
    let progress = terminal::progress(translated("exporting", "내보내는 중"), Some(total));
    let digits = total.to_string().len();
    let cases = sources.into_iter().flat_map(|it| (0..it.len).map(move |number| (it, number)));
    for (place, (source, number)) in (1_u64..).zip(progress.wrap_iter(cases)) {
        interrupt::check()?;
        let words = source.origin(number).replace(|symbol: char| !symbol.is_alphanumeric(), "-");
        let path = folder.join(format!("{place:0digits$}-{words}"));
        let input = source.get(number);
        fs::write(path.with_extension("out"), (problem.statement.answer)(&input) + "\n")?;
        fs::write(path.with_extension("in"), input)?;
    }
    Ok(())
}
