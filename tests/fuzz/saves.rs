//! Any text as a save. One that is accepted must be a game that can be told and undone.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut session = skirmish::Session::new();
    if session.restore(text).is_ok() {
        session.run("show; transcript").unwrap();
        let _ = session.run("why; back");
        while session.run("undo").is_ok() {}
        assert_eq!(session.events().len(), 1);
    }
});
