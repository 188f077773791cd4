//! Learns which words mean each side's win by comparing the ends of battles, so that no words need be known.

use std::collections::HashSet;

use super::announcement::{quoting, side_called};
use crate::check::grid::board::Board;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::Run;
use crate::check::grid::program::printout::wording;
use crate::check::grid::violation::Violation;
use crate::check::pattern::pattern;
use crate::game::orcs::{Rules, Side};
use crate::teach::Rule;

/// What a program has printed after the last grid of its battles.
#[derive(Default)]
pub struct Closings {
    /// The wordings that come while a battle goes on.
    usual: HashSet<String>,
    /// By side.
    wins: [Option<Closing>; 2],
    draw: Option<Closing>,
    ceasefire: Option<Closing>,
}

/// The first battle with some outcome, and those of its last lines that every other such battle had too.
struct Closing {
    start: Board,
    turns: usize,
    lines: Vec<String>,
}

pub enum Doubt {
    Wrong(Box<Violation>),
    /// Why a person must read it.
    Unclear(String),
}

impl Closings {
    pub fn note(&mut self, run: &Run) {
        let earlier = &run.turns[..run.turns.len().saturating_sub(1)];
        self.usual.extend(earlier.iter().flat_map(|turn| &turn.lines).map(|line| wording(line)));
        let board = run.last_board();
        if !run.is_finished() || board.has_fighting() || run.turns.iter().any(|turn| turn.is_doubtful) {
            return;
        }
        let closing = match board.units().next() {
            None => &mut self.draw,
            Some(unit) if board.is_decided() => &mut self.wins[unit.side as usize],
            Some(_) => &mut self.ceasefire,
        };
        let first = || Closing { start: run.start, turns: run.turns.len(), lines: run.tail.clone() };
        closing.get_or_insert_with(first).lines.retain(|line| has(&run.tail, line));
    }

    pub fn doubt(&self, rules: &Rules) -> Option<Doubt> {
        Side::BOTH.into_iter().find_map(|side| {
            self.of_win(side, rules)
                .or_else(|| self.of_draw(side, rules))
                .or_else(|| self.of_ceasefire(side, rules))
        })
    }

    /// The lines that only this side's wins bring.
    fn words_of_win(&self, side: Side) -> Vec<&String> {
        let (Some(own), Some(other)) = (&self.wins[side as usize], &self.wins[side.enemy() as usize]) else {
            return Vec::new();
        };
        own.lines
            .iter()
            .filter(|line| !has(&other.lines, line) && !self.usual.contains(&wording(line)))
            .collect()
    }

    fn of_win(&self, winner: Side, rules: &Rules) -> Option<Doubt> {
        let (closing, words) = (self.wins[winner as usize].as_ref()?, self.words_of_win(winner));
        if let Some(line) = words.iter().find(|line| beaten_in(line, rules) == Some(winner)) {
            let expected = format!("only {} are left", rules[winner].plural);
            return Some(wrong(closing.violation(Fault::WrongWinner, line, &expected)));
        }
        let line = words.iter().find(|line| names(line, winner.enemy(), rules))?;
        let is_clear = words.iter().any(|line| names(line, winner, rules) || tells_of_defeat(line));
        (!is_clear).then(|| {
            let winners = &rules[winner].plural;
            Doubt::Unclear(format!(
                "when the {winners} win it says \"{line:.100}\", and we cannot tell if that is true"
            ))
        })
    }

    /// In a draw it is true that the other side is gone, so only words about the winner are wrong.
    fn of_draw(&self, winner: Side, rules: &Rules) -> Option<Doubt> {
        let draw = self.draw.as_ref()?;
        let lines = self.repeated(draw, winner);
        let is_count_of_none = |line: &str| pattern!(r"\b0\b").is_match(line);
        if let Some(line) = lines.iter().find(|line| names(line, winner, rules) && !is_count_of_none(line)) {
            let violation = draw.violation(Fault::DrawAsWin, line, "a draw, since nobody is left");
            return Some(wrong(violation.under(Rule::Draw)));
        }
        let line = lines.first()?;
        let names_a_side = |line: &&String| Side::BOTH.into_iter().any(|side| names(line, side, rules));
        (!lines.iter().any(names_a_side)).then(|| {
            Doubt::Unclear(format!(
                "it says \"{line:.100}\" after a draw, and also when the {} win",
                rules[winner].plural
            ))
        })
    }

