//! The two pipes between us and a driver.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::windows::io::AsRawHandle;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX};
use windows_sys::Win32::System::Pipes::{
    ConnectNamedPipe, CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS,
};

use super::owned;

pub struct Pipes {
    paths: [String; 2],
    requests: File,
    /// Reading a pipe has no timeout, so a thread does that.
    replies: Receiver<u8>,
}

impl Pipes {
    pub fn new() -> io::Result<Self> {
        let paths = [(); 2].map(|()| format!(r"\\.\pipe\four-classics-{:x}", fastrand::u64(..)));
        let (requests, mut pipe) = (create(&paths[0])?, create(&paths[1])?);
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            // SAFETY: the handle is open. The call returns once the other end has been opened.
            unsafe { ConnectNamedPipe(pipe.as_raw_handle(), null_mut()) };
            let mut byte = [0];
            while pipe.read_exact(&mut byte).is_ok() && sender.send(byte[0]).is_ok() {}
        });
        Ok(Self { paths, requests, replies })
    }

    /// Where the driver opens the requests and the replies.
    pub fn paths(&self) -> [String; 2] {
        self.paths.clone()
    }

    /// The driver opens its own ends, so we have none to close.
    pub fn leave_to_child(&mut self) {}

    /// If the driver has died, the missing reply will tell us.
    pub fn request(&self) {
        let _ = (&self.requests).write(&[0]);
    }

    /// The next reply, if it comes within `time`.
    pub fn reply(&self, time: Duration) -> io::Result<Option<u8>> {
        Ok(self.replies.recv_timeout(time).ok())
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        // This ends the thread, if it is still waiting for a driver that never came.
        let _ = File::open(&self.paths[1]);
    }
}

fn create(path: &str) -> io::Result<File> {
    let name: Vec<u16> = path.encode_utf16().chain([0]).collect();
    let access = PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE;
    // SAFETY: the name ends with a zero, and null stands for the usual rights.
    let pipe = unsafe {
        owned(CreateNamedPipeW(
            name.as_ptr(),
            access,
            PIPE_REJECT_REMOTE_CLIENTS,
            1,
            16,
            16,
            0,
            null(),
        ))
    };
    pipe.map(File::from)
}
