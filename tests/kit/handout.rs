//! The handout is the pack's.

use super::{ANTS, GRID, kit, kit_of};
use crate::support::{Folder, mentions};

#[test]
fn the_ants_handout_has_the_packs_kinds_and_no_others() {
    let folder = kit_of(ANTS);
    let (markdown, html) = (folder.read("term/student/handout.md"), folder.read("term/student/handout.html"));
    mentions(&markdown, &["| fire | 17 | 20 | 10 |", "11 extra food", "| witch | W | 24 | 12 | 20 |"]);
    mentions(&markdown, &["must survive 2 rounds", "`GW2` | 4 |", "`int getAntCost(String antType)`"]);
    mentions(&markdown, &["a voodoo or witch zombie kills", "so an armored zombie joins", "### Fight 1"]);
    assert!(!markdown.contains("bullet") && !markdown.contains("<svg"));
    mentions(&html, &["<h1>&lt;b&gt;Spring&lt;/b&gt; {{game}}</h1>", "href=\"#ant-fire\"", ">W</text>"]);
    assert!(!html.contains("<b>") && !html.contains("&lt;svg"));
}

#[test]
fn the_grid_handout_has_the_packs_sides() {
    let folder = kit_of(GRID);
    let markdown = folder.read("term/student/handout.md");
    mentions(&markdown, &["| goblin | G | 12 | 2 to 5 |", "If a goblin and a knight want", ") dies\n|"]);
    assert!(!markdown.contains(" orc") && !markdown.contains("dwar"), "{markdown}");
    assert!(folder.read("term/student/data.txt").starts_with("GGG       \n"));
}

#[test]
fn any_pack_gives_a_handout() {
    let one_ant = "game = 'ants'\nfood = 0\nhordes = 'S'\nants.thief.life = 250\nwithout = ['army', 'bullet', \
                   'carpenter', 'citronella', 'fire', 'leafcutter', 'pharaoh', 'sugar', 'weaver']";
    let at_peace = "game = 'orcs'\nceasefire = 1\norcs = {life = 250, damage = 1}\ndwarves = {life = 1}";
    for pack in [one_ant, at_peace] {
        mentions(&kit_of(pack).read("term/student/handout.md"), &["## A worked example", " 1\n\n"]);
    }
    let folder = Folder::new();
    kit(&folder, &["--game", "elves"]);
    mentions(&folder.read("term/student/handout.md"), &["10 turns in a row", "Elf (1/2)"]);
}
