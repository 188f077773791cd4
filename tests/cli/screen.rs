//! The prompt at 80 × 24: what a command was typed for stays in view.

use crate::cli::terminal::{START, Terminal};
use crate::support::{Folder, mentions};

#[test]
fn the_greeting_the_shop_and_the_coming_zombies_share_a_screen() {
    let screen = Terminal::small(&Folder::new(), "").ends_in(START);
    mentions(&screen, &["New here?", "✓ army", "S scientist", "I infected"]);
    assert!(screen.find("S scientist") < screen.find("I infected"), "{screen}");
}

#[test]
fn the_zombies_numbers_follow_every_recruit_and_the_battle_outlasts_the_shop() {
    let folder = Folder::new();
    let mut terminal = Terminal::small(&folder, "");
    terminal.ends_in(START);
    let screen = terminal.send(&"recruit carpenter\r".repeat(8)).ends_in(" 20 food>");
    mentions(
        &screen,
        &["Coming horde: scientist, standard, infected ×2.", "Zombies: scientist (life 5, attack 5)"],
    );
    terminal.send("done\r").ends_in("invasion · 20 food>");
    let screen = terminal.send("run\r").until(|screen| screen.contains("round 2/5 ·"));
    mentions(
        &screen,
        &["Fight 1: carpenter 10 → 5 vs scientist 5 → 0, +5 food", "survived", "Shop: ", "G giant"],
    );
    assert!(!screen.contains('✓'), "{screen}");
}

#[test]
fn help_fits_and_clear_wipes() {
    let folder = Folder::new();
    let mut terminal = Terminal::small(&folder, "");
    terminal.ends_in(START);
    mentions(&terminal.send("help\r").shows("help all"), &["food> help", "Buy ants", "transcript"]);
    terminal.send("clear\r").until(|screen| screen == START);
}

#[test]
fn done_with_no_ants_asks_first_but_only_when_typed() {
    let folder = Folder::new();
    folder.write("lose.skirmish", "done");
    let mut terminal = Terminal::small(&folder, "");
    terminal.ends_in(START);
    terminal.send("done; echo onward\r").shows("again, you lose");
    assert!(!terminal.ends_in(START).contains("\nonward"));
    terminal.send("done\r").ends_in("lost · 100 food>");
    terminal.send("new ants food 90; source lose.skirmish\r").ends_in("lost · 90 food>");
    assert_eq!(folder.state("done")["phase"], "lost");
}

#[test]
fn a_drills_next_question_waits_if_it_would_hide_the_marking() {
    let folder = Folder::new();
    let mut terminal = Terminal::small(&folder, "");
    terminal.ends_in(START);
    terminal.send("quiz simultaneous seed 1\r").ends_in("question 1/5>");
    mentions(&terminal.send("99\r").ends_in("question 2/5>"), &["Wrong", "Press Enter"]);
    terminal.send("answer 99\r").shows("Question 2 of 5");
    terminal
        .send("clear\r\r")
        .until(|screen| screen.starts_with("question 2/5>") && screen.contains("2 of 5"));
    terminal.send("recruit fire\r").ends_in("85 food>");
}

#[test]
fn a_battle_is_told_in_brief_and_its_marches_do_not_crowd_out_the_rest() {
    let folder = Folder::new();
    let mut terminal = Terminal::small(&folder, "");
    terminal.ends_in(START);
    terminal.send("new orcs seed 3; step\r").shows("turn 1 ·");
    mentions(&terminal.send("why\r").shows("a friend stands"), &["> why", "units march to an empty square"]);
    terminal.send("new orcs grid OD; dice 2\r").shows("turn 0 ·");
    mentions(
        &terminal.send("run\r").shows("over>"),
        &["Turn 5: 0 moves, 2 attacks, 1 orc lost", "The dwarves win"],
    );
}

#[test]
fn a_summary_says_whose_armor_broke_and_that_a_blast_came_after_its_numbers() {
    let folder = Folder::new();
    let mut terminal = Terminal::small(&folder, "");
    terminal.ends_in(START);
    terminal.send("new ants hordes GA; recruit thief, fire, weaver, citronella; done\r").shows("invasion ·");
    mentions(
        &terminal.send("run\r").shows("lost ·"),
        &["vs giant (second zombie's armor broken)", "(then a blast)"],
    );
}
