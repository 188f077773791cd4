//! `skirmish web`, in a build with the page and in one without.

use crate::support::{Folder, mentions};

#[test]
#[cfg(feature = "page")]
fn a_release_writes_its_own_page() {
    let folder = Folder::new();
    mentions(&folder.run(&["web"], "").out, &["skirmish.html"]);
    assert!(folder.read("skirmish.html") == include_str!(env!("SKIRMISH_PAGE")));
}

#[test]
#[cfg(not(feature = "page"))]
fn a_build_without_the_page_says_how_to_get_it() {
    let folder = Folder::new();
    let ran = folder.run(&["web"], "");
    assert_eq!((ran.status, folder.names(".").len()), (2, 0));
    mentions(&ran.err, &["without the web page", "src/web/build"]);
}

#[test]
#[cfg(all(unix, not(feature = "page")))]
fn a_page_beside_the_program_is_written_but_over_no_other_file() {
    let folder = Folder::new();
    folder.write("bin/skirmish.html", "the page").write("notes.html", "my notes");
    assert_eq!(folder.shell(r#"cp "$(command -v skirmish)" bin && ln -s bin/skirmish link"#).status, 0);
    let web = |arguments: &str| folder.shell(&format!("./link web {arguments}"));

    assert_eq!([web("").status, web("").status], [0, 0]);
    assert_eq!(folder.read("skirmish.html"), "the page");
    mentions(&web("notes.html").err, &["would be lost", "--force"]);
    assert_eq!(folder.read("notes.html"), "my notes");
    assert_eq!(web("notes.html --force --json").json()[0]["file"], "notes.html");
    assert_eq!(folder.read("notes.html"), "the page");
}
