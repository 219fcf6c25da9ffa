//! How a comparison came out, and how the child process tells its parent.

use std::fs;
use std::path::Path;

use anyhow::Result;

pub struct Outcome {
    pub status: Status,
    /// What was covered, or the full story of a failure.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Passed,
    /// The fixed cases passed, but the problem's lists gave no other case.
    NothingGenerated,
    Failed,
    Hung,
}

impl Status {
    pub fn is_failure(self) -> bool {
        self == Self::Failed || self == Self::Hung
    }

    /// The child leaves its text in a file that is named for the status.
    fn file_name(self) -> String {
        format!("{self:?}")
    }
}

impl Outcome {
    pub fn store(self, folder: &Path) -> Result<()> {
        Ok(fs::write(folder.join(self.status.file_name()), self.text)?)
    }

    /// It is `None` if the child did not get as far as storing one.
    pub fn load(folder: &Path) -> Option<Self> {
        let all = [Status::Hung, Status::Failed, Status::NothingGenerated, Status::Passed];
        all.into_iter().find_map(|status| {
            Some(Self { status, text: fs::read_to_string(folder.join(status.file_name())).ok()? })
        })
    }
}
