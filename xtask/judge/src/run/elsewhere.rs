//! On other systems, everything builds, but no other program can be run.

use std::fs::File;
use std::io;
use std::process::Command;
use std::time::Duration;

use super::outcome::{End, Limits, Resource, Usage};

fn unsupported<T>() -> io::Result<T> {
    Err(io::Error::other("running other programs needs Linux or macOS. On Windows, use WSL"))
}

pub(super) fn nameless_file() -> io::Result<File> {
    unsupported()
}

pub(crate) fn allow_children() {}

pub(crate) fn scarce_resources(_: Limits) -> Vec<Resource> {
    Vec::new()
}

pub(super) enum Process {}

impl Process {
    pub fn spawn(_: &mut Command, _: Limits) -> io::Result<Self> {
        unsupported()
    }

    pub fn wait(&self, _: Duration) -> io::Result<bool> {
        match *self {}
    }

    pub fn usage(&self) -> Usage {
        match *self {}
    }

    pub fn end(&mut self, _: Limits) -> io::Result<(End, Usage)> {
        match *self {}
    }
}

pub(super) enum Pipes {}

impl Pipes {
    pub fn new() -> io::Result<Self> {
        unsupported()
    }

    pub fn paths(&self) -> [String; 2] {
        match *self {}
    }

    pub fn leave_to_child(&mut self) {}

    pub fn request(&self) {}

    pub fn reply(&self, _: Duration) -> io::Result<Option<u8>> {
        match *self {}
    }
}
