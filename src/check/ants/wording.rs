//! Puts an ants program's faults into words. Each trace here ends at its fault.

use super::blame::Blame;
use super::case::{case, describe};
use super::category::{Category, category_at, category_of};
use super::engine_game::EngineGame;
use super::feature::{self, Feature};
use super::kind::Kind;
use super::leads;
use super::trace::{Disagreement, StatePart, Trace};
use crate::check::report::{Finding, Status, explain, sentence};
use crate::check::run::breakdown::Breakdown;
use crate::game::ants::{AntAbility, AntKind, Rules, ZombieKind};
use crate::game::pack::Rulebook;
use crate::render::words::runs;
use crate::teach::misreading::{Basis, Misreading, Mistake, Reading, Request, Snapshot, Subject};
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
        return Finding { text: "Digits in a row in a horde are not read one by one.".into(), ..finding };
    }
    if let Some(zombie) = missing_zombie(trace, shown, blame) {
        let (name, letter) = (&right.rules[zombie].name, right.rules[zombie].letter);
        let text =
            format!("The {name} zombie is missing: the letter {letter} in a horde does not bring one.");
        return feature::about(
            &[Feature::Kind(Kind::Zombie(zombie))],
            &right.rules,
            Finding { text, ..finding },
        );
    }
    let part = match shown.parts[0] {
        // The food follows from who dies.
        StatePart::Food if shown.parts.contains(&StatePart::Horde) => "The horde",
        StatePart::Refusal => "The answer to a recruit",
        StatePart::Food => "The food",
        StatePart::Colony => "The colony",
        StatePart::Horde => "The horde",
        StatePart::Round => "The round's number",
        StatePart::Invasion => "The end of an invasion",
        StatePart::Ending => "The end of the game",
    };
    let text =
        format!("{part} goes wrong in a way that we cannot name: look at {}.", finding.about.join(" and "));
    Finding { text, ..finding }
}

/// The kind of zombie that should have arrived and did not, where others do.
fn missing_zombie(trace: &Trace, shown: &Disagreement, blame: &Blame) -> Option<ZombieKind> {
    let (Request::Invade(_), &[Kind::Zombie(kind)]) = (&trace.requests[shown.step], &blame.kinds()[..])
    else {
        return None;
    };
    let has = |snapshot: &Snapshot| snapshot.horde.iter().any(|zombie| zombie.kind == kind);
    (has(&shown.predicted) && !has(&trace.snapshots[shown.step])).then_some(kind)
}

pub fn breakdown(right: &Reading, trace: &Trace, breakdown: &Breakdown, blame: &Blame) -> Finding {
    let ours = EngineGame::play(right, trace);
    let snapshot = ours.snapshots.get(trace.snapshots.len());
    let mut parts = vec![StatePart::Food, StatePart::Colony, StatePart::Horde];
    if snapshot.is_some_and(|snapshot| snapshot.ending.is_some()) {
        parts.push(StatePart::Ending);
    }
    let finding = Finding {
        case: case(&right.rules, trace),
        expected: snapshot
            .map_or("it goes on".to_owned(), |snapshot| describe(&right.rules, snapshot, &parts)),
        why: ours.why(),
        replay: Some(ours.replay()),
        ..leads::of_breakdown(trace, trace.breakdown.as_ref().unwrap_or(breakdown))
    };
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
        return Finding { text: "The program cannot read two digits in a row in a horde.".into(), ..finding };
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
    let proviso = if baseline.mistakes().is_empty() { "" } else { " (apart from your other mistakes)" };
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
