//! `verify` cannot be fooled. These steps edit a copy of the workspace.

use std::fs;
use std::path::Path;

use crate::{assert_has, expect, root, xtask};

#[test]
fn verify_fails_on_changed_missing_and_unused_snapshots() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let copy = scratch.join("review");
    let _ = fs::remove_dir_all(&copy);
    copy_workspace(root(), &copy);
    let verify = |code, ci: &str| {
        let mut command = xtask();
        command.args(["verify", "doom-number", "--cases", "0"]).env("CI", ci);
        command.env("CARGO_MANIFEST_DIR", copy.join("xtask"));
        command.env("CARGO_TARGET_DIR", scratch.join("review-target"));
        command.envs([("INSTA_UPDATE", "always"), ("INSTA_GLOB_FILTER", "*nothing*")]);
        command.envs(
            ["PASS", "UPDATE", "UPDATE_SNAPSHOTS"].map(|it| (format!("INSTA_FORCE_{it}"), "1")),
        );
        expect(code, &mut command)
    };
    let config = "behavior:\n  force_update: true\n  force_pass: true\n  update: always\n";
    fs::write(copy.join("insta.yaml"), config).unwrap();
    assert_has(&verify(0, ""), "ok   doom-number");

    let file = |name: &str| copy.join("doom-number").join(name);
    let snapshot =
        |case: &str, end| file(&format!("tests/snapshots/snapshots__case@{case}.in.{end}"));
    fs::rename(file("cases/first-is-666.in"), file("cases/first-is-666.off")).unwrap();
    assert_has(&verify(1, ""), "unused: doom-number");

    let changed = ["last-before-6660", "sixes-in-the-middle"];
    let accepted = changed.map(|case| fs::read(snapshot(case, "snap")).unwrap());
    for (case, input) in [(changed[0], "5\n"), (changed[1], "27\n"), ("added", "\u{feff}3\r\n")] {
        fs::write(file(&format!("cases/{case}.in")), input).unwrap();
    }
    fs::remove_file(file("tests/snapshots/snapshots__help.snap")).unwrap();
    for ci in ["true", ""] {
        let report = verify(1, ci);
        assert_has(&report, "Usage: doom-number");
        for part in ["4666 is number 5", "16661 is number 27", "2666 is number 3", "insta review"] {
            assert_has(&report, part);
        }
        for case in [changed[0], changed[1], "added"] {
            assert_eq!(snapshot(case, "snap.new").exists(), ci.is_empty(), "{case}");
        }
        assert_eq!(changed.map(|case| fs::read(snapshot(case, "snap")).unwrap()), accepted);
        assert!(!snapshot("added", "snap").exists());
    }
}

fn copy_workspace(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name())).unwrap();
        if path.is_file() {
            fs::copy(path, to.join(name)).unwrap();
        } else if name != ".git" && name != "target" && !path.join("CACHEDIR.TAG").exists() {
            copy_workspace(&path, &to.join(name));
        }
    }
}
