//! How `judge` treats the processes that it starts.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{assert_has, eventually, expect, has, xtask};

/// Judges a script that first leaves a child running, and notes the child's number in `pids`.
fn leaving_a_child(folder: &Path, then: &str) -> Command {
    let mut command = xtask();
    command.current_dir(folder).args(["judge", "1436", "--time-limit", "60", "--", "sh", "-c"]);
    command.arg(format!("sleep 100 & echo $! >> pids; {then}"));
    command
}

fn assert_children_end(folder: &Path) {
    if !has("ps") {
        return;
    }
    let is_running = |pid: &str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        !matches!(state.trim_ascii().first(), None | Some(b'Z'))
    };
    let pids = fs::read_to_string(folder.join("pids")).unwrap();
    assert!(eventually(|| !pids.lines().any(is_running)));
}

fn wait_for(file: &Path) {
    assert!(eventually(|| fs::read(file).is_ok_and(|text| !text.is_empty())));
}

fn send(signal: Signal, to: &Child) {
    kill_process(Pid::from_child(to), signal).unwrap();
}

#[test]
fn a_child_that_is_left_behind_ends_with_its_case() {
    let folder = tempfile::tempdir().unwrap();
    assert_has(&expect(1, &mut leaving_a_child(folder.path(), "echo 666")), "WA  1 passed");
    assert_children_end(folder.path());
}

#[test]
fn every_way_of_interrupting_ends_the_program_and_its_children() {
    for signal in [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP] {
        let folder = tempfile::tempdir().unwrap();
        let running =
            leaving_a_child(folder.path(), "wait").stderr(Stdio::piped()).spawn().unwrap();
        wait_for(&folder.path().join("pids"));
        send(signal, &running);
        let output = running.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(2), &b"error: interrupted\n"[..])
        );
        assert_children_end(folder.path());
    }
}

#[test]
fn a_pause_is_not_a_timeout() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("one.in"), "1").unwrap();
    let mut command = xtask();
    command.current_dir(&folder).args([
        "judge",
        "1436",
        "--time-limit",
        "0.2",
        "--input",
        "one.in",
        "--",
    ]);
    command.args(["sh", "-c", "echo run >> runs; sleep 0.3; echo 666"]);
    let running = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_for(&folder.path().join("runs"));
    send(Signal::STOP, &running);
    thread::sleep(Duration::from_millis(1500));
    send(Signal::CONT, &running);
    assert!(running.wait_with_output().unwrap().status.success());
    assert_eq!(fs::read_to_string(folder.path().join("runs")).unwrap(), "run\n");
}

#[test]
fn copies_of_a_command_that_share_a_file_do_not_fail_each_other() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let solve = "from math import comb; print(comb(int(input()) + 9, 9) % 10007)";
        let script = format!("cat > scratch; sleep 0.02; python3 -c '{solve}' < scratch");
        expect(
            0,
            xtask()
                .current_dir(&folder)
                .args(["judge", "11057", "--cases", "3", "--", "sh", "-c", &script]),
        );
    }
}

#[test]
fn an_interrupted_export_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = xtask();
    command.args(["export", "14503", "--cases", "100000000"]).arg(folder.path().join("cases"));
    let mut running = command.stderr(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| fs::read_dir(&folder).unwrap().count() > 0));
    send(Signal::INT, &running);
    assert_eq!(running.wait().unwrap().code(), Some(2));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
