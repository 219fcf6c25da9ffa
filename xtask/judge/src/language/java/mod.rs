//! Java.

mod exit;
mod names;

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::crash::{self, Fault, Faults, Trace, line_in};
use super::{Allowance, Language, Messages, Program, Warning, Workshop};
use crate::run::{Executable, Launch, MEGABYTE};
use names::Names;

pub const JAVA: Language = Language {
    extensions: &["java"],
    file_stem: |source| Names::of(source).file,
    build,
    read_crash,
    tiny_program: "class Main { public static void main(String[] a) { System.out.print(1); } }",
    ..Language::USUAL
};

const ALLOWANCE: Allowance =
    Allowance { time_factor: 2, extra_seconds: 1, memory_factor: 2, extra_megabytes: 16 };

const FAULTS: Faults = &[
    ("FileNotFoundException", Fault::NoSuchFile),
    ("NoSuchFileException", Fault::NoSuchFile),
    ("StackOverflowError", Fault::StackFull),
    ("native thread", Fault::NoMemory),
    ("OutOfMemoryError", Fault::OutOfMemory),
    ("IndexOutOfBounds", Fault::BadIndex),
    ("EmptyStackException", Fault::EmptyContainer),
    ("NumberFormatException", Fault::NotANumber),
    ("InputMismatchException", Fault::NotANumber),
    ("No line found", Fault::EndOfInput),
    ("/ by zero", Fault::DivisionByZero),
];

/// Windows has no locale for UTF-8. Java 19 replaced the first of these with the others.
const UTF_8: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

const DRIVER_PACKAGE: &str = "fourclassics";
const DRIVER: &str = "FourClassicsDriver";

fn build(workshop: &Workshop) -> Result<Result<Program, Messages>> {
    let driver = format!("{DRIVER}.java");
    workshop.add(&driver, include_str!("FourClassicsDriver.java"))?;
    let (classes, warm_classes) = (workshop.path("classes"), workshop.path("warm-classes"));
    fs::create_dir(&classes)?;
    let javac = Launch::new("javac")
        // The first two make the compiler start sooner. The third does the same for the program.
        .args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-XDstringConcat=inline"])
        .args(["-proc:none", "-nowarn", "-encoding", "UTF-8", "-d", "classes"])
        .args(UTF_8.map(|setting| format!("-J{setting}")))
        .args(["-J-Duser.language=en", &workshop.file_name, &driver]);

    let names = Names::of(&workshop.source);
    let mut is_newer = !names.has_classic_main;
    if let Err(as_java_11) = workshop.run(javac.clone().args(["--release", "11"]))? {
        if let Err(messages) = workshop.run(javac)? {
            return Ok(Err(messages));
        }
        // A compiler that is older than Java 11 only complains about the option.
        is_newer |= line_in(&as_java_11.0, &workshop.source.name).is_some();
    }

    let limits = workshop.settings.limits(ALLOWANCE);
    let megabytes = limits.memory / MEGABYTE;
    let java = Launch::new("java")
        .args(["-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"])
        .args(UTF_8)
        // With reserved pages, a full stack takes seconds and much memory to report.
        .args(["-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"])
        // The heap starts small, so that garbage is collected before it counts against the limit.
        .args(["-Xms32m", "-cp"])
        .arg(&classes);
    let fresh = java
        .clone()
        // This heap may pass the limit, so that we see it do so.
        .arg(format!("-Xmx{}m", 2 * megabytes))
        .arg(format!("-Xss{}m", limits.stack() / MEGABYTE));
    let driver = format!("{DRIVER_PACKAGE}.{DRIVER}");
    let watched = fresh.clone().args([&driver, &names.full_name()]);
    let mut plain = Executable::new(fresh.arg(names.full_name()), limits).watched(watched);
    if copy_for_driver(&classes, &warm_classes)? {
        // A program that needs more memory than this fails here, and so gets a fresh process.
        let warm = java.arg(format!("-Xmx{}m", megabytes / 2));
        let warm = warm.args(["-Xss8m", "-XX:TieredStopAtLevel=1"]);
        plain = plain.warm(warm.args([driver, names.full_name()]).arg(warm_classes), u64::MAX);
    }

    let mut warnings = Vec::from_iter(is_newer.then_some(Warning::NewerThanJava11));
    warnings.extend(names.package.map(|_| Warning::JavaPackage));
    if names.main_class != "Main" {
        warnings.push(Warning::MainClassIs(names.main_class));
    } else if names.file != "Main" {
        warnings.push(Warning::PublicClassIs(names.file));
    }
    Ok(Ok(Program { warnings, ..plain.into() }))
}

/// Copies the program's classes, with `System.exit` sent to the driver. Returns false if some class
/// cannot run there.
fn copy_for_driver(from: &Path, to: &Path) -> Result<bool> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if !path.is_dir() {
            match exit::redirected(&fs::read(path)?, &format!("{DRIVER_PACKAGE}/{DRIVER}")) {
                Some(class) => fs::write(copy, class)?,
                None => return Ok(false),
            }
        } else if entry.file_name() != DRIVER_PACKAGE && !copy_for_driver(&path, &copy)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn read_crash<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let trace = crash::with_calls_below(lines, "\tat ", FAULTS)?;
    let error = trace.error.strip_prefix("Caused by: ").unwrap_or(&trace.error);
    let error = match error.split_once("Exception in thread \"") {
        Some((_, thread)) => thread.split_once("\" ")?.1,
        None => error,
    };
    let packages = ["java.lang.", "java.util.", "java.io.", "java.nio.file."];
    let error = packages.iter().find_map(|it| error.strip_prefix(it)).unwrap_or(error);
    Some(Trace { error: error.to_owned(), ..trace })
}
