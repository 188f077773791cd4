//! Puts an ants program's faults into words. Each trace here ends at its fault.

use super::blame::Blame;
use super::case::{case, describe};
use super::category::{Category, category_at, category_of};
use super::engine_game::EngineGame;
use super::feature::{self, Feature};
use super::happened;
use super::kind::Kind;
use super::leads;
use super::trace::{Disagreement, StatePart, Trace};
use crate::check::report::{Finding, Status, explain, sentence};
use crate::check::run::breakdown::Breakdown;
use crate::game::ants::{AntAbility, AntKind, Rules};
use crate::game::pack::Rulebook;
use crate::render::words::runs;
use crate::teach::misreading::{Basis, Misreading, Mistake, Reading, Snapshot, Subject};
use crate::teach::{Rule, Topic};

/// The most features that one finding is about.
const MOST_FEATURES: usize = 3;

/// `needed` finds the kinds without which the case goes away.
pub fn mistake(
    baseline: &Reading,
    trace: &Trace,
    shown: &Disagreement,
    mistake: Mistake,
    needed: impl FnOnce() -> Vec<Kind>,
) -> Finding {
    let state_before = trace.before().cloned().unwrap_or_default();
    let (kinds, category) = (kinds_of(mistake, &baseline.rules, &state_before), category_of(mistake));
    let is_ruling = mistake.basis() == Basis::Ruling;
    let cites_a_ruling = is_ruling || mistake == Mistake::Misread(Misreading::StealBelowZero);
    let rule = category
        .rule
        .filter(|_| cites_a_ruling || category.feature.is_some())
        .map(Topic::Rule)
        .or(kinds.first().map(|kind| kind.topic()));
    let features = match category.feature {
        Some(Feature::Fights) => {
            let kinds = features(&[kinds, needed()].concat(), None);
            [Feature::Fights].into_iter().chain(kinds).take(MOST_FEATURES).collect()
        }
        general => features(&kinds, general),
    };
    let finding = Finding {
        status: if is_ruling { Status::Differs } else { Status::Fail },
        text: sentence(&baseline.sentence(mistake, &state_before)),
        rule: statement(baseline, rule),
        ..compared(baseline, trace, shown)
    };
    feature::about(&features, &baseline.rules, finding)
}

pub fn unexplained(
    right: &Reading,
    reading: &Reading,
    trace: &Trace,
    shown: &Disagreement,
    blame: &Blame,
) -> Finding {
    // A kind that wrongly lives or dies in the last fight is no matter of healing.
    let category = category_at(trace, &shown.parts).filter(|category| {
        category.feature != Some(Feature::Healing)
            || blame.names_nothing()
            || !shown.unhealed(trace).is_empty()
    });
    let snapshots = trace.snapshots[..shown.step].iter().chain([&shown.predicted]);
    let baseline = if EngineGame::play(right, trace).matches(snapshots) { right } else { reading };
    let finding = with_blame(right, blame, category, compared(baseline, trace, shown));
    if finding.status == Status::Differs {
        return Finding {
            text: "In a horde such as Z12, the program does not read the 1 and the 2 separately.".into(),
            ..finding
        };
    }
    Finding { text: happened::sentences(&right.rules, trace, shown), ..finding }
}

/// The case of a game whose last step breaks down, or has these parts wrong.
pub fn last_step(right: &Reading, trace: &Trace, parts: &[StatePart]) -> Finding {
    let (ours, step) = (EngineGame::play(right, trace), trace.requests.len() - 1);
    if let Some(breakdown) = &trace.breakdown {
        return stopped(right, trace, &ours, breakdown);
    }
    let Some(predicted) = ours.snapshots.get(step).cloned() else { return Finding::default() };
    let mut parts = parts.to_vec();
    parts.retain(|part| part.differs(&predicted, &trace.snapshots[step]));
    if parts.is_empty() {
        Finding::default()
    } else {
        compared(right, trace, &Disagreement { step, predicted, parts })
    }
}

fn stopped(right: &Reading, trace: &Trace, ours: &EngineGame, breakdown: &Breakdown) -> Finding {
    let snapshot = ours.snapshots.get(trace.snapshots.len());
    let mut parts = vec![StatePart::Food, StatePart::Colony, StatePart::Horde];
    if snapshot.is_some_and(|snapshot| snapshot.ending.is_some()) {
        parts.push(StatePart::Ending);
    }
    Finding {
        case: case(&right.rules, trace),
        expected: snapshot.map_or("the program keeps running".to_owned(), |snapshot| {
            describe(&right.rules, snapshot, &parts)
        }),
        why: ours.why(),
        replay: Some(ours.replay()),
        ..leads::of_breakdown(trace, breakdown)
    }
}

