//! Reads attacks out of free text: two squares and a number, on one line or a few.

use regex_lite::Regex;

use crate::check::grid::board::{self, Board, Occupant, Offset};
use crate::check::pattern::pattern;
use crate::game::orcs::{Side, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    pub from: Square,
    pub to: Square,
    pub damage: i32,
    pub text: String,
}

/// How a program writes the squares of an attack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    /// The number of the top row.
    pub first: i8,
    pub column_first: bool,
    pub target_first: bool,
    /// Which of a line's other numbers is the damage, where its words mislead.
    pub damage_place: Option<usize>,
}

/// An attack in the program's own numbers.
pub struct WrittenAttack {
    pub squares: [Offset; 2],
    /// The number that the words point to.
    pub damage: i32,
    /// All the numbers that are not part of a square.
    pub numbers: Vec<i32>,
    pub text: String,
}

impl Attack {
    /// Just its two units, if the attacker is of this side.
    pub fn fight(&self, side: Side) -> Board {
        Board::from_iter([Occupant { side, at: self.from }, Occupant { side: side.enemy(), at: self.to }])
    }

    pub fn quoted(&self) -> String {
        format!("\"{:.200}\"", self.text)
    }
}

impl Notation {
    /// The notation in which this is an attack between the two units of a duel.
    pub fn fitting(written: &WrittenAttack, duel: Board) -> Option<Self> {
        let notations = [(0, false), (1, false), (0, true), (1, true)].map(|(first, column_first)| Self {
            first,
            column_first,
            ..Self::default()
        });
        let is_of_duel = |attack: Attack| Side::BOTH.into_iter().any(|side| attack.fight(side) == duel);
        notations.into_iter().find(|notation| notation.read(written).is_some_and(is_of_duel))
    }

    pub fn attacks(self, lines: &[String]) -> Vec<Attack> {
        written(lines).iter().filter_map(|written| self.read(written)).collect()
    }

    /// Whether this square's two numbers follow each other in the line.
    pub fn names(self, line: &str, at: Square) -> bool {
        let [row, column] = [at.row(), at.column()].map(|number| i32::from(number) + i32::from(self.first));
        let wanted = if self.column_first { [column, row] } else { [row, column] };
        numbers(line).windows(2).any(|pair| pair == wanted)
    }

    fn read(self, written: &WrittenAttack) -> Option<Attack> {
        let square = |[one, other]: Offset| {
            let [row, column] = if self.column_first { [other, one] } else { [one, other] };
            board::square([row - self.first, column - self.first])
        };
        let [one, other] = written.squares.map(square);
        let (from, to) = if self.target_first { (other?, one?) } else { (one?, other?) };
        let damage =
            *self.damage_place.and_then(|place| written.numbers.get(place)).unwrap_or(&written.damage);
        Some(Attack { from, to, damage, text: written.text.clone() })
    }
}

pub fn written(lines: &[String]) -> Vec<WrittenAttack> {
    const MOST_LINES: usize = 3;
    let (mut attacks, mut start) = (Vec::new(), 0);
    while start < lines.len() {
        let spans = if begins_attack(&lines[start]) { 1..=MOST_LINES } else { 1..=1 };
        let found = spans
            .filter_map(|length| lines.get(start..start + length))
            .find_map(|span| Some((span.len(), parse(span.join(" "))?)));
        start += found.as_ref().map_or(1, |&(length, _)| length);
        attacks.extend(found.map(|(_, attack)| attack));
    }
    attacks
}

/// Whether an attack of several lines can begin here. A line about a unit's life or death cannot.
fn begins_attack(line: &str) -> bool {
    let line = line.to_lowercase().replace("hit point", "");
    let has_any = |words: &[&str]| words.iter().any(|word| line.contains(word));
    line.contains(char::is_numeric)
        && has_any(&["attack", "hit", "strik", "inflict", "deal", "swing"])
        && !has_any(&["no attack", "not attack", "turn "])
}

