//! Puts violations down to their causes, and words each cause as one finding.

use std::collections::BTreeSet;
use std::mem;
use std::sync::Arc;

use super::aspect::{Aspect, feature_names};
use super::fault::Fault;
use super::progress::Progress;
use super::violation::Violation;
use crate::check::report::{Finding, NotJudged, Replay, Report, Status, explain, sentence};
use crate::check::run::breakdown::Breakdown;
use crate::game::orcs::{Battle, Rules, Side};
use crate::game::pack::Rulebook;

#[derive(Default)]
pub struct Findings {
    causes: Vec<Cause>,
    not_judged: Vec<NotJudged>,
    /// Violations that may only follow from a cause that is known.
    set_aside: Vec<Violation>,
    pub progress: Progress,
}

struct Cause {
    /// The first that was seen, which the finding shows.
    example: Violation,
    sides: Vec<Side>,
    /// Those of every violation that was put down to it.
    features: BTreeSet<usize>,
}

impl Findings {
    /// A side has one cause for each aspect, which it shares with the other if the fault is the same.
    pub fn add(&mut self, violation: Violation) {
        for Cause { example, sides, features } in &mut self.causes {
            let is_blamed = violation.side.is_some_and(|side| sides.contains(&side));
            let is_same = is_blamed || example.fault == violation.fault;
            if is_same && example.aspect() == violation.aspect() && example.status == violation.status {
                if !is_blamed {
                    sides.extend(violation.side);
                }
                features.extend(violation.features());
                return;
            }
        }
        let (sides, features) = (violation.side.into_iter().collect(), violation.features().collect());
        self.causes.push(Cause { example: violation, sides, features });
    }

    /// Adds a violation that any fault of its aspect would cause. If such a fault is known already, that
    /// only gets its features.
    pub fn add_symptom(&mut self, symptom: Violation) {
        let explains = |cause: &Violation| cause.aspect() == symptom.aspect() && cause.fault != symptom.fault;
        match self.causes.iter_mut().find(|cause| explains(&cause.example)) {
            Some(cause) => cause.features.extend(symptom.features()),
            None => self.add(symptom),
        }
    }

    /// It gets no finding, but no feature that it touches can count as met.
    pub fn set_aside(&mut self, violation: Violation) {
        if !self.is_counted(&violation) {
            self.set_aside.push(violation);
        }
    }

    /// Sets aside the causes that turn out to be only what another may lead to.
    pub fn take_back(&mut self, may_follow: impl Fn(&Violation) -> bool) {
        let causes = self.causes.extract_if(.., |cause| may_follow(&cause.example));
        self.set_aside.extend(causes.map(|cause| cause.example));
    }

    /// Whether every feature that it touches is broken already.
    pub fn covers(&self, violation: &Violation) -> bool {
        let failures = || self.causes.iter().filter(|cause| cause.example.status == Status::Fail);
        violation.features().all(|feature| failures().any(|cause| cause.features.contains(&feature)))
    }

    /// Whether it could change no verdict.
    pub fn is_counted(&self, violation: &Violation) -> bool {
        self.covers(violation) || self.set_aside.iter().any(|other| other.features().eq(violation.features()))
    }

    /// Finds one cause for the wrong moves and the missing attacks beside an enemy.
    pub fn blame_a_blind_spot(&mut self) {
        let is_idle = |one: &Violation| one.aspect() == Aspect::Adjacent && one.breakdown.is_none();
        let idle = self.causes.extract_if(.., |cause| is_idle(&cause.example));
        let features: Vec<usize> = idle.flat_map(|cause| cause.features).collect();
        for cause in self.causes.iter_mut().filter(|cause| cause.example.aspect() == Aspect::Halt) {
            cause.example.fault = Fault::BlindSpot;
            cause.example.about = vec![Aspect::Adjacent, Aspect::Halt];
            cause.features.extend(&features);
        }
    }

    /// Says what could not be judged, for one side or else for both.
    pub fn leave_unjudged(&mut self, aspects: &[Aspect], side: Option<Side>, what: &str, reason: &str) {
        let mut features: BTreeSet<usize> = aspects.iter().flat_map(|aspect| aspect.features(side)).collect();
        let said = self.not_judged.extract_if(.., |said| said.what == what && said.reason == reason);
        features.extend(said.flat_map(|said| said.features));
        self.not_judged
            .push(NotJudged { features: Vec::from_iter(features), ..NotJudged::new(what, reason) });
    }

