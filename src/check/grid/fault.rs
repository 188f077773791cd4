//! Something that a grid program did, and that the rules do not allow.

use super::board::{Board, Unit};
use crate::check::report::Status;
use crate::orcs::Side;
use crate::teach::Rule;

/// The points on which a program is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    Turns,
    Pause,
    March,
    Edge,
    Stop,
    Collision,
    Adjacent,
    Report,
    Damage,
    Targets,
    Simultaneous,
    Life,
    Ending,
}

impl Point {
    /// Its word in a finding's `about`.
    pub fn word(self) -> String {
        if self == Self::Stop { "halt".to_owned() } else { format!("{self:?}").to_lowercase() }
    }

    /// The number of the assignment's feature that it belongs to.
    pub fn feature(self, side: Side) -> usize {
        let second = usize::from(side == Side::Dwarf);
        match self {
            Self::Turns => 1,
            Self::Pause => 2,
            Self::March | Self::Collision => 3 + second,
            Self::Edge => 5 + second,
            Self::Stop => 7 + second,
            Self::Report => 9,
            Self::Adjacent | Self::Damage | Self::Targets | Self::Simultaneous => 10 + second,
            Self::Life => 12 + second,
            Self::Ending => 14,
        }
    }

    /// Our own statement of it, or else the assignment's demand, for which the prompt has no topic.
    pub fn rule(self) -> Result<Rule, &'static str> {
        match self {
            Self::Turns => Err("The battle runs turn by turn, and the grid is shown after each."),
            Self::Pause => Err("After each turn the program waits for Enter."),
            Self::Report => {
                Err("A turn's report gives every attack, with its squares and damage, and every death.")
            }
            Self::Collision => Err("A unit stays where it is if the square ahead is occupied."),
            Self::March => Ok(Rule::March),
            Self::Edge => Ok(Rule::Edge),
            Self::Stop | Self::Adjacent => Ok(Rule::Adjacent),
            Self::Damage | Self::Targets => Ok(Rule::Attack),
            Self::Simultaneous => Ok(Rule::Simultaneous),
            Self::Life => Ok(Rule::Removal),
            Self::Ending => Ok(Rule::Victory),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub point: Point,
    /// Other points that may be the cause.
    pub also: Vec<Point>,
    pub status: Status,
    /// In place of the point's own.
    pub rule: Option<Rule>,
    /// What the assignment takes for granted, to be said before the rule.
    pub premise: Option<&'static str>,
    /// The words that follow the plural of the side, or else "The program".
    pub what: String,
    pub side: Option<Side>,
    /// A grid that shows it, within this many turns.
    pub case: Board,
    pub turns: usize,
    /// Dice with which our own battle shows it too.
    pub seed: u64,
    /// The unit whose move `why` explains.
    pub mover: Option<Unit>,
    pub expected: String,
    pub got: String,
    pub at: Option<String>,
}

impl Fault {
    pub fn new(point: Point, case: Board, what: impl Into<String>) -> Self {
        Self {
            point,
            also: Vec::new(),
            status: Status::Fail,
            rule: None,
            premise: None,
            what: what.into(),
            side: None,
            case,
            turns: 1,
            seed: 1,
            mover: None,
            expected: String::new(),
            got: String::new(),
            at: None,
        }
    }

    /// The features that it breaks. A wrong move for want of knowing who is adjacent counts against the stopping.
    pub fn features(&self) -> impl Iterator<Item = usize> {
        let point =
            if self.point == Point::Adjacent && self.mover.is_some() { Point::Stop } else { self.point };
        let sides = Side::BOTH.into_iter().filter(|&side| self.side.is_none_or(|own| own == side));
        sides.map(move |side| point.feature(side))
    }

    pub fn by(self, side: Side) -> Self {
        Self { side: Some(side), ..self }
    }

    pub fn within(self, turns: usize) -> Self {
        Self { turns, ..self }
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
}
