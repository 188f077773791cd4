//! `save` among links, owners and limits.

use std::fs;
use std::os::unix::fs::{MetadataExt, symlink};

use crate::support::{Folder, mentions};

#[test]
fn a_link_to_a_file_that_is_not_there_yet_is_followed() {
    let folder = Folder::new();
    folder.write("class/notes.txt", "");
    symlink("class/inner.json", folder.path("outer.json")).unwrap();
    symlink("real.json", folder.path("class/inner.json")).unwrap();
    folder.replies("recruit fire; save outer.json; new orcs; load class/real.json; expect food 85");
    assert!(folder.path("outer.json").is_symlink() && folder.path("class/inner.json").is_symlink());
}

#[test]
fn a_link_that_leads_nowhere_is_refused_and_kept() {
    for (target, cause) in [("link.json", "links"), ("missing/real.json", "folder does not exist")] {
        let folder = Folder::new();
        symlink(target, folder.path("link.json")).unwrap();
        mentions(&folder.complaint("save link.json force"), &["cannot write `link.json`", cause]);
        assert!(folder.path("link.json").is_symlink());
    }
}

#[test]
fn a_file_that_only_others_may_write_is_not_replaced() {
    let folder = Folder::new();
    folder.write("theirs.json", "mine");
    let mut program = folder.unprivileged("chmod 464 theirs.json; ./skirmish -e 'save theirs.json force'");
    let complaint = String::from_utf8(program.output().unwrap().stderr).unwrap();
    mentions(&complaint, &["cannot write `theirs.json`: permission denied"]);
    assert_eq!(folder.read("theirs.json"), "mine");
}

#[test]
#[ignore = "needs root, who alone can write a file that another user then owns"]
fn a_replaced_file_keeps_its_owner() {
    assert!(rustix::process::geteuid().is_root(), "run this test as root");
    let folder = Folder::new();
    assert!(folder.unprivileged("./skirmish -qe 'save game.json'").status().unwrap().success());
    let owners = || fs::metadata(folder.path("game.json")).map(|file| (file.uid(), file.gid())).unwrap();
    let before = owners();
    folder.replies("recruit fire; save game.json");
    assert_eq!(owners(), before);
}

#[test]
fn a_limit_on_file_size_fails_the_command_and_leaves_nothing_behind() {
    let folder = Folder::new();
    let ran = folder.shell("ulimit -f 1; skirmish -qe 'new orcs; run; save game.json'");
    mentions(&ran.err, &["cannot write `game.json`: file too large"]);
    assert_eq!((ran.status, folder.names("").len()), (1, 0));
}
