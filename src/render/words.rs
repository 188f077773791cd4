//! The games' nouns and numbers, styled.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use super::Style;
use crate::game::ants::{self, AntKind, ZombieKind};
use crate::game::orcs::{self, Side};

/// Unlike `{:width$}`, it counts the columns of a screen. A pack's names may be in any script.
pub fn padded(style: Style, name: &str, width: usize) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{}{:gap$}", style.of(name), "", gap = width.saturating_sub(columns(name)))
    })
}

pub fn columns(name: &str) -> usize {
    if name.is_ascii() { name.len() } else { name.width() }
}

pub fn ant(rules: &ants::Rules, kind: AntKind) -> impl Display {
    fighter(Style::Ant, &rules[kind].name, " ant")
}

pub fn zombie(rules: &ants::Rules, kind: ZombieKind) -> impl Display {
    fighter(Style::Zombie, &rules[kind].name, " zombie")
}

fn fighter(style: Style, name: &str, noun: &str) -> impl Display {
    style.of(fmt::from_fn(|f| f.write_str(name).and_then(|()| f.write_str(noun))))
}

/// `a` or `an`, as far as spelling tells.
pub fn article(name: &str) -> &'static str {
    if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }
}

pub fn food(amount: u32) -> impl Display {
    Style::Food.of(grouped(amount))
}

pub fn side_style(side: Side) -> Style {
    match side {
        Side::Orc => Style::Orc,
        Side::Dwarf => Style::Dwarf,
    }
}

pub fn unit(rules: &orcs::Rules, side: Side) -> impl Display {
    side_style(side).of(&rules[side].name)
}

/// `1 orc`, `2 dwarves`.
pub fn units(rules: &orcs::Rules, count: usize, side: Side) -> impl Display {
    let noun = if count == 1 { &rules[side].name } else { &rules[side].plural };
    side_style(side).of(fmt::from_fn(move |f| write!(f, "{count} {noun}")))
}

/// `1 ant`, `10,000 ants`.
pub fn count(number: impl TryInto<u64>, noun: impl Display) -> impl Display {
    let number = number.try_into().unwrap_or(u64::MAX);
    fmt::from_fn(move |f| write!(f, "{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" }))
}

/// `1,234`. A fight is mostly small numbers, which `itoa` writes in half the time of `write!`.
pub fn grouped(number: impl Into<u64>) -> impl Display {
    fn write(f: &mut fmt::Formatter, number: u64) -> fmt::Result {
        if number < 1000 {
            return f.write_str(itoa::Buffer::new().format(number));
        }
        write(f, number / 1000)?;
        write!(f, ",{:03}", number % 1000)
    }
    let number = number.into();
    fmt::from_fn(move |f| write(f, number))
}

/// `1 to 6`, or `3`.
pub fn range<T: Display + PartialEq>(least: T, most: T) -> String {
    if least == most { most.to_string() } else { format!("{least} to {most}") }
}

/// The items with commas between them.
pub fn listed<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        let comma = |index| if index > 0 { ", " } else { "" };
        items.clone().enumerate().try_for_each(|(index, item)| write!(f, "{}{item}", comma(index)))
    })
}

/// Each item where it first stands.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().fold(Vec::new(), |mut kept, item| {
        if !kept.contains(&item) {
            kept.push(item);
        }
        kept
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
pub fn roll_call<'a>(
    style: Style,
    names: impl Iterator<Item = &'a str> + Clone,
    total: usize,
) -> impl Display {
    const NAMED: usize = 24;
    fmt::from_fn(move |f| {
        let groups = runs(names.clone().take(NAMED)).map(|(count, name)| {
            // The name is a span of its own, which the web page can make a link of.
            fmt::from_fn(move |f| match count {
                1 => style.of(name).fmt(f),
                _ => write!(f, "{}{}", style.of(name), style.of(format_args!(" ×{count}"))),
            })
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
pub fn bar(style: Style, part: u64, whole: u64, cells: usize) -> impl Display {
    let (full, empty) = bar_halves(part, whole, cells);
    fmt::from_fn(move |f| write!(f, "{}{}", style.of(full), Style::Faint.of(empty)))
}

pub fn bar_halves(part: u64, whole: u64, cells: usize) -> (&'static str, &'static str) {
    const FULL: &str = "■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■";
    const EMPTY: &str = "········································";
    let rounded = (part * cells as u64 + whole / 2) / whole.max(1);
    let filled = (rounded as usize).clamp(usize::from(part > 0), cells - usize::from(part < whole));
    (&FULL[..filled * '■'.len_utf8()], &EMPTY[..(cells - filled) * '·'.len_utf8()])
}

/// The columns that lives up to this one need.
pub fn digits(longest_life: u32) -> usize {
    if longest_life < 100 { 2 } else { 3 }
}

/// `10 damage (15 → 5)`.
pub fn wound(damage: u32, before: u32, life: u32) -> impl Display {
    let [damage, before, life] = [damage, before, life].map(grouped);
    fmt::from_fn(move |f| write!(f, "{} damage ({before} → {life})", Style::Damage.of(&damage)))
}
