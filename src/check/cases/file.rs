//! Writes the Java file for one finding.

use super::java::{array, in_ascii, literal};
use crate::check::report::leads::{DebugCase, Playback};
use crate::check::report::{Finding, Status};
use crate::check::run::java::CASE_HEADING;

/// How a grid's case has the program checked again. Dice and free text are too much for it to judge alone.
pub struct Recheck {
    /// This program, and its arguments but for the last.
    pub command: Vec<String>,
    pub hand_in: String,
}

/// `name` is that of the class and of its file.
pub fn text(name: &str, finding: &Finding, case: &DebugCase, recheck: &Recheck) -> String {
    let package = case.class.rsplit_once('.').map(|(package, _)| format!("package {package};\n"));
    let told = [
        ("Fault", &finding.text),
        ("Case", &finding.case),
        ("Yours", &finding.got),
        ("Ours", &finding.expected),
    ];
    let told =
        told.map(|(label, words)| format!("        {},\n", literal(&format!("{label}: {words}")))).concat();
    let (own, helpers) = match &case.playback {
        Playback::Ants { members } => (members.clone(), include_str!("ants.java.txt")),
        Playback::Grid { grid, files, lines } => {
            let rows: String = grid.lines().map(|row| format!("        {},\n", literal(row))).collect();
            // A difference from a ruling leaves its features met.
            let features = finding.features.iter().filter(|_| finding.status == Status::Fail);
            let constants = [
                format!("String[] GRID = {{\n{rows}    }}"),
                format!("String[] GRID_FILES = {}", array(files)),
                format!("String[] TYPED = {}", array(lines)),
                format!("String MAIN_CLASS = {}", literal(&case.class)),
                format!("String[] CHECK = {}", array(&recheck.command)),
                format!("String HAND_IN = {}", literal(&recheck.hand_in)),
                format!("String FAULT = {}", literal(&serde_json::json!(finding.text).to_string())),
                format!("String[] FEATURES = {}", array(features.map(usize::to_string))),
            ];
            let constants = constants.map(|constant| format!("    static final {constant};\n")).concat();
            (constants, include_str!("grid.java.txt"))
        }
    };
    // A checkout on Windows may have other line endings.
    let helpers = helpers.replace('\r', "");
    let (imports, helpers) = helpers.split_once("\n\n").expect("the helpers begin with their imports");
    in_ascii(&format!(
        "{CASE_HEADING}\n\
         // Put this file beside your own classes, and run it in a debugger. It exits with 0 when the fault is fixed.\n\
         {}\n{imports}\n\n\
         public class {name} {{\n    \
             static final String[] FINDING = {{\n{told}    }};\n\
         {own}\n{helpers}}}\n",
        package.unwrap_or_default()
    ))
}
