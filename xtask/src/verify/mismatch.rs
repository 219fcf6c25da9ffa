//! A case that failed the comparison, and the report that leads to its fix.

use common::Lang;
use common::stress::{Case, Problem};
use common::text::{PAGE_WIDTH, count, printable};
use engine::save;
use engine::terminal::{excerpt, shell_word};

use super::options::Options;

/// An input with more lines than this is not printed whole.
const MOST_LINES: usize = 16;

pub struct Mismatch {
    /// The name of the file, family or generator.
    pub origin: String,
    /// It is `None` if the fault came before there was a case.
    pub case: Option<Case>,
    /// `--explain` or `--svg`, if the fault is in one of them.
    pub flag: Option<&'static str>,
    pub message: String,
}

impl Mismatch {
    /// The story, in about 25 lines at most. With `--save`, it also writes the case.
    pub fn report(&self, problem: &Problem, options: &Options) -> String {
        let (name, origin, replay) = (problem.name, &self.origin, options.replay(problem));
        let message = excerpt(&self.message, 3, 1, Lang::En);
        let Some(case) = &self.case else {
            return format!("{name} fails in \"{origin}\":\n{message}\nReplay: {replay}");
        };

        let words = || case.options.iter().map(String::as_str);
        let failing = Vec::from_iter([name].into_iter().chain(words()).chain(self.flag)).join(" ");
        let output = [self.flag.unwrap_or("--explain"), case.lang().option()];
        let run = Vec::from_iter(words().chain(output)).join(" ");
        let run = format!("cargo run -q -p {name} -- {run}");
        let mut lines =
            vec![format!("{failing} fails on this case, which comes from \"{origin}\":")];

        let rows: Vec<_> = case.input.lines().collect();
        let is_small = rows.len() <= MOST_LINES && rows.iter().all(|row| row.len() <= PAGE_WIDTH);
        let shown = if is_small { rows.len() } else { rows.len().min(3) };
        lines.extend(rows[..shown].iter().map(|row| printable(row, PAGE_WIDTH)));
        if !is_small {
            let (rows, bytes) = (count(rows.len(), "line"), count(case.input.len(), "byte"));
            lines.push(format!("... {rows} and {bytes} in all ..."));
        }
        lines.push(format!("\n{message}"));
        lines.push(match &options.save {
            Some(file) => match save::write(problem, file, case) {
                Ok(()) => format!("See it: {run} {}", shell_word(file)),
                Err(error) => format!("The case was not saved: {error:#}"),
            },
            None if is_small => format!("See it: printf '{}' | {run}", for_printf(&case.input)),
            None => "To get the whole input, add --save FILE to the next command.".to_owned(),
        });
        lines.push(format!("Replay: {replay}"));
        lines.join("\n")
    }
}

fn for_printf(input: &str) -> String {
    let mut text = String::new();
    for byte in input.bytes() {
        match byte {
            b'\n' => text += "\\n",
            b' '..=b'~' if !b"'%\\".contains(&byte) => text.push(char::from(byte)),
            _ => text += &format!("\\{byte:03o}"),
        }
    }
    text
}