fn parse(text: String) -> Option<WrittenAttack> {
    // Two squares and a damage take five digits. This spares most lines the slow patterns.
    if text.bytes().filter(u8::is_ascii_digit).count() < 5 {
        return None;
    }
    let mut rest = without_asides(&text);
    let mut squares = [[0; 2]; 2];
    for place in &mut squares {
        let found = square().captures(&rest)?;
        *place = [found[1].parse().ok()?, found[2].parse().ok()?];
        rest.replace_range(found.get(0)?.range(), "@");
    }
    Some(WrittenAttack { squares, damage: damage(&rest)?, numbers: numbers(&rest), text })
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(|character: char| !character.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

fn square() -> &'static Regex {
    pattern!(r"\b(\d\d?)(?: ?[/,:;x] ?|\] ?\[|,? (?:and )?(?:c|col|column|y) ?[:=]? ?| )(\d\d?)\b")
}

/// In lower case. A life such as `7/10` is no square, and the number of a turn is no damage.
fn without_asides(text: &str) -> String {
    let text = text.to_lowercase();
    if !["hp", "life", "health", "turn", "round", "point"].iter().any(|word| text.contains(word)) {
        return text;
    }
    let aside = pattern!(
        r"(?:hp|life|health|hit points|turn|round)[ :=(]*-?\d+(?:/\d+)?|\d+/\d+ ?(?:hp|life|health)"
    );
    aside.replace_all(&text, "#").into_owned()
}

/// The damage in a line that does not give both squares.
pub fn damage_alone(line: &str) -> Option<i32> {
    named_damage(&without_asides(line))
}

/// The number in a line from which the squares have been taken.
fn damage(rest: &str) -> Option<i32> {
    named_damage(rest).or_else(|| {
        let other_news =
            pattern!("mov|march|step|walk|advanc|destination|block|(?:killed|slain|eliminated) by");
        // A line with a third square is a list of units.
        let third_square = pattern!(r"[(\[]\d\d? ?[/,] ?\d\d?[)\]]");
        let is_attack = !other_news.is_match(rest) && !third_square.is_match(rest);
        pattern!(r"\d+").find(rest).filter(|_| is_attack)?.as_str().parse().ok()
    })
}

fn named_damage(rest: &str) -> Option<i32> {
    let places = [
        pattern!(r"((?:\B-)?\d+) (?:(?:hit ?)?points? of |hp of )?(?:damage|dmg)(?:$|[^:=])"),
        pattern!(
            r"(?:damage|dmg|for|did|deal\w*|inflict\w*|roll\w*|t[oa]\w*k\w*|los\w*)(?: of| an?)?[ :=(]*(-?\d+)"
        ),
        pattern!(r"((?:\B-)?\d+) (?:\w+ ){0,3}?(?:damage|dmg)"),
    ];
    places.into_iter().find_map(|place| place.captures(rest))?[1].parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<([Offset; 2], i32)> {
        let lines: Vec<String> = text.lines().map(str::to_owned).collect();
        written(&lines).into_iter().map(|attack| (attack.squares, attack.damage)).collect()
    }

    #[test]
    fn an_attack_is_read_however_it_is_worded() {
        for text in [
            "The orc on (2/5) wounds the dwarf on (3/10) by 4.",
            "O 2,5 did 4 to D 3,10, which has 11 left",
            "Turn 7: orc [2][5] (hp 7/10) hits dwarf [3][10] for 4",
            "Orc at row 2, column 5 hit the dwarf at row 3, column 10. Damage: 4",
            "(2/5) -> (3/10): 4 damage (11 left)",
            "4 points of damage from (2, 5) to (3, 10)",
            "Orc (2/5) is attacking for 4\nIts foe, with 15 HP at (3/10), now has 11",
            "ATTACK\nattacker: 2/5\ndefender: 3/10\ndamage: 4",
        ] {
            assert_eq!(read(text), [([[2, 5], [3, 10]], 4)], "{text}");
        }
    }

    #[test]
    fn moves_lives_and_deaths_are_no_attacks() {
        let text = "Turn 3: unit 2 moves from (1/1) to (2/2)\nOrc at (2/2) has 7 hit points\n\
                    Dwarf at (4/4) has 9 hit points\nOrc at (5/5) was killed by the dwarf at (6/6); 3 remain";
        assert_eq!(read(text), []);
    }
}
