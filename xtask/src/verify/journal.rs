//! What each thread of the child process is doing, kept in files.
//!
//! A process that hangs, aborts or overflows its stack cannot tell us on which case. So each thread
//! writes its case down before it starts, and the parent reads that when something goes wrong.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result};
use common::stress::Case;

/// The child's side. It has a page for each thread.
pub struct Journal(Vec<Mutex<Page>>);

struct Page {
    file: File,
    entries: u64,
}

/// What a thread was doing.
pub struct Entry {
    /// The name of the file, family or generator.
    pub origin: String,
    /// It is `None` while the case is being made.
    pub case: Option<Case>,
}

/// The first line of a page. It changes with every entry.
#[derive(Clone, Copy, PartialEq)]
pub struct Heading {
    serial: u64,
    /// The bytes of the entry. A thread that is idle has none.
    pub length: u64,
}

impl Journal {
    pub fn create(folder: &Path) -> Result<Self> {
        let mut pages = Vec::new();
        // There is one for each of rayon's threads, and one for the main thread.
        for thread in 0..=rayon::current_num_threads() {
            let file = File::create(folder.join(format!("{thread}.page")))?;
            pages.push(Mutex::new(Page { file, entries: 0 }));
        }
        Ok(Self(pages))
    }

    /// Does some work, with an entry for it on this thread's page.
    pub fn during<T>(
        &self,
        origin: &str,
        case: Option<&Case>,
        work: impl FnOnce() -> T,
    ) -> Result<T> {
        match case {
            Some(case) => {
                self.write(&format!("{origin}\n{}\n{}", case.options.join(" "), case.input))?
            }
            None => self.write(origin)?,
        }
        let result = work();
        self.write("")?;
        Ok(result)
    }

    fn write(&self, entry: &str) -> Result<()> {
        let thread = rayon::current_thread_index().map_or(0, |index| index + 1);
        let mut page = self.0[thread].lock().expect("no thread panics with its page");
        page.entries += 1;
        let text = format!("{} {}\n{entry}", page.entries, entry.len());
        write_at_start(&page.file, text.as_bytes()).context("cannot write a temporary file")
    }
}

/// This happens twice for each of millions of cases, so it is one system call where it can be.
#[cfg(unix)]
fn write_at_start(file: &File, bytes: &[u8]) -> io::Result<()> {
    std::os::unix::fs::FileExt::write_all_at(file, bytes, 0)
}

#[cfg(not(unix))]
fn write_at_start(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    io::Seek::rewind(&mut file)?;
    io::Write::write_all(&mut file, bytes)
}

/// The pages of a journal on which a thread is at work, each with its heading.
pub fn busy_pages(folder: &Path) -> Result<Vec<(PathBuf, Heading)>> {
    let mut pages = Vec::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "page")
            && let Some(heading) = read_heading(&mut BufReader::new(File::open(&path)?))
            && heading.length > 0
        {
            pages.push((path, heading));
        }
    }
    Ok(pages)
}

pub fn read_entry(page: &Path) -> Result<Entry> {
    let mut file = BufReader::new(File::open(page)?);
    let heading = read_heading(&mut file).context("the journal is damaged")?;
    let mut text = String::new();
    file.take(heading.length).read_to_string(&mut text)?;

    let Some((origin, case)) = text.split_once('\n') else {
        return Ok(Entry { origin: text, case: None });
    };
    let (options, input) = case.split_once('\n').context("the journal is damaged")?;
    let options = options.split_whitespace().map(String::from).collect();
    Ok(Entry { origin: origin.to_owned(), case: Some(Case { options, input: input.to_owned() }) })
}

fn read_heading(file: &mut impl BufRead) -> Option<Heading> {
    let mut line = String::new();
    file.read_line(&mut line).ok()?;
    let (serial, length) = line.trim_end().split_once(' ')?;
    Some(Heading { serial: serial.parse().ok()?, length: length.parse().ok()? })
}
