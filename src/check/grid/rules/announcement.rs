//! Whether the words with which a program ends a battle are true. It need not say any.

use crate::check::grid::aspect::Aspect::Ending;
use crate::check::grid::board::Board;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{Run, Turn, printout};
use crate::check::grid::violation::Violation;
use crate::check::pattern::pattern;
use crate::game::orcs::{Rules, Side};
use crate::teach::Rule;

/// After the turn that left one side or none.
pub fn of_decision(run: &Run, last: &Turn, rules: &Rules) -> Option<Violation> {
    let lines: Vec<&String> =
        run.turns[last.number - 1..].iter().flat_map(|turn| &turn.lines).chain(&run.tail).collect();
    let expected = format!("the units that are left: {}", last.after.unit_list(rules));
    let violation = |fault, line| Some(quoting(run.start, fault, line, &expected));
    if let Some(line) = false_claim(&lines, |side| last.after.count(side) == 0, rules) {
        return violation(Fault::WrongWinner, line);
    }
    let left = last.after.units().next().filter(|_| last.after.is_decided())?.side;
    if let Some(line) = run.tail.iter().find(|line| loser_in(line, rules) == Some(left)) {
        return violation(Fault::WrongWinner, line);
    }
    let is_named = |line: &String| line.split_whitespace().any(|word| side_called(word, rules) == Some(left));
    let draw = run.tail.iter().find(|line| says_draw(line))?;
    violation(Fault::WinAsDraw, draw).filter(|_| !run.tail.iter().any(is_named))
}

/// Where the last turn's grid is not shown. A unit kills one enemy at most, so the larger side is still there.
pub fn of_hidden_decision(run: &Run, rules: &Rules) -> Option<Violation> {
    let board = run.last_board();
    let cannot_win = |side: Side| board.count(side.enemy()) > board.count(side);
    let line = false_claim(&Vec::from_iter(&run.tail), cannot_win, rules)?;
    let expected =
        format!("the other side wins. Before the last turn, the units were: {}", board.unit_list(rules));
    (run.is_finished() && board.has_fighting())
        .then(|| quoting(run.start, Fault::WrongWinner, line, &expected))
}

/// Of a battle in which the armies never met. Only some rules have a ceasefire; in the others it is our ruling.
pub fn of_ceasefire(run: &Run, rules: &Rules) -> Option<Violation> {
    let (last, earlier) = run.turns.split_last().filter(|_| run.is_finished())?;
    let usual = || earlier.iter().flat_map(|turn| &turn.lines);
    // The first turn's lines begin with the greeting.
    let closing = last.lines.iter().filter(|_| !earlier.is_empty()).chain(&run.tail);
    let lines: Vec<&String> = closing.filter(|&line| printout::unusual([line], usual()).is_some()).collect();
    let of_ceasefire = pattern!("(?i)cease|truce|armistice|peace|stalemate|stand.?(?:off|still)|deadlock");
    if lines.iter().any(|line| of_ceasefire.is_match(line)) {
        return None;
    }
    let (fault, line) = match lines.iter().find(|line| winner_in(line, rules).is_some()) {
        Some(line) => (Fault::CeasefireAsWin, line),
        None => (Fault::CeasefireAsDraw, lines.iter().find(|line| says_draw(line))?),
    };
    let violation = quoting(run.start, fault, line, "a ceasefire, since both sides are still there")
        .under(Rule::Ceasefire)
        .within(run.turns.len());
    Some(if rules.ceasefire.is_some() { violation } else { violation.against_a_ruling() })
}

pub(super) fn quoting(case: Board, fault: Fault, line: &str, expected: &str) -> Violation {
    Violation::new(&[Ending], case, fault).compared(format!("\"{line:.200}\""), expected)
}

/// A line that names a side which cannot have won, unless another names the true winner.
fn false_claim<'a>(
    lines: &[&'a String],
    cannot_win: impl Fn(Side) -> bool,
    rules: &Rules,
) -> Option<&'a str> {
    let claims: Vec<_> =
        lines.iter().filter_map(|line| Some((winner_in(line, rules)?, line.as_str()))).collect();
    claims.first().filter(|_| claims.iter().all(|&(side, _)| cannot_win(side))).map(|&(_, line)| line)
}

fn says_draw(line: &str) -> bool {
    pattern!(r"(?i)\b(?:draw|drawn|tie|tied)\b").is_match(line) && !is_hedged(line)
}

fn is_hedged(line: &str) -> bool {
    pattern!(r"(?i)\b(?:if|or|until|when|neither|nor|next time|not an?)\b").is_match(line)
}

fn winner_in(line: &str, rules: &Rules) -> Option<Side> {
    let before = pattern!(
        r"(?i)(\w+) (?:army |side )?(?:have |has |are |is )?(?:the )?(?:wins?|won|winners?|victory|victorious)\b"
    );
    let after = pattern!(
        r"(?i)(?:winners?|victory|congratulations|well done)(?: is| are| for| goes| belongs| to|[:,])* +(?:the )?(\w+)(.*)"
    );
    let has_lost = pattern!(
        r"(?i)^ (?:army )?(?:is|was|are|were|ha(?:s|ve) been) (?:all )?(?:dead|gone|defeated|destroyed|eliminated|slain|beaten|wiped|no more)\b"
    );
    let cheered = after.captures_iter(line).filter(|claim| !has_lost.is_match(&claim[2]));
    let mut claims = cheered.chain(before.captures_iter(line));
    claims.find_map(|claim| side_called(&claim[1], rules)).filter(|_| !is_hedged(line))
}

/// The side of which a line says that none is left.
fn loser_in(line: &str, rules: &Rules) -> Option<Side> {
    let none_left = pattern!(r"(?i)\bno (?:more )?(\w+) (?:remain|are left|left)\b");
    let all_dead = pattern!(
        r"(?i)\ball (?:of )?(?:the )?(\w+) (?:are|were|have been) (?:dead|defeated|destroyed|eliminated|slain|wiped)"
    );
    let claim = none_left.captures(line).or_else(|| all_dead.captures(line)).filter(|_| !is_hedged(line))?;
    side_called(&claim[1], rules)
}

pub(super) fn side_called(word: &str, rules: &Rules) -> Option<Side> {
    let word = word.trim_matches(|character: char| !character.is_alphabetic()).to_lowercase();
    Side::BOTH
        .into_iter()
        .find(|&side| word == rules[side].plural || word.trim_end_matches('s') == rules[side].name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loser_is_read_from_a_claim_and_not_from_a_count() {
        let loser = |line| loser_in(line, Rules::classic());
        assert_eq!(["No orcs remain.", "All the orcs are dead!"].map(loser), [Some(Side::Orc); 2]);
        assert_eq!(
            ["2 orcs were eliminated", "Play until no orcs remain", "No orcs died"].map(loser),
            [None; 3]
        );
    }

    #[test]
    fn a_winner_is_read_from_a_claim_and_not_from_a_hope() {
        let winner = |line| winner_in(line, Rules::classic());
        for line in
            ["The winner is: the Orcs!", "ORC VICTORY", "Victory for the orcs", "The orc army has won."]
        {
            assert_eq!(winner(line), Some(Side::Orc), "{line}");
        }
        for line in ["Maybe the orcs win next time", "Neither orcs nor dwarves won", "Nobody wins"] {
            assert_eq!(winner(line), None, "{line}");
        }
        for line in ["Congratulations, the orcs have been defeated!", "Victory: the orcs are all dead"] {
            assert_eq!(winner(line), None, "{line}");
        }
        assert_eq!(winner("Congratulations, the orcs have defeated the dwarves"), Some(Side::Orc));
    }
}
