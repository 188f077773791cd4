//! Finds the kinds without which a fault goes away, by putting others in their place.

use super::category::category_at;
use super::feature::Feature;
use super::kind::Kind;
use super::shrink::{Shrinker, Symptom};
use super::trace::{Disagreement, Trace};
use crate::game::ants::Rules;
use crate::teach::misreading::{Ending, Request};
use crate::teach::scenario::{Roster, Scenario};

/// A kind is not to blame if this many others can take its place.
const STAND_INS: usize = 3;

/// What a symptom needs.
pub struct Blame {
    /// The likeliest comes first.
    culprits: Vec<Culprit>,
    pub needs_digits: bool,
    /// The assignment does not say what these mean, so only a ruling of ours does.
    pub needs_digits_in_a_row: bool,
    /// Whether any kinds will do, as long as the invasion ends there.
    pub needs_last_fight: bool,
}

struct Culprit {
    kind: Kind,
    stand_ins: Vec<Kind>,
    /// Whether it had left the game when the symptom showed.
    has_left: bool,
}

impl Culprit {
    /// Less is more suspect.
    fn innocence_rank(&self) -> (usize, bool) {
        (self.stand_ins.len(), self.has_left)
    }

    fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.stand_ins.iter().copied().chain([self.kind])
    }
}

impl Shrinker<'_> {
    /// `trace` ends at the symptom, and `shown` is the disagreement there, unless the program broke down.
    pub fn blame(&mut self, trace: &Trace, shown: Option<&Disagreement>, symptom: Symptom) -> Blame {
        let (rules, scenario) = (self.roster.rules, trace.scenario());
        let spelt_out = scenario.spelt_out(rules);
        let needs_digits =
            spelt_out != scenario && symptom(&Trace::record(self.program, &spelt_out)).is_none();
        let suspects = if needs_digits { Vec::new() } else { self.suspects(trace, shown) };
        let is_healing = shown.is_some_and(|shown| !shown.unhealed(trace).is_empty());
        let mut culprits: Vec<Culprit> =
            suspects.into_iter().filter_map(|kind| self.culprit(kind, trace, is_healing, symptom)).collect();
        culprits.sort_by_key(|culprit| (culprit.innocence_rank(), culprit.kind.is_plain(rules)));
        let needs_last_fight = culprits.is_empty()
            && symptom(&Trace::record(self.program, &scenario.with_more_zombies(self.roster)))
                != symptom(trace);
        let needs_digits_in_a_row = needs_digits && scenario.has_digits_in_a_row();
        Blame { culprits, needs_digits, needs_digits_in_a_row, needs_last_fight }
    }

    pub fn kinds(&self) -> Vec<Kind> {
        let Roster { ants, zombies, .. } = self.roster;
        ants.iter().copied().map(Kind::Ant).chain(zombies.iter().copied().map(Kind::Zombie)).collect()
    }

    /// Only a kind that the last step is about can be at fault. The others just bring the game that far.
    fn suspects(&self, trace: &Trace, shown: Option<&Disagreement>) -> Vec<Kind> {
        let unhealed = shown.map_or(Vec::new(), |shown| shown.unhealed(trace));
        let category = shown.and_then(|shown| category_at(trace, &shown.parts));
        let scenario = trace.scenario();
        let is_suspect = |&kind: &Kind| match (trace.requests.last(), kind) {
            _ if category.is_some_and(|category| category.feature == Some(Feature::Ending)) => false,
            (Some(Request::Fight), _) if !unhealed.is_empty() => unhealed.contains(&kind),
            (Some(Request::Fight), _) => scenario.has(kind, self.roster.rules),
            (Some(&Request::Recruit(ant)), _) => kind == Kind::Ant(ant),
            (Some(Request::Invade(horde)), Kind::Zombie(zombie)) => {
                horde.contains(self.roster.rules[zombie].letter)
            }
            _ => false,
        };
        self.kinds().into_iter().filter(is_suspect).collect()
    }

    /// A game that does not get as far with another kind says nothing for or against this one.
    fn culprit(&mut self, kind: Kind, trace: &Trace, is_healing: bool, symptom: Symptom) -> Option<Culprit> {
        let (scenario, mut stand_ins, mut cures) = (trace.scenario(), Vec::new(), 0);
        let first_round =
            if trace.requests.last() == Some(&Request::Fight) { 0 } else { scenario.rounds.len() - 1 };
        for other in self.kinds().into_iter().filter(|&other| other != kind && other.is_of_the_side_of(kind))
        {
            let swapped = scenario.swapped(kind, other, first_round, self.roster.rules);
            let tried = Trace::record(self.program, &swapped);
            let survivors = |trace: &Trace| trace.snapshots.last().map(|last| last.colony.len());
            if symptom(&tried).is_some() || self.is_hidden_by_a_loss(&tried, swapped, symptom) {
                stand_ins.push(other);
            } else if self.gets_as_far(&tried, trace)
                && (!is_healing || survivors(&tried) == survivors(trace))
            {
                cures += 1;
            }
            if stand_ins.len() == STAND_INS {
                return None;
            }
        }
        let has_left = trace.requests.last() == Some(&Request::Fight)
            && !trace.before().is_some_and(|before| kind.is_in(before));
        (cures > stand_ins.len()).then_some(Culprit { kind, stand_ins, has_left })
    }

    /// Nobody looks at the queues of a game that is lost, so one more ant may bring the symptom to light.
    fn is_hidden_by_a_loss(&mut self, tried: &Trace, mut scenario: Scenario, symptom: Symptom) -> bool {
        if tried.snapshots.last().is_none_or(|last| last.ending != Some(Ending::Lost)) {
            return false;
        }
        let cheapest = self.roster.ants.iter().copied().min_by_key(|&ant| self.roster.rules[ant].cost);
        if let Some(round) = scenario.rounds.last_mut() {
            round.ants.extend(cheapest);
        }
        symptom(&Trace::record(self.program, &scenario)).is_some()
    }

    /// Whether it brings on as many hordes, and the food buys the same recruits.
    fn gets_as_far(&self, tried: &Trace, trace: &Trace) -> bool {
        let steps = |trace: &Trace| -> Vec<bool> {
            let steps = trace.requests.iter().skip(1).zip(&trace.snapshots);
            steps
                .filter_map(|(request, before)| match request {
                    Request::Recruit(ant) => Some(before.food >= self.roster.rules[*ant].cost.cast_signed()),
                    Request::Invade(_) => Some(true),
                    Request::Start | Request::Fight => None,
                })
                .collect()
        };
        steps(tried).starts_with(&steps(trace))
    }
}

