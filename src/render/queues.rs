//! The colony and the horde, face to face or one at a time.

use std::fmt::Display;

use super::Style::{self, Faint, Heading, Plain};
use super::words::{self, bar_halves, count, digits, grouped, roll_call};
use super::{Page, put, row, say};
use crate::game::ants::{Ant, Game, Horde, Phase, Rules, Zombie};

const BAR: usize = 10;
/// Rows of the picture that follows each fight, and of one that was asked for.
pub const GLANCE: usize = 5;
pub const LOOK: usize = 16;

/// The zombies on the field, or while recruiting those that are coming; and their number.
pub fn facing(game: &Game) -> (impl Iterator<Item = Zombie> + Clone, usize) {
    let coming = if game.phase() == Phase::Recruit { game.round_horde().len() } else { 0 };
    let zombies = game.round_horde().zombies(game.rules()).take(coming).chain(game.horde());
    (zombies, coming + game.horde().len())
}

pub fn face_to_face(page: &mut Page, game: &Game, most: usize) {
    let (mut ants, (mut zombies, zombie_count)) = (game.colony(), facing(game));
    let (ant_count, mut columns) = (ants.len(), Columns::new(game.rules()));
    // Long names leave no room for bars either.
    columns.has_bars = !page.is_narrow() && columns.name <= 14;
    let left = columns.ant_width();
    cell(page, Heading, "Colony", left + 4);
    page.text(Heading, horde_title(game));
    page.end_row();
    for place in 0..ant_count.max(zombie_count).clamp(1, most) {
        match ants.next() {
            Some(ant) => columns.ant(page, ant),
            None => cell(page, Plain, if place == 0 { "none" } else { "" }, left),
        }
        page.text(Plain, if place == 0 { " vs " } else { "    " });
        match zombies.next() {
            Some(zombie) => columns.zombie(page, zombie),
            None if place == 0 => put!(page, "none"),
            None => {}
        }
        page.end_row();
    }
    if ant_count.max(zombie_count) > most {
        row!(page, "  {:left$}    {}", Faint.of(more(ant_count, most)), Faint.of(more(zombie_count, most)));
    }
}

pub fn colony(page: &mut Page, game: &Game) {
    let columns = Columns::new(game.rules());
    say!(page, "{}: {}", Heading.of("Colony"), count(game.colony().len(), "ant"));
    list(page, game.colony(), game.colony().len(), |page, ant| columns.ant(page, ant));
}

pub fn horde(page: &mut Page, game: &Game) {
    let ((zombies, total), columns) = (facing(game), Columns::new(game.rules()));
    say!(page, "{}: {}", Heading.of(horde_title(game)), count(total, "zombie"));
    list(page, zombies, total, |page, zombie| {
        put!(page, "  ");
        columns.zombie(page, zombie);
    });
}

/// The horde of every round.
pub fn campaign(page: &mut Page, game: &Game) {
    for (round, horde) in (1..).zip(&game.campaign().hordes) {
        let is_past = round < game.round() || game.phase() == Phase::Won;
        let (style, note) = if is_past { (Faint, " (survived)") } else { (Style::Zombie, "") };
        say!(page, "  Round {round}: {}{note}", zombie_names(style, game.rules(), horde));
    }
}

pub fn zombie_names(style: Style, rules: &Rules, horde: &Horde) -> impl Display {
    roll_call(style, horde.zombies(rules).map(|zombie| rules[zombie.kind()].name.as_str()), horde.len())
}

pub fn colony_names(game: &Game) -> impl Display {
    let names = game.colony().map(|ant| game.rules()[ant.kind()].name.as_str());
    roll_call(Style::Ant, names, game.colony().len())
}

pub fn horde_names(game: &Game) -> impl Display {
    let (zombies, total) = facing(game);
    roll_call(Style::Zombie, zombies.map(|zombie| game.rules()[zombie.kind()].name.as_str()), total)
}

fn horde_title(game: &Game) -> &'static str {
    if game.phase() == Phase::Recruit { "Coming horde" } else { "Horde" }
}

fn list<T>(page: &mut Page, queue: impl Iterator<Item = T>, total: usize, row: impl Fn(&mut Page, T)) {
    for fighter in queue.take(LOOK) {
        row(page, fighter);
        page.end_row();
    }
    if total > LOOK {
        row!(page, "  {}", Faint.of(more(total, LOOK)));
    }
}

/// The first cell of a row.
fn cell(page: &mut Page, style: Style, text: &str, width: usize) {
    page.spaces(2);
    page.text(style, text);
    page.spaces(width.saturating_sub(words::columns(text)));
}

fn more(total: usize, shown: usize) -> String {
    if total > shown { format!("and {} more", grouped((total - shown) as u64)) } else { String::new() }
}

/// Widths that fit every kind of these rules, so that the picture keeps its shape from fight to fight.
struct Columns<'a> {
    rules: &'a Rules,
    name: usize,
    life: usize,
    has_bars: bool,
}

impl<'a> Columns<'a> {
    fn new(rules: &'a Rules) -> Self {
        let lives =
            rules.ants().map(|kind| rules[kind].life).chain(rules.zombies().map(|kind| rules[kind].life));
        let name = rules.ants().map(|kind| words::columns(&rules[kind].name)).fold(10, usize::max);
        Self { rules, name, life: digits(lives.max().unwrap_or(0)), has_bars: true }
    }

    fn ant_width(&self) -> usize {
        self.name + 2 * (self.life + 1) + if self.has_bars { BAR + 1 } else { 0 }
    }

    fn ant(&self, page: &mut Page, ant: Ant) {
        let row = &self.rules[ant.kind()];
        cell(page, Style::Ant, &row.name, self.name + 1);
        self.bar(page, Style::Ant, ant.life(), row.life);
        self.lives(page, ant.life(), row.life);
    }

    fn bar(&self, page: &mut Page, style: Style, life: u32, full: u32) {
        if self.has_bars {
            let (left, lost) = bar_halves(life.into(), full.into(), BAR);
            page.text(style, left);
            page.text(Faint, lost);
            page.spaces(1);
        }
    }

    fn lives(&self, page: &mut Page, life: u32, full: u32) {
        let [mut one, mut other] = [itoa::Buffer::new(); 2];
        let (life, full) = (one.format(life), other.format(full));
        page.spaces(self.life - life.len());
        [life, "/", full].into_iter().for_each(|part| page.text(Plain, part));
        page.spaces(self.life - full.len());
    }

    fn zombie(&self, page: &mut Page, zombie: Zombie) {
        let row = &self.rules[zombie.kind()];
        self.lives(page, zombie.life(), row.life);
        page.spaces(1);
        self.bar(page, Style::Zombie, zombie.life(), row.life);
        page.text(Style::Zombie, &row.name);
        if zombie.has_armor() {
            put!(page, " +{}", if self.has_bars { " armor" } else { "" });
        }
    }
}
