//! How a comparison came out, and how the child process tells its parent.

use std::fs;
use std::path::Path;

use anyhow::Result;

pub enum Outcome {
    /// With what was covered.
    Passed(String),
    /// The fixed cases passed, but the problem's lists gave no other case.
    NothingGenerated(String),
    /// With the full story.
    Failed(String),
    /// With the full story. Only the parent can tell this.
    Hung(String),
}

impl Outcome {
    /// The child leaves its outcome in a file that is named for its kind.
    pub fn store(self, folder: &Path) -> Result<()> {
        let (name, text) = match self {
            Self::Passed(text) => ("passed", text),
            Self::NothingGenerated(text) => ("nothing-generated", text),
            Self::Failed(text) | Self::Hung(text) => ("failed", text),
        };
        Ok(fs::write(folder.join(name), text)?)
    }

    /// It is `None` if the child did not get as far as storing one.
    pub fn load(folder: &Path) -> Option<Self> {
        let read = |name| fs::read_to_string(folder.join(name));
        if let Ok(summary) = read("passed") {
            Some(Self::Passed(summary))
        } else if let Ok(summary) = read("nothing-generated") {
            Some(Self::NothingGenerated(summary))
        } else {
            read("failed").ok().map(Self::Failed)
        }
    }
}
