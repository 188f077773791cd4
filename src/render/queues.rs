//! The colony and the horde, face to face or one at a time.

use std::fmt::Display;

use super::Style::{self, Faint, Heading};
use super::words::{bar, count, grouped, life_cell, roll_call};
use super::{Page, put, row, say};
use crate::ants::{Ant, Game, Phase, Zombie};

const BAR: usize = 10;
/// Rows of the picture that follows each fight, and of one that was asked for.
pub const GLANCE: usize = 5;
pub const LOOK: usize = 16;

/// The zombies on the field, or while recruiting those that are coming; and their number.
pub fn facing(game: &Game) -> (impl Iterator<Item = Zombie> + Clone, usize) {
    let coming = if game.phase() == Phase::Recruit { game.round_horde().len() } else { 0 };
    (
        game.round_horde().zombies().take(coming).map(Zombie::from).chain(game.horde()),
        coming + game.horde().len(),
    )
}

pub fn face_to_face(page: &mut Page, game: &Game, most: usize) {
    let (mut ants, (mut zombies, zombie_count)) = (game.colony(), facing(game));
    let (ant_count, bars) = (ants.len(), !page.is_narrow());
    let left = "  citronella 20/20".len() + if bars { BAR + 1 } else { 0 };
    page.cell(Heading, "  Colony", left + " vs ".len());
    page.cell(Heading, horde_title(game), 0);
    page.end_line();
    for place in 0..ant_count.max(zombie_count).clamp(1, most) {
        match ants.next() {
            Some(ant) => ant_cell(page, ant, bars),
            None => page.cell(Style::Plain, if place == 0 { "  none" } else { "" }, left),
        }
        if place == 0 {
            put!(page, " vs ")
        } else {
            put!(page, "    ")
        }
        match zombies.next() {
            Some(zombie) => zombie_cell(page, zombie, bars),
            None if place == 0 => put!(page, "none"),
            None => {}
        }
        page.end_line();
    }
    if ant_count.max(zombie_count) > most {
        put!(page, "  ");
        page.cell(Faint, &more(ant_count, most), left + 2);
        row!(page, "{}", Faint.of(more(zombie_count, most)));
    }
}

pub fn colony(page: &mut Page, game: &Game) {
    say!(page, "{}: {}", Heading.of("Colony"), count(game.colony().len(), "ant"));
    column(page, game.colony(), game.colony().len(), |page, ant| ant_cell(page, ant, true));
}

pub fn horde(page: &mut Page, game: &Game) {
    let (zombies, total) = facing(game);
    say!(page, "{}: {}", Heading.of(horde_title(game)), count(total, "zombie"));
    column(page, zombies, total, |page, zombie| {
        put!(page, "  ");
        zombie_cell(page, zombie, true);
    });
}

pub fn colony_names(game: &Game) -> impl Display {
    roll_call(Style::Ant, game.colony().map(|ant| ant.kind().name()), game.colony().len())
}

pub fn horde_names(game: &Game) -> impl Display {
    let (zombies, total) = facing(game);
    roll_call(Style::Zombie, zombies.map(|zombie| zombie.kind().name()), total)
}

fn horde_title(game: &Game) -> &'static str {
    if game.phase() == Phase::Recruit { "Coming horde" } else { "Horde" }
}

fn column<T>(page: &mut Page, queue: impl Iterator<Item = T>, total: usize, cell: impl Fn(&mut Page, T)) {
    for fighter in queue.take(LOOK) {
        cell(page, fighter);
        page.end_line();
    }
    if total > LOOK {
        row!(page, "  {}", Faint.of(more(total, LOOK)));
    }
}

fn more(total: usize, shown: usize) -> String {
    if total > shown { format!("and {} more", grouped((total - shown) as u64)) } else { String::new() }
}

fn ant_cell(page: &mut Page, ant: Ant, with_bar: bool) {
    let (life, full) = (ant.life(), ant.kind().life());
    put!(page, "  ");
    page.cell(Style::Ant, ant.kind().name(), 11);
    if with_bar {
        bar(page, Style::Ant, life.into(), full.into(), BAR);
    }
    life_cell(page, life, full);
}

fn zombie_cell(page: &mut Page, zombie: Zombie, with_bar: bool) {
    let (life, full) = (zombie.life(), zombie.kind().life());
    life_cell(page, life, full);
    put!(page, " ");
    if with_bar {
        bar(page, Style::Zombie, life.into(), full.into(), BAR);
    }
    page.cell(Style::Zombie, zombie.kind().name(), 0);
    if zombie.has_armor() {
        put!(page, " +{}", if with_bar { " armor" } else { "" });
    }
}
