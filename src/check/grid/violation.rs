//! Something that a grid program did, and that the rules do not allow.

use super::aspect::Aspect;
use super::board::{Board, Occupant};
use super::fault::Fault;
use super::program::Origin;
use crate::check::report::Status;
use crate::check::run::breakdown::Breakdown;
use crate::game::orcs::Side;
use crate::teach::Rule;

#[derive(Clone, Debug)]
pub struct Violation {
    /// One to three aspects that may be the cause, the likeliest first.
    pub about: Vec<Aspect>,
    pub status: Status,
    /// The rule to quote, where it is not the usual one for the first aspect.
    pub rule: Option<Rule>,
    /// What the assignment takes for granted, to be said before the rule.
    pub premise: Option<&'static str>,
    pub side: Option<Side>,
    pub fault: Fault,
    pub got: String,
    pub expected: String,
    /// A grid that shows it, within this many turns.
    pub case: Board,
    pub turns: usize,
    /// The battle that the case was cut out of. Such a case has to be confirmed.
    pub origin: Option<Origin>,
    /// How many runs of the case showed it, and of how many, where that is a matter of luck.
    pub seen_in: Option<(usize, usize)>,
    /// A seed with which our own battle shows the case, where that depends on the dice.
    pub seed: Option<u64>,
    /// The unit whose move was wrong.
    pub mover: Option<Occupant>,
    pub breakdown: Option<Breakdown>,
}

impl Violation {
    pub fn new(about: &[Aspect], case: Board, fault: Fault) -> Self {
        Self {
            about: about.to_vec(),
            status: Status::Fail,
            rule: None,
            premise: None,
            side: None,
            fault,
            got: String::new(),
            expected: String::new(),
            case,
            turns: 1,
            origin: None,
            seen_in: None,
            seed: None,
            mover: None,
            breakdown: None,
        }
    }

    pub fn of_breakdown(about: &[Aspect], case: Board, breakdown: &Breakdown) -> Self {
        Self {
            breakdown: Some(breakdown.clone()),
            ..Self::new(about, case, Fault::BreaksDown(breakdown.without_message()))
        }
        .compared(format!("it {breakdown}"), "the program plays the turn to its end")
    }

    pub fn by(self, side: Side) -> Self {
        Self { side: Some(side), ..self }
    }

    pub fn within(self, turns: usize) -> Self {
        Self { turns, ..self }
    }

    pub fn seen_at(self, origin: Origin) -> Self {
        Self { origin: Some(origin), ..self }
    }

    pub fn compared(self, got: impl Into<String>, expected: impl Into<String>) -> Self {
        Self { got: got.into(), expected: expected.into(), ..self }
    }

    pub fn under(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub fn against_a_ruling(self) -> Self {
        Self { status: Status::Differs, ..self }
    }

    pub fn aspect(&self) -> Aspect {
        self.about[0]
    }

    /// Whether an enemy may have been overlooked. That shows as a wrong move, or as a missing attack.
    pub fn is_about_adjacency(&self) -> bool {
        matches!(self.aspect(), Aspect::Halt | Aspect::Adjacent)
    }

    /// The features that it breaks. A wrong move beside an enemy counts against the stopping.
    pub fn features(&self) -> impl Iterator<Item = usize> {
        let is_wrong_stop = self.is_about_adjacency() && self.mover.is_some();
        if is_wrong_stop { Aspect::Halt } else { self.aspect() }.features(self.side)
    }

    /// The rule in the words of `rules`. Demands on a program's output are not there, so they are here.
    pub fn statement(&self, of_rule: impl Fn(Rule) -> String) -> String {
        let statement = match (self.rule, self.aspect()) {
            (Some(rule), _) => of_rule(rule),
            (_, Aspect::March) => of_rule(Rule::March),
            (_, Aspect::Edge) => of_rule(Rule::Edge),
            (_, Aspect::Halt | Aspect::Adjacent) => of_rule(Rule::Adjacent),
            (_, Aspect::Damage | Aspect::Targets) => of_rule(Rule::Attack),
            (_, Aspect::Simultaneous) => of_rule(Rule::Simultaneous),
            (_, Aspect::Life) => of_rule(Rule::Removal),
            (_, Aspect::Ending) => of_rule(Rule::Victory),
            (_, Aspect::Turns) => {
                "The program plays one turn at a time. It prints the grid after each turn.".into()
            }
            (_, Aspect::Pause) => "The program waits for Enter between two turns.".into(),
            (_, Aspect::Collision) => {
                "A unit stays where it is if another unit is on the square ahead.".into()
            }
            (_, Aspect::Report) => {
                "In each turn, print every attack and every death. An attack needs both squares and the \
                 damage."
                    .into()
            }
        };
        self.premise.map_or(statement.clone(), |premise| format!("{premise} {statement}"))
    }
}
