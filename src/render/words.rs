//! The games' nouns and numbers, styled.

use std::fmt::{self, Display};

use super::{Literal, Page, Style, put};
use crate::ants::{AntKind, ZombieKind};
use crate::orcs::Side;

pub fn ant(kind: AntKind) -> impl Display {
    Style::Ant.of(fmt::from_fn(move |f| f.write_str(kind.name()).and(f.write_str(" ant"))))
}

pub fn zombie(kind: ZombieKind) -> impl Display {
    Style::Zombie.of(fmt::from_fn(move |f| f.write_str(kind.name()).and(f.write_str(" zombie"))))
}

pub fn food(amount: u32) -> impl Display {
    Style::Food.of(grouped(amount.into()))
}

/// A command within a sentence. It may be users' text.
pub fn quoted(command: &str) -> impl Display {
    Style::Command.of(fmt::from_fn(move |f| write!(f, "`{}`", Literal(command))))
}

pub fn side_style(side: Side) -> Style {
    match side {
        Side::Orc => Style::Orc,
        Side::Dwarf => Style::Dwarf,
    }
}

pub fn unit(side: Side) -> impl Display {
    side_style(side).of(side.name())
}

/// `1 orc`, `2 dwarves`.
pub fn units(count: usize, side: Side) -> impl Display {
    let noun = if count == 1 { side.name() } else { side.plural() };
    side_style(side).of(fmt::from_fn(move |f| write!(f, "{count} {noun}")))
}

/// `1 ant`, `10,000 ants`.
pub fn count(number: impl TryInto<u64>, noun: impl Display) -> impl Display {
    let number = number.try_into().unwrap_or(u64::MAX);
    fmt::from_fn(move |f| write!(f, "{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" }))
}

pub fn grouped(number: u64) -> impl Display {
    fn write(f: &mut fmt::Formatter, number: u64) -> fmt::Result {
        if number < 1000 {
            f.write_str(itoa::Buffer::new().format(number))
        } else {
            write(f, number / 1000).and(write!(f, ",{:03}", number % 1000))
        }
    }
    fmt::from_fn(move |f| write(f, number))
}

/// The items with commas between them.
pub fn listed<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        let comma = |index| if index > 0 { ", " } else { "" };
        items.clone().enumerate().try_for_each(|(index, item)| write!(f, "{}{item}", comma(index)))
    })
}

/// Each run of equal items, with its length.
pub fn runs<T: PartialEq + Clone>(
    items: impl Iterator<Item = T> + Clone,
) -> impl Iterator<Item = (usize, T)> + Clone {
    let mut items = items.peekable();
    std::iter::from_fn(move || {
        let first = items.next()?;
        Some((1 + std::iter::from_fn(|| items.next_if_eq(&first)).count(), first))
    })
}

/// The head of a queue in a few words: `fire, bullet ×2 and 40 more`.
pub fn roll_call(
    style: Style,
    names: impl Iterator<Item = &'static str> + Clone,
    total: usize,
) -> impl Display {
    const NAMED: usize = 24;
    fmt::from_fn(move |f| {
        let groups = runs(names.clone().take(NAMED)).map(|(count, name)| {
            style.of(fmt::from_fn(
                move |f| if count > 1 { write!(f, "{name} ×{count}") } else { f.write_str(name) },
            ))
        });
        match total {
            0 => f.write_str("none"),
            1..=NAMED => listed(groups).fmt(f),
            _ => write!(f, "{} and {} more", listed(groups), grouped((total - NAMED) as u64)),
        }
    })
}

/// A bar that is never empty for a share above 0, and never full for one below 1. Full blocks would
/// run into the bars above and below.
pub fn bar(page: &mut Page, style: Style, part: u64, whole: u64, cells: usize) {
    const FULL: &str = "■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■";
    const EMPTY: &str = "········································";
    let rounded = (part * cells as u64 + whole / 2) / whole.max(1);
    let filled = (rounded as usize).clamp(usize::from(part > 0), cells - usize::from(part < whole));
    page.cell(style, &FULL[..filled * '■'.len_utf8()], 0);
    page.cell(Style::Faint, &EMPTY[..(cells - filled) * '·'.len_utf8()], 0);
    put!(page, " ");
}

/// ` 5/20`. Through `format!`, these padded numbers would take a tenth of a piped game's time.
pub fn life_cell(page: &mut Page, life: u32, full: u32) {
    let mut digits = itoa::Buffer::new();
    if life < 10 {
        put!(page, " ");
    }
    page.cell(Style::Plain, digits.format(life), 0);
    put!(page, "/");
    page.cell(Style::Plain, digits.format(full), 2);
}
