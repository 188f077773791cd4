//! Right grid programs, with habits that must cost them nothing.

use super::{ATTACK, ELVES};
use crate::check::{GRID, assert_finds, check, hand_in, place_of, plant, report};
use crate::support::{Folder, mentions};

const ENTER: &str = "KEYBOARD.nextLine();";
const MAIN: &str = "public static void main(String[] arguments) throws IOException {";
const FILE: &str = "new File(name)";
const ROW: &str = "System.out.println(line);";
const RULE: &str = r#"System.out.println(" - - - - - - - - - -");"#;
const ANY_EXCEPTION: (&str, &str) = ("throws IOException", "throws Exception");

plant! { GRID;
    a_console_sleeps_and_message_boxes_pass: [ANY_EXCEPTION, (ENTER, r#"System.console().readLine("%n");
        java.util.concurrent.TimeUnit.SECONDS.sleep(5); Thread.sleep(5000, 1);
        javax.swing.JOptionPane.showMessageDialog(null, "Go", "Battle", 1, null);"#)] => [];

    dialogs_for_the_file_and_the_pause_pass: [
        (ENTER, r#"if (javax.swing.JOptionPane.showConfirmDialog(null, "Go on?") != 0) return;"#),
        (r#"load("data.txt")"#, r#"load(javax.swing.JOptionPane.showInputDialog("File?"))"#),
    ] => [];

    a_game_in_a_second_thread_passes_beside_endless_music: [(MAIN, "public static void main(String[] arguments) {
        new Thread(() -> { try { play(); } catch (IOException e) { throw new Error(e); } }).start();
        new Thread() { public void run() { try { for (;;) sleep(900); } catch (InterruptedException e) {} } }.start();
        } static void play() throws IOException {")] => [];

    a_wait_for_a_window_to_close_is_no_hang_of_the_students: [(r#"load("data.txt");"#,
        "javax.swing.JFrame help = new javax.swing.JFrame(); help.setVisible(true); while (help.isVisible()) {}")]
        => ["? turns", "? All other features"];

    a_windows_path_passes: [(FILE, r#"new java.io.FileReader(System.getProperty("user.dir") + "\\src\\" + name)"#)] => [];

    a_resource_passes: [(FILE, r#"Battle.class.getResourceAsStream("/grids/" + name)"#)] => [];

    numbers_round_an_unusual_grid_pass: [
        ("void show() {", r#"void show() { System.out.println("   0 1 2 3 4 5 6 7 8 9");"#),
        (ROW, r#"System.out.println(row + " #" + line.toString().replace(' ', '~').replace('|', ' ') + '#' + row);"#),
        (RULE, ""),
    ] => [];

    a_grid_printed_like_its_file_passes: [(ROW, r#"System.out.println(line.toString().replace("|", ""));"#), (RULE, "")] => [];

    a_grid_before_and_after_each_turn_and_each_death_passes: [
        ("            turn();", "show(); turn();"),
        (r#"System.out.println(unit + " dies.");"#, r#"{ System.out.println(unit + " dies."); show(); }"#),
    ] => [];

    a_death_may_name_only_the_killer: [(r#"unit + " dies.""#,
        r#"(unit.side == 'O' ? "A dwarf" : "An orc") + " has killed its enemy.""#)] => [];

    a_ceasefire_may_be_called_a_draw_too: [ELVES, &[("Cease fire.", "Cease fire: a draw.")]].concat() => [];

    attack_lines_without_squares_still_show_life: [
        (ATTACK, r#"unit.side + " hits " + foe.side + " for " + roll"#),
        ("? 10 : 15", "? 13 : 15"),
    ] => ["fail, life: Orcs have", "? The target of each attack"];
}

#[test]
#[ignore = "needs a JDK"]
fn a_file_in_a_layout_of_the_students_own_passes() {
    let folder = Folder::new();
    folder.write("sam/data.txt", format!("O,.,.,.,.,.,.,.,.,D\n{}", ".,.,.,.,.,.,.,.,.,.\n".repeat(9)));
    hand_in(
        &folder,
        "sam",
        GRID,
        &[("line.charAt(column)", r#"line.replace('.', ' ').split(",")[column].charAt(0)"#)],
    );
    assert_finds(&report(&folder, &["sam"]), &[]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_program_that_cannot_be_played_gets_the_true_reason() {
    let button = "show(); new javax.swing.JButton().addActionListener(event -> turn()); if (true) return;";
    let caught = "try { load(null); } catch (Exception e) { e.printStackTrace(); return; }";
    let crash = format!("crashes at {}", place_of(GRID, FILE));
    for (edit, status, words) in [
        (("        show();\n        while", &*format!("{button} while")), 2, "waits for a click"),
        ((ROW, r#"System.out.println("Row " + row);"#), 2, "no grid that we can read"),
        (("line.charAt(column)", r#""O  D  O  D".charAt(column)"#), 2, "does not show the grid"),
        ((r#"load("data.txt");"#, caught), 1, &crash),
    ] {
        let folder = Folder::new();
        hand_in(&folder, "sam", GRID, &[edit]);
        let ran = check(&folder, &["sam"]);
        assert_eq!(ran.status, status, "{ran:?}");
        mentions(&(ran.out + &ran.err), &[words]);
    }
}