pub fn breakdown(right: &Reading, trace: &Trace, breakdown: &Breakdown, blame: &Blame) -> Finding {
    let ours = EngineGame::play(right, trace);
    let snapshot = ours.snapshots.get(trace.snapshots.len());
    let finding = stopped(right, trace, &ours, trace.breakdown.as_ref().unwrap_or(breakdown));
    // A program that cannot finish any invasion is blamed for its healing or its ending.
    let category = match snapshot {
        Some(snapshot) if snapshot.ending.is_some() && blame.needs_last_fight => {
            Some(Category::of(Subject::Winning))
        }
        Some(snapshot) if snapshot.invasion_over && blame.needs_last_fight => {
            Some(Category::of(Subject::Healing))
        }
        _ => category_at(trace, &[]),
    };
    let finding = with_blame(right, blame, category, finding);
    if finding.status == Status::Differs {
        return Finding {
            text: "The program cannot read a horde with two digits together, such as Z12.".into(),
            ..finding
        };
    }
    finding
}

/// Completes a finding whose cause is known only by the kinds that it needs and the step where it shows.
fn with_blame(right: &Reading, blame: &Blame, category: Option<Category>, finding: Finding) -> Finding {
    let rules = &right.rules;
    let blamed = blame.kinds();
    let category = match category {
        _ if blame.needs_digits => Some(Category::of(Subject::Hordes)),
        None if blamed.is_empty() => Some(Category::of(Subject::Fight)),
        _ => category,
    };
    let rule = blamed
        .first()
        .map(|kind| kind.topic())
        .or(category.and_then(|category| category.rule.map(Topic::Rule)));
    let status = if blame.needs_digits_in_a_row { Status::Differs } else { Status::Fail };
    let general = category.and_then(|category| category.feature);
    let finding = Finding { status, rule: statement(right, rule), ..finding };
    // All the kinds are named, but only the likeliest is known well enough to fail.
    let about =
        features(&blamed, general).into_iter().map(|feature| feature.name(rules).to_owned()).collect();
    Finding { about, ..feature::about(&features(&blamed[..blamed.len().min(1)], general), rules, finding) }
}

fn compared(baseline: &Reading, trace: &Trace, shown: &Disagreement) -> Finding {
    let (rules, ours) = (&baseline.rules, EngineGame::simplest(baseline, trace));
    let is_replayed = ours.matches(trace.snapshots[..shown.step].iter().chain([&shown.predicted]));
    let proviso =
        if baseline.mistakes().is_empty() { "" } else { " (if your other faults stay as they are)" };
    Finding {
        case: case(rules, trace),
        expected: describe(rules, &shown.predicted, &shown.parts) + proviso,
        got: describe(rules, &trace.snapshots[shown.step], &shown.parts),
        why: if is_replayed { ours.why() } else { Vec::new() },
        replay: Some(ours.replay()),
        leads: leads::of_disagreement(trace, shown),
        ..Finding::default()
    }
}

/// `state_before` is the game before the step that went wrong.
pub fn kinds_of(mistake: Mistake, rules: &Rules, state_before: &Snapshot) -> Vec<Kind> {
    let owner = |subject: &Subject| {
        subject
            .ant(rules, state_before)
            .map(Kind::Ant)
            .or(subject.zombie(rules, state_before).map(Kind::Zombie))
    };
    match mistake {
        Mistake::Misread(misreading) => misreading.subjects().iter().filter_map(owner).collect(),
        Mistake::Number { stat, .. } => {
            stat.ant().map(Kind::Ant).or(stat.zombie().map(Kind::Zombie)).into_iter().collect()
        }
        Mistake::Trait { zombie, weakness } => {
            let is_bane = |&ant: &AntKind| match rules[ant].ability {
                AntAbility::Bane { against, .. } => against == weakness,
                _ => false,
            };
            let banes = rules.ants().filter(is_bane).map(Kind::Ant);
            [Kind::Zombie(zombie)].into_iter().chain(banes).collect()
        }
        Mistake::Bane { ant } => vec![Kind::Ant(ant)],
        Mistake::Raised { by, .. } => vec![Kind::Zombie(by)],
    }
}

/// The kinds come first, but leave room for the general feature.
fn features(kinds: &[Kind], general: Option<Feature>) -> Vec<Feature> {
    let room = MOST_FEATURES - usize::from(general.is_some());
    runs(kinds.iter()).map(|(_, &kind)| Feature::Kind(kind)).take(room).chain(general).collect()
}

fn statement(reading: &Reading, topic: Option<Topic>) -> String {
    explain::rule(&Rulebook::Ants(reading.rules.clone()), topic.unwrap_or(Rule::Fight.into()))
}
