//! What a kit writes, and what a second one leaves alone.

use std::fs;
use std::io::read_to_string;

use serde_json::json;

use super::{ANTS, kit, kit_of};
use crate::support::{Folder, mentions};

fn in_zip(folder: &Folder, name: &str) -> String {
    let mut archive =
        zip::ZipArchive::new(fs::File::open(folder.path("term/gradescope.zip")).unwrap()).unwrap();
    read_to_string(archive.by_name(name).unwrap()).unwrap()
}

#[test]
fn a_second_kit_follows_the_pack_and_keeps_the_teachers_edits() {
    let folder = kit_of(ANTS);
    assert_eq!(kit(&folder, &[]), json!({"ok": true, "written": [], "kept": [], "removed": []}));

    let pack = folder.read("term/pack.toml").replace(r#"["SZ", "GW2"]"#, r#"["W"]"#) + "weights.witch = 4\n";
    folder.write("term/pack.toml", &pack).write("term/student/handout.md", "my own words");
    folder.write("term/student/Window.java", "class Window {}");
    let done = kit(&folder, &[]);
    assert_eq!(done["kept"], json!(["student/Window.java", "student/handout.md"]));
    assert_eq!(done["removed"], json!(["student/horde_2.data"]));
    assert_eq!(folder.read("term/student/handout.md"), "my own words");
    assert_eq!(folder.read("term/student/horde_1.data"), "W\n");
    mentions(&folder.read("term/student/handout.html"), &["There are 27 points"]);
    // The edited window is the one that is marked with.
    assert_eq!(folder.read("term/student/given/Window.java.orig"), "class Window {}");
    assert_eq!(in_zip(&folder, "given/Window.java.orig"), "class Window {}");

    let ran = folder.run(&["kit", "term", "--game", "orcs"], "");
    assert_eq!((ran.status, folder.read("term/pack.toml")), (2, pack));
    mentions(&ran.err, &["has your own rules"]);
    assert!(!folder.path("term/student/Battle.java").exists());
}

#[test]
fn files_that_no_kit_wrote_are_never_replaced_or_removed() {
    let folder = Folder::new();
    folder.write("term/README.md", "mine").write("term/pack.toml", "game = 'orcs'").write("outside", "");
    // The checksum of an empty file is 0.
    folder.write("term/.skirmish-kit.json", r#"{"../outside": 0, "old": 0}"#).write("term/old", "");
    let done = kit(&folder, &[]);
    assert_eq!((&done["kept"], &done["removed"]), (&json!(["README.md"]), &json!(["old"])));
    assert!(folder.path("outside").exists() && folder.path("term/student/Battle.java").exists());
    assert_eq!(folder.run(&["kit", "term", "--game", "ants"], "").status, 2);
    assert_eq!(folder.read("term/pack.toml"), "game = 'orcs'");
}

#[test]
fn the_list_of_an_earlier_release_still_tells_what_was_edited() {
    let folder = Folder::new();
    folder.write("term/.skirmish-kit.json", include_str!("../saves/kit-list.json"));
    folder.write("term/README.md", "older").write("term/student/handout.md", "edited");
    assert_eq!(kit(&folder, &[])["kept"], json!(["student/handout.md"]));
    mentions(&folder.read("term/README.md"), &["for the teacher"]);
}

#[test]
fn a_teachers_own_given_file_goes_to_students_and_to_gradescope() {
    let folder = Folder::new();
    folder.write("packs/mine.toml", "game = 'ants'\nmarks.given = 'Driver.java'");
    let ran = folder.run(&["kit", "term", "--pack", "packs/mine.toml"], "");
    mentions(&ran.err, &["mine.toml:2", "lists `Driver.java`, but"]);
    assert!(ran.status == 2 && !folder.path("term").exists());

    kit(folder.write("packs/Driver.java", "class Driver {}"), &["--pack", "packs/mine.toml"]);
    fs::remove_dir_all(folder.path("packs")).unwrap();
    assert_eq!(kit(&folder, &[])["removed"], json!([]));
    assert_eq!(folder.read("term/student/Driver.java"), "class Driver {}");
    assert_eq!(in_zip(&folder, "given/Driver.java.orig"), "class Driver {}");
}

#[test]
fn students_get_the_same_game_without_the_teachers_comments() {
    let folder = kit_of(ANTS);
    let rules = |pack: &str| folder.run(&["-q", pack, "-e", "show pack"], "").out;
    assert_eq!(rules("term/student/pack.toml"), rules("mine.toml"));
    let pack = folder.read("term/student/pack.toml");
    assert!(!pack.contains("last year") && folder.read("term/pack.toml").starts_with(ANTS));
    mentions(&pack, &["cost = 17", r#"rulings = "required""#, "GameInterface.java"]);
    assert_eq!(in_zip(&folder, "pack.toml"), pack);
}

#[test]
#[cfg(unix)]
fn the_page_opens_on_the_pack() {
    let folder = Folder::new();
    folder.write("mine.toml", ANTS).write("skirmish.html", "<title>Skirmish</title>");
    let ran = folder.shell(r#"cp "$(command -v skirmish)" . && ./skirmish kit term --pack mine.toml"#);
    assert_eq!(ran.status, 0, "{ran:?}");
    let page = folder.read("term/student/play.html");
    let link = page.split_once(r#"<meta name="opening" content=""#).unwrap().1.split('"').next().unwrap();
    assert!(!link.contains('<'));
    let commands = link.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">");
    folder.replies(format!("{commands}; recruit fire; expect food 83; done; expect zombies 2"));
}
