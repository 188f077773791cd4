//! The Java files that `--cases` writes.

use std::process::Command;

use super::{ANTS, Edits, GRID, check, edited, hand_in};
use crate::support::{Folder, mentions};

/// Compiles the cases beside this version of a program, in the folder `run`, and gives each one's exit status.
fn statuses(folder: &Folder, file: &str, edits: Edits, package: &str) -> Vec<i32> {
    let cases = folder.names("sam/cases");
    folder.write(&format!("run/{file}"), edited(file, edits));
    let tool = |name: &str| {
        let home =
            std::env::var_os("JAVA_HOME").map(|home| std::path::Path::new(&home).join("bin").join(name));
        let mut command = Command::new(home.unwrap_or(name.into()));
        command.current_dir(folder.path("run"));
        command
    };
    let paths = cases.iter().map(|case| format!("../sam/cases/{case}"));
    let javac = tool("javac").args(["-Xlint:all", "-Werror", "-d", ".", file]).args(paths).output().unwrap();
    assert!(javac.status.success(), "{javac:?}");
    let status = |case: &String| {
        let class = package.to_owned() + case.trim_end_matches(".java");
        tool("java").args(["-cp", ".", &class]).output().unwrap().status.code().unwrap()
    };
    cases.iter().map(status).collect()
}

#[test]
#[ignore = "needs a JDK"]
fn an_ants_case_passes_only_once_its_own_fault_is_mended() {
    let habits = [
        ("getHordeDesc", "describeHorde"),
        ("\" - Life: \" + one.life", "\" \" + one.life + \"/\" + one.kind.life"),
    ];
    let [thief, ninja, ending] = [
        ("zombie.kind.attack / 2", "(zombie.kind.attack + 1) / 2"),
        ("food -= Math.min(food, 5)", "System.exit(0)"),
        ("\"Your score is \" + food", "\"Your score is \" + (food + 1)"),
    ];
    let folder = Folder::new();
    hand_in(&folder, "sam", ANTS, &[&habits[..], &[thief, ninja, ending]].concat());
    folder
        .write("sam/cases/ThiefCase1.java", "class ThiefCase1 { public static void main(String[] mine) {} }");
    mentions(&check(&folder, &["sam", "--cases", "sam/cases"]).err, &["Wrote 3 cases"]);
    assert_eq!(
        folder.names("sam/cases"),
        ["EndingCase1.java", "NinjaCase1.java", "ThiefCase1.java", "ThiefCase2.java"]
    );
    std::fs::remove_file(folder.path("sam/cases/ThiefCase1.java")).unwrap();

    let with = |faults: Edits| statuses(&folder, ANTS, &[&habits[..], faults].concat(), "avz.");
    assert_eq!(with(&[thief, ninja]), [0, 1, 1]);
    // Another wrong answer is no better, even if the right number stands beside it.
    assert_eq!(with(&[("zombie.kind.attack / 2", "0"), ending]), [1, 0, 1]);
    assert_eq!(with(&[]), [0, 0, 0]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_grids_case_has_the_program_checked_and_keeps_its_file() {
    let (folder, fault) = (Folder::new(), ("unit.life <= 0", "unit.life < 0"));
    hand_in(&folder, "sam", GRID, &[fault]);
    check(&folder, &["sam", "--cases", "sam/cases"]);
    let own_grid = format!("O........D\n{}", "..........\n".repeat(9)).replace('.', " ");
    folder.write("run/data.txt", &own_grid);
    assert_eq!(statuses(&folder, GRID, &[fault], ""), [1]);
    assert_eq!(statuses(&folder, GRID, &[], ""), [0]);
    assert_eq!(folder.read("run/data.txt"), own_grid);
    assert!(!folder.path("run/data.txt.before-case").exists());
}
