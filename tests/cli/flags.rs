//! The flags that print some text and do no more.

use crate::support::{Folder, mentions};

#[test]
fn the_color_flag_reaches_the_help_from_either_side() {
    for (line, is_colored) in [
        ("skirmish --help", false),
        ("skirmish --color always --help", true),
        ("skirmish -h --color=always", true),
        ("skirmish --color always --help --color never", false),
        ("skirmish --help -- --color=always", false),
        ("CLICOLOR_FORCE=1 skirmish --help", true),
        ("CLICOLOR_FORCE=1 skirmish --color never --help", false),
        ("skirmish --color always --completions bash", false),
    ] {
        let ran = Folder::new().shell(line);
        assert_eq!((ran.status, ran.out.contains('\x1b')), (0, is_colored), "{line}");
    }
}

#[test]
fn text_that_cannot_be_written_is_a_failure() {
    for flags in ["--help", "--version", "--completions bash"] {
        let ran = Folder::new().shell(&format!("ulimit -f 0; skirmish {flags} > out.txt"));
        assert_eq!(ran.status, 1, "{flags}");
        mentions(&ran.err, &["cannot write the output: file too large"]);
    }
}

#[test]
fn a_command_in_the_place_of_a_file_gets_the_way_to_run_it() {
    mentions(&Folder::new().run(&["solve"], "").err, &["`skirmish -e solve`"]);
}
