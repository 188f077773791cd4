//! Any text as commands, in a session that touches nothing. Whatever game results must survive a save.
#![no_main]

use skirmish::Session;

/// These take as long as they are told to, or much longer than a fuzzer can spare.
const LEFT_OUT: [&str; 7] = ["solve", "autoplay", "best", "hint", "review", "odds", "puzzle"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let letters = text.to_lowercase().replace(|mark: char| !mark.is_ascii_alphabetic(), "");
    if LEFT_OUT.iter().any(|word| letters.contains(word)) {
        return;
    }
    let (mut session, mut copy) = (Session::isolated(), Session::isolated());
    for line in text.lines() {
        let before = session.state().clone();
        match session.run(line) {
            Ok(replies) => assert!(replies.iter().all(|reply| !reply.text().contains('\x1b'))),
            Err(error) => {
                assert!(error.place().is_some());
                assert!(
                    line.contains([';', '\r']) || letters.contains("source") || *session.state() == before
                );
            }
        }
    }
    copy.restore(&session.save().unwrap()).unwrap();
    assert_eq!(copy.state(), session.state());
});
