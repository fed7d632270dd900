//! `dropjump manual`

use std::fs;

use assert_cmd::Command;

#[test]
fn each_command_gets_a_page_with_its_flags() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("man/man1");
    Command::new(env!("CARGO_BIN_EXE_dropjump")).arg("manual").arg(&folder).assert().success();
    let page = |name| fs::read_to_string(folder.join(name)).unwrap().replace("\\-", "-");
    assert!(page("dropjump.1").contains("dropjump-review(1)"));
    assert!(page("dropjump-solve-four.1").contains("--all-moves"));
}