impl Blame {
    /// The kinds to name. One that is easier to replace than another only helps to show the fault.
    pub fn kinds(&self) -> Vec<Kind> {
        let likeliest = self
            .culprits
            .iter()
            .filter(|culprit| culprit.innocence_rank() == self.culprits[0].innocence_rank());
        likeliest.map(|culprit| culprit.kind).collect()
    }

    pub fn names_nothing(&self) -> bool {
        self.culprits.is_empty() && !self.needs_digits
    }

    /// Whether a scenario has all that the symptom needs. That is never so if no need is known.
    pub fn covers(&self, scenario: &Scenario, rules: &Rules) -> bool {
        let is_there = |culprit: &Culprit| culprit.kinds().any(|kind| scenario.has(kind, rules));
        if self.needs_digits_in_a_row {
            scenario.has_digits_in_a_row()
        } else if self.needs_digits {
            scenario.spelt_out(rules) != *scenario
        } else {
            !self.culprits.is_empty() && self.culprits.iter().all(is_there)
        }
    }

    /// The scenario without what the symptom needs most. One of `harmless` takes the place of a kind.
    pub fn avoided(&self, scenario: &Scenario, harmless: &[Kind], rules: &Rules) -> Option<Scenario> {
        let Some(culprit) = self.culprits.first() else {
            return self.needs_digits.then(|| scenario.spelt_out(rules));
        };
        let others = harmless.iter().copied().filter(|&other| {
            other.is_of_the_side_of(culprit.kind) && !culprit.kinds().any(|kind| kind == other)
        });
        // The game should go on much as it did.
        let other = others.min_by_key(|other| other.life(rules).abs_diff(culprit.kind.life(rules)))?;
        Some(culprit.kinds().fold(scenario.clone(), |scenario, kind| scenario.swapped(kind, other, 0, rules)))
    }
}
