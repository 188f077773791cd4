//! Any bytes as a file: the decoding, and the horde, grid, pack and lesson readers.
#![no_main]

use std::sync::LazyLock;

use tempfile::NamedTempFile;

static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(FILE.path(), bytes).unwrap();
    for verb in ["load", "tutorial"] {
        let mut session = skirmish::Session::new();
        match session.run(&format!("{verb} \"{}\"", FILE.path().display())) {
            Ok(_) => drop(session.run("show; transcript").unwrap()),
            Err(error) => assert!(error.place().is_some()),
        }
    }
});
