//! Writes the Java with which a case tells whether the answers after its last step are right.

use std::collections::HashMap;

use super::engine_game::EngineGame;
use super::lives_pattern;
use super::program::{AntsProgram, Said};
use super::trace::{StatePart, Trace};
use crate::check::cases::literal;
use crate::check::expected::Method::{
    self, GetColonyDesc, GetFood, GetHordeDesc, GetRoundNumber, IsGameOver,
};
use crate::game::ants::ZombieKind;
use crate::render::words::distinct;
use crate::teach::misreading::{Ending, Reading, Request, Snapshot};

/// The program's own name for each of the course's methods that it has.
pub struct Calls(pub HashMap<String, String>);

impl Calls {
    /// Gives nothing if the program has no such method.
    pub fn of(&self, method: Method, argument: &str) -> Option<String> {
        Some(format!("game.{}({argument})", self.0.get(method.name())?))
    }
}

struct LastStep<'a> {
    calls: &'a Calls,
    is_start: bool,
    seen: &'a Snapshot,
    said: &'a Said,
    /// This allows for the program's other faults. Those may be mended first, and then it should be `right`.
    expected: &'a Snapshot,
    right: Option<&'a Snapshot>,
    /// For the lives in the colony, and in the horde.
    patterns: [Option<String>; 2],
}

/// For each part of the last answer that is wrong. Gives nothing if none is, or if one cannot be asked for.
pub fn write(
    program: &mut AntsProgram,
    right: &Reading,
    calls: &Calls,
    requests: &[Request],
    expected: &Snapshot,
) -> Option<Vec<String>> {
    // The case's own queues may be empty, so another game shows how the program words them.
    let rules = &right.rules;
    let cheapest = rules.ants().min_by_key(|&ant| rules[ant].cost)?;
    let horde = Request::Invade(rules[ZombieKind::Standard].letter.into());
    Trace::replay(program, &[Request::Start, Request::Recruit(cheapest), horde]);
    let sample = std::mem::take(&mut program.said);

    let (trace, last) = (Trace::replay(program, requests), requests.len() - 1);
    let (seen, said, ours) = (trace.snapshots.get(last)?, &program.said, EngineGame::play(right, &trace));
    let patterns = [
        lives_pattern::find(&mut program.ants, &[&sample.colony, &said.colony]),
        lives_pattern::find(&mut program.zombies, &[&sample.horde, &said.horde]),
    ];
    let step = LastStep {
        calls,
        is_start: last == 0,
        seen,
        said,
        expected,
        right: ours.snapshots.get(last),
        patterns,
    };
    let checks: Option<Vec<_>> = StatePart::differing(expected, seen).map(|part| step.checks(part)).collect();
    Some(checks?.concat()).filter(|checks| !checks.is_empty())
}

impl LastStep<'_> {
    fn checks(&self, part: StatePart) -> Option<Vec<String>> {
        let allowed = self.allowed(part);
        let check = match part {
            StatePart::Refusal if self.expected.refused => expect("The answer", "answer", &["false", "0"]),
            StatePart::Refusal => expect("The answer", "answer", &["true", "1"]),
            StatePart::Food => expect("The food", &self.calls.of(GetFood, "")?, &allowed),
            StatePart::Round => expect("The round", &self.calls.of(GetRoundNumber, "")?, &allowed),
            StatePart::Invasion => expect("isInvasionOver()", "isInvasionOver", &allowed),
            StatePart::Colony | StatePart::Horde => return self.queue(part),
            StatePart::Ending => return self.ending(),
        };
        Some(vec![check])
    }

    fn allowed(&self, part: StatePart) -> Vec<String> {
        let right = self.right.filter(|right| part.differs(right, self.seen));
        distinct([self.expected].into_iter().chain(right).map(|snapshot| as_java_prints(part, snapshot)))
    }

    fn queue(&self, part: StatePart) -> Option<Vec<String>> {
        let (name, method, pattern, wrong) = match part {
            StatePart::Colony => ("colony", GetColonyDesc, &self.patterns[0], &self.said.colony),
            _ => ("horde", GetHordeDesc, &self.patterns[1], &self.said.horde),
        };
        let (call, allowed, mut checks) = (self.calls.of(method, "")?, self.allowed(part), Vec::new());
        if let Some(pattern) = pattern {
            let lives = format!("numbers({call}, {})", literal(pattern));
            checks.push(expect(&format!("The lives in the {name}"), &lives, &allowed));
        }
        // If the lives do not show the fault, it is a kind that is wrong.
        if pattern.is_none() || allowed.contains(&as_java_prints(part, self.seen)) {
            checks.push(expect_other(&format!("The {name}"), &call, wrong));
        }
        Some(checks)
    }

    fn ending(&self) -> Option<Vec<String>> {
        let is_over = if self.is_start { self.calls.of(IsGameOver, "")? } else { "isGameOver".to_owned() };
        let mut checks =
            vec![expect("isGameOver()", &is_over, &[as_java_prints(StatePart::Ending, self.expected)])];
        if let Some(Ending::Won { .. }) = self.expected.ending {
            let (number, food) = (literal(r"(\d+(,\d{3})*)"), self.calls.of(GetFood, "")?);
            let has_score = format!("numbers(ending, {number}).contains(String.valueOf({food}))");
            checks.push(expect("The ending has the score", &has_score, &["true"]));
        }
        let wrong = self.said.ending.as_ref().filter(|_| self.expected.ending.is_some());
        checks.extend(wrong.map(|wrong| expect_other("The ending", "ending", &wrong.raw)));
        Some(checks)
    }
}

/// Of a queue, only the lives.
fn as_java_prints(part: StatePart, snapshot: &Snapshot) -> String {
    match part {
        StatePart::Refusal => (!snapshot.refused).to_string(),
        StatePart::Food => snapshot.food.to_string(),
        StatePart::Round => snapshot.round.to_string(),
        StatePart::Colony => {
            format!("{:?}", Vec::from_iter(snapshot.colony.iter().filter_map(|ant| ant.life)))
        }
        StatePart::Horde => format!("{:?}", Vec::from_iter(snapshot.horde.iter().filter_map(|one| one.life))),
        StatePart::Invasion => snapshot.invasion_over.to_string(),
        StatePart::Ending => snapshot.ending.is_some().to_string(),
    }
}

pub fn expect(what: &str, answer: &str, allowed: &[impl AsRef<str>]) -> String {
    let allowed: Vec<String> = allowed.iter().map(|one| literal(one.as_ref())).collect();
    format!("expect(\"{what}\", {answer}, {});", allowed.join(", "))
}

fn expect_other(what: &str, answer: &str, wrong: &str) -> String {
    format!("expectOther(\"{what}\", {answer}, {});", literal(wrong))
}
