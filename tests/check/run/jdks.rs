//! What must hold on every JDK. `.ci/java` runs these on the oldest and the newest too.

use std::process::Command;

use serde_json::Value;

use crate::check::{ANTS, GRID, assert_finds, check, command, edited, place_of, report};
use crate::support::{Folder, mentions};

/// The release of the JDK on the path.
fn release() -> u32 {
    let output = Command::new("javac").arg("-version").output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let version = text.trim().trim_start_matches("javac ").trim_start_matches("1.");
    version.split('.').next().unwrap().parse().unwrap()
}

/// The ants program, in words that Java 8 knows.
fn old_ants(edits: &[(&str, &str)]) -> String {
    let text = edited(ANTS, edits).replace("case THIEF -> { }", "case THIEF: break;");
    let line = |line: &str| match line.split_once(" -> ") {
        Some((case, action)) => format!("{case}: {action} break;\n"),
        None => format!("{line}\n"),
    };
    text.lines().map(line).collect()
}

#[test]
#[ignore = "needs a JDK"]
fn a_window_sound_and_the_console_need_no_display() {
    let folder = Folder::new();
    let enter = if release() >= 25 { "IO.readln()" } else { "System.console().readLine()" };
    let edits = [
        ("KEYBOARD.nextLine()", enter),
        ("private Battle() {}", "static Window window = new Window();"),
        ("append(at(row, column))", "append(window.put(row, column, at(row, column)))"),
        ("foe.life -= roll;", r#"foe.life -= roll; Window.play("hit.wav");"#),
    ];
    folder
        .write("sam/Battle.java", edited(GRID, &edits))
        .write("sam/Window.java", edited("Window.java", &[]));
    assert_finds(&report(&folder, &["sam"]), &[]);
}

#[test]
#[ignore = "needs a JDK"]
fn accents_data_files_and_the_markers_settings_change_nothing() {
    let folder = Folder::new();
    let reads = r#"public Game() throws IOException {
        new FileReader("src\\años.txt").close();
        new FileReader("notes/story.txt").close();
        getClass().getResourceAsStream("años.txt").close();
        if (!String.format("%.1f", 0.5).equals("0.5") || "é".getBytes().length != 2) food = 0;
    }"#;
    let game = old_ants(&[("package avz;", "package práctica;"), ("public Game() {}", reads)]);
    folder.write("sam/my game/src/Juego (2).java", game).write("sam/my game/src/años.txt", "Ada");
    folder.write("sam/my game/notes/story.txt", "Once");
    let mut check = command(&folder, &["--json", "sam"]);
    check.env("LC_ALL", "tr_TR.ISO-8859-9").env("JAVA_TOOL_OPTIONS", "-Xms512m -Duser.language=de");
    let report: Value = serde_json::from_slice(&check.output().unwrap().stdout).unwrap();
    assert_eq!(report["ok"], true, "{report}");
    assert_finds(&report, &[]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_crash_and_a_compile_error_name_the_students_own_file() {
    for (mistake, first_word) in [("round /= 0;", "healing"), ("round++", "compiling")] {
        let folder = Folder::new();
        folder.write("sam/Game-1.java", old_ants(&[("round++;", mistake)]));
        let finding = &report(&folder, &["sam"])["findings"][0];
        assert_eq!(finding["at"], place_of(ANTS, "round++;").replace("Game", "Game-1"));
        assert_eq!(finding["about"][0], first_word);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_newer_program_passes_or_the_jdk_is_called_too_old() {
    let compact = edited(
        GRID,
        &[("private Battle() {}", ""), ("public static void main(String[] arguments)", "void main()")],
    );
    let (imports, class) = compact.split_once("public class Battle {").unwrap();
    let compact = format!("{imports}{}", class.trim_end().trim_end_matches('}'));
    for (needs, file, text) in [
        (14, ANTS, edited(ANTS, &[])),
        (21, ANTS, old_ants(&[("ants.get(0)", "ants.getFirst()")])),
        (25, GRID, compact),
    ] {
        let folder = Folder::new();
        folder.write(&format!("sam/{file}"), text);
        if release() >= needs {
            assert_finds(&report(&folder, &["sam"]), &[]);
        } else {
            let ran = check(&folder, &["sam"]);
            assert_eq!(ran.status, 2, "{ran:?}");
            mentions(&ran.err, &[&format!("needs Java {needs} or later"), "this JDK is version"]);
        }
    }
}
