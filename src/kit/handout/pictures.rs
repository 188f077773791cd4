//! The handout's pictures, made of the viewer's figures. Each is HTML on one line, as Markdown needs.

use crate::game::ants::{AntKind, Rules, ZombieKind};
use crate::game::orcs::{self, Battle, SIZE, Side};
use crate::viewer::FIGURES;

/// The side of a figure's box, and so of a square of the grid.
const BOX: u32 = 120;

/// The HTML handout has pictures, and the Markdown one has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pictures {
    Drawn,
    LeftOut,
}

impl Pictures {
    pub fn ant(self, rules: &Rules, kind: AntKind) -> String {
        let name = &rules[kind].name;
        self.portrait(&figure("ant", name, &name.chars().take(1).collect::<String>().to_uppercase()))
    }

    pub fn zombie(self, rules: &Rules, kind: ZombieKind) -> String {
        self.portrait(&figure("zombie", &rules[kind].name, &rules[kind].letter.to_string()))
    }

    pub fn unit(self, rules: &orcs::Rules, side: Side) -> String {
        self.portrait(&warrior(rules, side))
    }

    /// The view box has a margin, since gigantic zombies are larger than the rest.
    fn portrait(self, figure: &str) -> String {
        self.drawn(format!(
            r#"<svg class="portrait" viewBox="-15 -30 150 150" aria-hidden="true">{figure}</svg> "#
        ))
    }

    /// Two queues face to face. Each is given from its front, as portraits with their captions.
    pub fn queues(self, left: Vec<(String, String)>, right: Vec<(String, String)>) -> String {
        let one = |(portrait, caption): &(String, String)| format!("<div>{portrait}{caption}</div>");
        let left: String = left.iter().rev().map(one).collect();
        let right: String = right.iter().map(one).collect();
        self.drawn(format!(r#"<figure class="queues">{left}<div class="between"></div>{right}</figure>"#))
    }

    /// The grid, with the numbers of its rows and columns.
    pub fn board(self, battle: &Battle) -> String {
        let (size, mut parts) = (u32::from(SIZE), Vec::new());
        for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
            let (x, y, shade) =
                (column * BOX, row * BOX, if (row + column) % 2 == 0 { "light" } else { "dark" });
            parts.push(format!(r#"<rect class="{shade}" x="{x}" y="{y}" width="{BOX}" height="{BOX}"/>"#));
        }
        for (number, middle) in (0..size).map(|number| (number, number * BOX + BOX / 2)) {
            parts.push(format!(r#"<text class="number" x="{middle}" y="-20">{number}</text>"#));
            parts.push(format!(r#"<text class="number" x="-40" y="{middle}" dy="20">{number}</text>"#));
        }
        for unit in battle.units() {
            let [x, y] = [unit.at.column(), unit.at.row()].map(|place| u32::from(place) * BOX);
            let figure = warrior(battle.rules(), unit.kind);
            parts.push(format!(r#"<g transform="translate({x} {y})">{figure}</g>"#));
        }
        let side = (size + 1) * BOX;
        self.drawn(format!(
            r#"<div><svg class="board" viewBox="-90 -90 {side} {side}" role="img" aria-label="The grid">{}</svg></div>"#,
            parts.concat()
        ))
    }

    /// Keeps this Markdown on one page, with its picture.
    pub fn together(self, markdown: String) -> String {
        if self == Self::Drawn { format!("<section>\n\n{markdown}\n\n</section>") } else { markdown }
    }

    fn drawn(self, html: String) -> String {
        if self == Self::Drawn { html } else { String::new() }
    }
}

fn warrior(rules: &orcs::Rules, side: Side) -> String {
    let rank = if side == Side::Orc { "first" } else { "second" };
    format!(
        r#"<g class="{rank}">{}</g>"#,
        figure("warrior", &rules[side].name, &rules[side].letter.to_string())
    )
}

/// As `viewer/script/portrait.js` draws it. A name has only letters, digits, `-` and `_`.
fn figure(family: &str, name: &str, letter: &str) -> String {
    if FIGURES.iter().any(|figures| figures.contains(&format!(r#"id="{family}-{name}""#))) {
        return format!(r##"<use class="figure" href="#{family}-{name}"/>"##);
    }
    let (x, y) = match family {
        "ant" => (27, 90),
        "zombie" => (66, 88),
        _ => (60, 96),
    };
    let hue = name.chars().fold(0, |sum, letter| (sum + u32::from(letter) * 137) % 360);
    let plain = format!(r##"<use class="figure" href="#{family}.plain" color="oklch(70% 0.15 {hue})"/>"##);
    format!(r#"{plain}<text class="letter {family}-letter" x="{x}" y="{y}">{letter}</text>"#)
}