    pub fn has(&self, aspects: &[Aspect]) -> bool {
        self.causes.iter().any(|cause| aspects.contains(&cause.example.aspect()))
    }

    pub fn fails(&self, aspects: &[Aspect]) -> bool {
        let fails = |one: &Violation| one.status == Status::Fail && aspects.contains(&one.aspect());
        self.causes.iter().any(|cause| fails(&cause.example))
    }

    pub fn has_by(&self, aspect: Aspect, side: Side) -> bool {
        self.causes.iter().any(|cause| cause.example.aspect() == aspect && cause.sides.contains(&side))
    }

    pub fn has_hang(&self, aspect: Aspect) -> bool {
        let hangs = |one: &Violation| one.breakdown.as_ref().is_some_and(Breakdown::is_slow);
        self.causes.iter().any(|cause| cause.example.aspect() == aspect && hangs(&cause.example))
    }

    pub fn breakdowns(&self) -> impl Iterator<Item = &Breakdown> {
        self.causes.iter().filter_map(|cause| cause.example.breakdown.as_ref())
    }

    pub fn examples(&mut self) -> impl Iterator<Item = &mut Violation> {
        self.causes.iter_mut().map(|cause| &mut cause.example)
    }

    /// An example of each cause for which only one side is blamed.
    pub fn one_sided(&self) -> Vec<Violation> {
        self.causes.iter().filter(|cause| cause.sides.len() == 1).map(|cause| cause.example.clone()).collect()
    }

    pub fn report(mut self, rules: &Arc<Rules>) -> Report {
        for violation in mem::take(&mut self.set_aside) {
            let is_said = |feature| self.not_judged.iter().any(|said| said.features.contains(&feature));
            if !self.covers(&violation) && !violation.features().all(is_said) {
                let seen = deed(violation.side.as_slice(), &violation.fault, rules);
                let reason = format!("we also saw that {seen}. Fix the other faults, and check again");
                let features = violation.features().collect();
                self.not_judged
                    .push(NotJudged { features, ..NotJudged::new("Another possible fault", reason) });
            }
        }
        let findings = self.causes.into_iter().map(|cause| cause.finding(rules, &self.progress)).collect();
        Report { findings, not_judged: self.not_judged, ..Report::new(feature_names(rules)) }
    }
}

/// It is the program that crashes, whichever side it was moving.
fn deed(sides: &[Side], fault: &Fault, rules: &Rules) -> String {
    format!("{} {fault}", who(if matches!(fault, Fault::BreaksDown(_)) { &[] } else { sides }, rules))
}

fn who(sides: &[Side], rules: &Rules) -> String {
    match sides {
        [] => "the program".to_owned(),
        &[side] => rules[side].plural.clone(),
        _ => format!("{} and {}", rules.orcs.plural, rules.dwarves.plural),
    }
}

impl Cause {
    fn finding(self, rules: &Arc<Rules>, progress: &Progress) -> Finding {
        let (example, rulebook) = (self.example, Rulebook::Orcs(rules.clone()));
        let (seed, rows) = (example.seed.unwrap_or(1), example.case.rows(rules));
        let steps = if example.turns > 1 { format!("step {}", example.turns) } else { "step".to_owned() };
        let replay = Replay::new(rulebook.clone(), vec![steps, "why".to_owned()])
            .with_setup(format!("seed {seed} grid {rows}"), None);
        let why = example.mover.and_then(|mover| {
            let battle = Battle::new(rules.clone(), *example.case, seed);
            explain::last_move(&rulebook, battle, example.turns, mover.at)
        });
        let luck = example.seen_in.map(|(seen, runs)| {
            format!("This depends on the random numbers. We saw it in {seen} of {runs} runs of this grid.")
        });
        let turns = if example.turns > 1 { format!("; {} turns", example.turns) } else { String::new() };
        let mut finding = Finding {
            status: example.status,
            about: example.about.iter().map(|aspect| aspect.word().to_owned()).collect(),
            text: sentence(&deed(&self.sides, &example.fault, rules)),
            rule: example.statement(|rule| explain::rule(&rulebook, rule.into())),
            case: sentence(&(example.case.unit_list(rules) + &turns)),
            expected: example.expected,
            got: example.got,
            why: why.into_iter().chain(luck).collect(),
            replay: Some(replay),
            features: Vec::from_iter(self.features),
            ..example.breakdown.as_ref().map(Finding::of_breakdown).unwrap_or_default()
        };
        progress.mark(&mut finding, &example.fault, &self.sides, &who(&self.sides, rules), &rulebook);
        finding
    }
}
