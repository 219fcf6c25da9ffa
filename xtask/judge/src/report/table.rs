//! The table for several programs.

use std::collections::BTreeMap;
use std::time::Duration;

use common::text::{count, printable};
use common::{Lang, words};
use console::{Alignment, measure_text_width, pad_str};

use super::{code, summary};
use crate::judgement::Judgement;

pub struct Table {
    lang: Lang,
    width: usize,
    verdicts: BTreeMap<&'static str, u64>,
    replays: Vec<String>,
}

impl Table {
    const LONGEST_NAME: usize = 200;

    pub fn new(names: &[String], lang: Lang) -> Self {
        let widths = names.iter().map(|it| measure_text_width(&printable(it, Self::LONGEST_NAME)));
        let width = widths.max().unwrap_or(0);
        Self { lang, width, verdicts: BTreeMap::new(), replays: Vec::new() }
    }

    pub fn heading(&self, time: Duration) -> String {
        let seconds = time.as_secs_f64();
        words!(
            self.lang,
            "Each program gets the fixed cases and {seconds} s of random ones. --seconds changes that.\n",
            "프로그램마다 고정 케이스에 이어 무작위 케이스를 {seconds}초 동안 실행합니다. --seconds 옵션으로 바꿀 수 있습니다.\n"
        )
    }

    pub fn row(&mut self, name: &str, judgement: &Judgement, replay: String) -> String {
        *self.verdicts.entry(code(judgement)).or_default() += 1;
        if !judgement.is_accepted() {
            self.replays.push(replay);
        }
        self.line(name, code(judgement), &summary(judgement, self.lang))
    }

    pub fn row_not_judged(&self, name: &str, reason: &str) -> String {
        let reason = printable(reason, 400);
        self.line(name, "-", &words!(self.lang, "not judged: {reason}", "채점하지 못함: {reason}"))
    }

    fn line(&self, name: &str, code: &str, words: &str) -> String {
        let name = printable(name, Self::LONGEST_NAME);
        format!("{}  {code:3}  {words}", pad_str(&name, self.width, Alignment::Left, None))
    }

    /// The replays, and then the totals.
    pub fn ending(&self, in_other_languages: u64) -> String {
        let mut lines = Vec::new();
        if !self.replays.is_empty() {
            let commands = self.replays.join("\n  ");
            lines.push(words!(
                self.lang,
                "To see a failure in full, run its command:\n  {commands}\n",
                "자세히 보려면 아래 명령을 실행하세요.\n  {commands}\n"
            ));
        }
        if in_other_languages > 0 {
            let solutions = count(in_other_languages, "solution");
            lines.push(words!(
                self.lang,
                "This leaves out {solutions} in languages that judge cannot run.",
                "실행할 수 없는 언어로 쓴 풀이 {in_other_languages}개는 건너뛰었습니다."
            ));
        }
        let judged: u64 = self.verdicts.values().sum();
        if judged > 0 {
            let totals = self.verdicts.iter().map(|(code, files)| format!("{files} {code}"));
            let (programs, totals) =
                (count(judged, "program"), totals.collect::<Vec<_>>().join(", "));
            lines.push(words!(
                self.lang,
                "Judged {programs}: {totals}",
                "프로그램 {judged}개를 채점했습니다: {totals}"
            ));
        }
        lines.iter().map(|line| format!("\n{line}")).collect()
    }
}
