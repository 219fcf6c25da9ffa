//! `verify` cannot be fooled. These steps edit a copy of the workspace, and build it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{assert_has, expect, root};

/// One test, because all the steps share one target folder, and each undoes its own edits.
#[test]
fn verify_tells_the_truth() {
    // This copy is older than all that is built from the next one.
    let other = Checkout::new("other");
    other.edit(SOLVER, "rank.get() - 1", "rank.get() - 1 + u64::from(rank.get() == 11)");
    let checkout = Checkout::new("first");
    assert_has(&checkout.verify(0, QUICK), "With --quick, only");

    no_setting_passes_a_changed_snapshot(&checkout);
    a_fixed_case_may_be_large_and_have_options(&checkout);
    every_way_of_failing_shows_its_case(&checkout);
    empty_lists_are_reported(&checkout);
    assert_has(&other.verify(1, QUICK), "FAIL doom-number");
}

const SOLVER: &str = "doom-number/src/digits.rs";

fn no_setting_passes_a_changed_snapshot(checkout: &Checkout) {
    checkout.write(
        "insta.yaml",
        "behavior:\n  force_update: true\n  force_pass: true\n  update: always\n",
    );
    let forced = [
        "UPDATE = { value = \"always\"",
        "FORCE_UPDATE = { value = \"1\"",
        "FORCE_PASS = { value = \"1\"",
    ];
    let forced = forced.map(|setting| format!("INSTA_{setting}, force = true }}\n")).concat();
    checkout.edit(".cargo/config.toml", "[env]\n", &format!("[env]\n{forced}"));

    let snapshot = "doom-number/tests/snapshots/snapshots__case@first-is-666.in.snap";
    let pending = checkout.0.join(format!("{snapshot}.new"));
    checkout.edit("doom-number/src/cli.rs", r#""{}\n{}""#, r#""A new line\n{}\n{}""#);
    let in_ci = expect(1, checkout.xtask().args(VERIFY).args(QUICK).env("CI", "true"));
    assert_eq!((in_ci.matches("+A new line").count(), pending.exists()), (14, false));
    let report = checkout.verify(1, QUICK);
    assert_eq!((report.matches("+A new line").count(), pending.exists()), (1, true));
    assert!(report.lines().count() <= 60, "{report}");
    assert_has(&report, "case@sixes-in-the-middle.in");
    assert_eq!(checkout.read(snapshot), fs::read_to_string(root().join(snapshot)).unwrap());

    checkout.restore("doom-number/src/cli.rs");
    fs::remove_file(checkout.0.join("doom-number/cases/first-is-666.in")).unwrap();
    assert_has(&checkout.verify(1, QUICK), snapshot);
    assert!(!pending.exists());
    checkout.restore("doom-number/cases/first-is-666.in");
}

fn a_fixed_case_may_be_large_and_have_options(checkout: &Checkout) {
    // No generator would find this one.
    checkout.edit(
        "doom-number/src/number.rs",
        "smaller as u64 + 1",
        "smaller as u64 + 1 + u64::from(number.0 == 12_345_666_789)",
    );
    checkout.write("doom-number/cases/hard/kept.in", "\u{feff}12345666789\r\n");
    checkout.write("doom-number/cases/hard/kept.args", "--rank\n");
    assert_has(&checkout.verify(1, &["--save", "saved/case.in"]), "doom-number --rank fails");
    assert_eq!(checkout.read("saved/case.args"), "--rank\n");
    checkout.restore("doom-number/src/number.rs");
}

fn every_way_of_failing_shows_its_case(checkout: &Checkout) {
    let start = "let mut to_skip";
    let faults = [
        (
            "loop { std::hint::black_box(()); }",
            "The solver is still running after 2 s of CPU time.",
        ),
        ("return std::hint::black_box(number_at(rank)) / 2", "stack overflows"),
        ("std::process::exit(0)", "The process ends"),
    ];
    for (fault, words) in faults {
        checkout.edit(SOLVER, start, &format!("if rank.get() == 1 {{ {fault}; }} {start}"));
        let report = checkout.verify(1, QUICK);
        for part in
            ["\n1\n", words, "Replay: cargo xtask verify doom-number --seed 1 --cases 20 --quick"]
        {
            assert_has(&report, part);
        }
        checkout.restore(SOLVER);
    }

    let reference = "doom-number/src/stress/counting.rs";
    checkout.edit(
        reference,
        "let mut within",
        "assert!(bound != 6660, \"planted\"); let mut within",
    );
    assert_has(&checkout.verify(1, QUICK), "counting.rs");
    checkout.edit(
        reference,
        "assert!(bound != 6660, \"planted\");",
        "while std::hint::black_box(bound) == 6660 {}",
    );
    let report = checkout.verify(1, &["ascending-numbers", "--quick", "--cases", "0"]);
    assert_has(&report, "The reference is still running");
    assert_has(&report, "WEAK ascending-numbers");
    checkout.restore(reference);
}

fn empty_lists_are_reported(checkout: &Checkout) {
    assert_has(&checkout.verify(0, &["--quick", "--cases", "0"]), "Nothing was generated");

    fs::remove_dir_all(checkout.0.join("doom-number/cases")).unwrap();
    checkout.write("doom-number/cases/only.in", "1");
    assert_has(&checkout.verify(1, QUICK), "No file in doom-number/cases catches this mistake");
}

const VERIFY: [&str; 2] = ["verify", "doom-number"];
const QUICK: &[&str] = &["--quick", "--cases", "20"];

/// A copy of the workspace.
struct Checkout(PathBuf);

impl Checkout {
    fn new(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&folder);
        copy_workspace(root(), &folder);
        Self(folder)
    }

    fn xtask(&self) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["--quiet", "xtask"]).current_dir(&self.0).env_remove("CI");
        // These runs are short, so a quick build matters more than quick code.
        cargo
            .env("CARGO_PROFILE_XTASK_OPT_LEVEL", "0")
            .env("CARGO_PROFILE_XTASK_INCREMENTAL", "true");
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared-target"));
        cargo
    }

    #[track_caller]
    fn verify(&self, code: i32, options: &[&str]) -> String {
        expect(code, self.xtask().args(VERIFY).args(options))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap()
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    #[track_caller]
    fn edit(&self, file: &str, piece: &str, replacement: &str) {
        let text = self.read(file);
        assert_has(&text, piece);
        self.write(file, &text.replacen(piece, replacement, 1));
    }

    fn restore(&self, file: &str) {
        self.write(file, &fs::read_to_string(root().join(file)).unwrap());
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
