//! Any text as commands. Whatever game results must survive a save.
#![no_main]

use skirmish::Session;

/// These reach outside the session, or take as long as they are told to.
const LEFT_OUT: [&str; 11] =
    ["save", "transcript", "watch", "source", "load", "from", "tutorial", "solve", "hint", "review", "odds"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let letters = text.to_lowercase().replace(|mark: char| !mark.is_ascii_alphabetic(), "");
    if LEFT_OUT.iter().any(|word| letters.contains(word)) {
        return;
    }
    let (mut session, mut copy) = (Session::new(), Session::new());
    for line in text.lines() {
        match session.run(line) {
            Ok(replies) => assert!(replies.iter().all(|reply| !reply.text().contains('\x1b'))),
            Err(error) => assert!(error.place().is_some_and(|place| place.column() > 0)),
        }
    }
    copy.restore(&session.save().unwrap()).unwrap();
    assert_eq!(copy.state(), session.state());
});
