//! Programs that are started by a command.

use crate::check::{assert_finds, hand_in, report};
use crate::support::Folder;

#[test]
#[ignore = "needs Python"]
fn an_ants_program_is_driven_by_lines() {
    let folder = Folder::new();
    hand_in(&folder, "sam", "ants.py", &[]);
    assert_finds(&report(&folder, &["sam", "--", "python3", "ants.py"]), &[]);

    hand_in(&folder, "kim", "ants.py", &[("hurt(self.ants + self.zombies", "hurt(self.zombies")]);
    let report = report(&folder, &["--", "python3", "kim/ants.py"]);
    assert_finds(&report, &["fail, citronella: The citronella ant's blast does not hurt the other ants."]);
}

#[test]
#[ignore = "needs Python"]
fn a_grid_program_is_run_for_each_grid() {
    let folder = Folder::new();
    hand_in(&folder, "sam", "grid.py", &[("units[at][1] <= 0", "units[at][1] < 0")]);
    let report = report(&folder, &["sam", "--", "python3", "-S", "grid.py"]);
    assert_finds(&report, &["fail, life: Orcs and dwarves stay alive with exactly 0 life."]);
    assert_eq!(folder.names("sam"), ["grid.py"]);
}
