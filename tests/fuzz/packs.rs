//! Any text as a pack. One that is accepted must play, teach, and come back whole from its own text.
#![no_main]

use std::sync::LazyLock;

use skirmish::Session;
use tempfile::NamedTempFile;

static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::with_suffix(".toml").unwrap());

fn load(pack: &str) -> Option<Session> {
    std::fs::write(FILE.path(), pack).unwrap();
    let mut session = Session::new();
    session.run(&format!("load \"{}\"", FILE.path().display())).ok().map(|_| session)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(mut session) = load(text) else { return };
    let shown = session.run("show pack").unwrap()[0].text();
    assert_eq!(load(&shown).unwrap().run("show pack").unwrap()[0].text(), shown);
    for command in [
        "rules",
        "recruit fire",
        "recruit thief",
        "recruit citronella",
        "done",
        "quiz",
        "step 30",
        "why",
        "show",
    ] {
        let _ = session.run(command);
    }
    let mut copy = Session::isolated();
    copy.restore(&session.save().unwrap()).unwrap();
    assert_eq!(copy.state(), session.state());
});
