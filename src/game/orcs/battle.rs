//! A whole battle: the grid, the dice in use, and how it ended.

use std::sync::Arc;

use super::dice::{Fair, Fixed};
use super::{Event, Grid, Layout, Outcome, Rules, Unit};

/// The state of a battle.
///
/// ```
/// use skirmish::{Session, State, orcs::Outcome};
///
/// let mut session = Session::new();
/// session.run("new orcs grid OD; dice 4; run")?;
/// let State::Orcs(battle) = session.state() else { unreachable!() };
/// assert_eq!((battle.turn(), battle.outcome()), (3, Some(Outcome::Dwarves)));
/// assert_eq!(battle.units().map(|unit| unit.life).collect::<Vec<_>>(), [3]);
/// # Ok::<(), skirmish::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    rules: Arc<Rules>,
    pub(crate) grid: Grid,
    turn: u32,
    seed: u64,
    fixed_roll: Option<u32>,
    outcome: Option<Outcome>,
}

impl Battle {
    /// The turns played so far.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The seed of the turns to come.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How the battle ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The units, in reading order.
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        self.grid.units()
    }

    pub(crate) fn fixed_roll(&self) -> Option<u32> {
        self.fixed_roll
    }

    /// The names and numbers that this battle is fought by: the classic ones, or a pack's.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Who stands where now.
    pub(crate) fn layout(&self) -> Layout {
        let mut layout = Layout::default();
        self.units().for_each(|unit| layout.set(unit.at, Some(unit.kind)));
        layout
    }

    pub(crate) fn new(rules: Arc<Rules>, layout: Layout, seed: u64) -> Self {
        Self { grid: Grid::new(&rules, layout), rules, turn: 0, seed, fixed_roll: None, outcome: None }
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        (self.seed, self.fixed_roll) = (seed, None);
    }

    pub(crate) fn fix_dice(&mut self, roll: u32) {
        self.fixed_roll = Some(roll);
    }

    /// Ends a battle that starts with one side, or with none.
    pub(crate) fn open(&mut self, sink: &mut impl FnMut(Event)) {
        self.end(self.grid.decided(), sink);
    }

    pub(crate) fn play_turn(&mut self, sink: &mut impl FnMut(Event)) {
        self.emit(Event::TurnBegan { turn: self.turn + 1 }, sink);
        let outcome = match self.fixed_roll {
            Some(roll) => self.grid.turn(&self.rules, &mut Fixed(roll), sink),
            None => self.grid.turn(&self.rules, &mut Fair::for_turn(self.seed, self.turn), sink),
        };
        self.end(outcome, sink);
    }

    fn end(&mut self, outcome: Option<Outcome>, sink: &mut impl FnMut(Event)) {
        if let Some(outcome) = outcome {
            self.emit(Event::BattleEnded { outcome }, sink);
        }
    }

    fn emit(&mut self, event: Event, sink: &mut impl FnMut(Event)) {
        self.apply(event);
        sink(event);
    }

    pub(crate) fn apply(&mut self, event: Event) {
        self.grid.apply(event);
        match event {
            Event::TurnBegan { turn } => self.turn = turn,
            Event::BattleEnded { outcome } => self.outcome = Some(outcome),
            _ => {}
        }
    }
}
