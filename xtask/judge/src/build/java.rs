//! Java.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::java_exit;
use super::java_names::Names;
use super::launch::{Executable, Launch, Quick};
use super::program::Parts;
use super::workshop::{Messages, Workshop};
use crate::process::{Limits, MEGABYTE};

const DRIVER_PACKAGE: &str = "fourclassics";
const DRIVER: &str = "FourClassicsDriver";

pub(super) fn build(workshop: &Workshop, limits: Limits) -> Result<Result<Parts, Messages>> {
    let driver = format!("{DRIVER}.java");
    workshop.add(&driver, include_str!("../drivers/FourClassicsDriver.java"))?;
    let (classes, warm_classes) = (workshop.path("classes"), workshop.path("warm-classes"));
    fs::create_dir(&classes)?;

    let mut javac = workshop.tool("javac");
    // The first two make the compiler start sooner. The third does the same for the program.
    javac.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-XDstringConcat=inline"]);
    javac.args(["-proc:none", "-nowarn", "-encoding", "UTF-8", "-d", "classes"]);
    javac.args([&workshop.file_name, &driver]);
    if let Err(messages) = workshop.run(javac)? {
        return Ok(Err(messages));
    }

    let names = Names::of(&workshop.source);
    let megabytes = limits.memory / MEGABYTE;
    let java = Launch::new("java")
        .args(["-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"])
        // With reserved pages, a full stack takes seconds and much memory to report.
        .args(["-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"])
        // The heap starts small, so that garbage is collected before it counts against the limit.
        .arg("-Xms32m")
        .arg("-cp")
        .arg(&classes);
    let fresh = java
        .clone()
        // This heap may pass the limit, so that we see it do so.
        .arg(format!("-Xmx{}m", 2 * megabytes))
        // Endless recursion fills this stack, and says so, before it passes the memory limit.
        .arg(format!("-Xss{}m", (megabytes * 3 / 4).min(256)))
        .arg(names.full_name());
    let quick = if copy_for_driver(&classes, &warm_classes)? {
        // A program that needs more memory than this fails here, and so gets a fresh process.
        let java =
            java.arg(format!("-Xmx{}m", megabytes / 2)).args(["-Xss8m", "-XX:TieredStopAtLevel=1"]);
        Quick::Warm(
            java.arg(format!("{DRIVER_PACKAGE}.{DRIVER}")).arg(warm_classes).arg(names.full_name()),
        )
    } else {
        Quick::Process(fresh.clone())
    };

    let mut parts = Parts::new(Executable { fresh, quick, limits });
    if names.package.is_some() {
        parts
            .before_you_submit
            .push("remove the package line. The judge runs Main with no package.".into());
    }
    if names.main_class != "Main" {
        let class = &names.main_class;
        parts
            .before_you_submit
            .push(format!("the class with main must be called Main, not {class}."));
    } else if names.file != "Main" {
        let class = &names.file;
        parts
            .before_you_submit
            .push(format!("only Main may be public, so take public off {class}."));
    }
    Ok(Ok(parts))
}

/// Copies the program's classes, with `System.exit` sent to the driver. Returns false if some class
/// cannot run there.
fn copy_for_driver(from: &Path, to: &Path) -> Result<bool> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if !path.is_dir() {
            match java_exit::redirected(&fs::read(path)?, &format!("{DRIVER_PACKAGE}/{DRIVER}")) {
                Some(class) => fs::write(copy, class)?,
                None => return Ok(false),
            }
        } else if entry.file_name() != DRIVER_PACKAGE && !copy_for_driver(&path, &copy)? {
            return Ok(false);
        }
    }
    Ok(true)
}