    fn of_ceasefire(&self, winner: Side, rules: &Rules) -> Option<Doubt> {
        let ceasefire = self.ceasefire.as_ref()?;
        let line = *self.repeated(ceasefire, winner).first()?;
        let violation =
            ceasefire.violation(Fault::CeasefireAsWin, line, "a ceasefire, since both sides are still there");
        let violation = violation.under(Rule::Ceasefire);
        Some(wrong(if rules.ceasefire.is_some() { violation } else { violation.against_a_ruling() }))
    }

    /// The words of this side's win, if a battle that nobody won ends with them and with nothing else.
    fn repeated<'a>(&self, closing: &'a Closing, winner: Side) -> Vec<&'a String> {
        let Some(win) = &self.wins[winner as usize] else { return Vec::new() };
        let is_as_in_a_win = |line: &String| has(&win.lines, line) || self.usual.contains(&wording(line));
        if !closing.lines.iter().all(is_as_in_a_win) {
            return Vec::new();
        }
        let words: Vec<String> = self.words_of_win(winner).into_iter().cloned().collect();
        closing.lines.iter().filter(|line| has(&words, line)).collect()
    }
}

impl Closing {
    fn violation(&self, fault: Fault, line: &str, expected: &str) -> Violation {
        quoting(self.start, fault, line, expected).within(self.turns.max(1))
    }
}

fn wrong(violation: Violation) -> Doubt {
    Doubt::Wrong(Box::new(violation))
}

fn has(lines: &[String], line: &str) -> bool {
    lines.iter().any(|other| wording(other) == wording(line))
}

fn names(line: &str, side: Side, rules: &Rules) -> bool {
    line.split_whitespace().any(|word| side_called(word, rules) == Some(side))
}

fn tells_of_defeat(line: &str) -> bool {
    pattern!(
        r"(?i)\b(?:no|0|out|gone|over|los[est]|dead|die|fall|fell|fle[ed]|sl[ae][iwy]|beat|kill|rout|wipe|crush|defeat|destroy|perish|vanquish|eliminat|annihilat|extin|exterminat|conquer)"
    )
    .is_match(line)
}

/// As in "The orcs were crushed". A report of one death reads the same, so only the words of a win may come here.
fn beaten_in(line: &str, rules: &Rules) -> Option<Side> {
    let claim = pattern!(
        r"(?i)(\w+) (?:army )?(?:(?:have |has )?(?:lose|loses|lost|fallen)[.!]*$|(?:are|is|were|was|ha(?:ve|s) been) (?:all )?(?:dead|beaten|slain|crushed|defeated|destroyed|vanquished|eliminated|wiped))"
    );
    side_called(&claim.captures(line)?[1], rules)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes the last line after a win of the orcs, a win of the dwarves, and a draw.
    fn verdict(lines: [&str; 3]) -> String {
        let [orcs, dwarves, draw] = lines.map(|line| {
            Some(Closing { start: Board::default(), turns: 1, lines: vec!["Bye".into(), line.into()] })
        });
        match (Closings { wins: [orcs, dwarves], draw, ..Closings::default() }).doubt(Rules::classic()) {
            None => "right".into(),
            Some(Doubt::Unclear(_)) => "unclear".into(),
            Some(Doubt::Wrong(violation)) => violation.fault.to_string(),
        }
    }

    #[test]
    fn true_words_pass_whatever_they_are() {
        for lines in [
            ["Game over", "Game over", "Game over"],
            ["Evil reigns", "Good prevails", "Silence"],
            ["The dwarves are vanquished", "The orcs are vanquished", "The dwarves are vanquished"],
            ["Orcs left: 2", "Dwarves left: 1", "Orcs left: 0"],
            ["The orcs lost 2 units", "The dwarves crushed the orcs", "Nobody"],
        ] {
            assert_eq!(verdict(lines), "right", "{lines:?}");
        }
    }

    #[test]
    fn unusual_words_cannot_hide_a_wrong_ending() {
        assert_eq!(
            verdict(["Hail the orcs", "Hail the dwarves", "Hail the orcs"]),
            "says that one side has won, but it is a draw"
        );
        assert_eq!(
            verdict(["The orcs were crushed", "The dwarves were crushed", "-"]),
            "names the wrong winner"
        );
        assert_eq!(verdict(["Hail the dwarves", "Hail the orcs", "-"]), "unclear");
        assert_eq!(verdict(["Evil reigns", "Good prevails", "Good prevails"]), "unclear");
    }
}
