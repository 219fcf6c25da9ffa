//! `export`.

use std::fs;

use crate::support::{assert_has, expect, xtask};

#[test]
fn export_writes_pairs_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let export =
        |code| expect(code, xtask().args(["export", "1436", "--cases", "5"]).arg(folder.path()));
    let files = || {
        let mut paths: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).collect();
        paths.sort();
        paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect::<Vec<_>>()
    };
    let said = export(0);
    let written = files();
    assert_has(&said, &format!("Wrote {} cases", written.len() / 2));
    assert_eq!(written[..2], ["1\n", "666\n"]);
    for pair in written.chunks(2) {
        assert_eq!(format!("{}\n", doom_number::nth(pair[0].parse().unwrap())), pair[1]);
    }

    assert_has(&export(2), "is not empty");
    assert_eq!(files(), written);
}
