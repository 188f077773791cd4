//! Puts an ants program's faults into words. Each trace here ends at its fault.

use super::category::{Category, category_at, category_of};
use super::engine_game::EngineGame;
use super::feature::{self, Feature};
use super::kind::Kind;
use super::shrink::Blame;
use super::trace::{Disagreement, StatePart, Trace};
use crate::check::report::{Finding, Status, explain, sentence};
use crate::check::run::breakdown::Breakdown;
use crate::game::ants::{AntAbility, AntKind, Rules, ZombieKind};
use crate::game::pack::Rulebook;
use crate::render::words::{listed, runs};
use crate::teach::misreading::{
    Basis, Ending, Misreading, Mistake, Reading, Request, SeenFighter, Snapshot, Subject,
};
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
    let state_before = before(trace).cloned().unwrap_or_default();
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
    let category = category_at(trace, &shown.parts);
    let snapshots = trace.snapshots[..shown.step].iter().chain([&shown.predicted]);
    let baseline = if EngineGame::play(right, trace).matches(snapshots) { right } else { reading };
    let finding = with_blame(right, trace, blame, category, compared(baseline, trace, shown));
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
        ..Finding::of_breakdown(trace.breakdown.as_ref().unwrap_or(breakdown))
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
    let finding = with_blame(right, trace, blame, category, finding);
    if finding.status == Status::Differs {
        return Finding { text: "The program cannot read two digits in a row in a horde.".into(), ..finding };
    }
    finding
}

/// Completes a finding whose cause is known only by the kinds that it needs and the step where it shows.
fn with_blame(
    right: &Reading,
    trace: &Trace,
    blame: &Blame,
    category: Option<Category>,
    finding: Finding,
) -> Finding {
    let rules = &right.rules;
    let (blamed, category) = match category {
        _ if blame.needs_digits => (Vec::new(), Some(Category::of(Subject::Hordes))),
        // An ending needs ants that survive until then, but those ants are not its cause.
        Some(Category { feature: Some(Feature::Ending), .. }) => (Vec::new(), category),
        _ => (blame.kinds(), category),
    };
    let kinds = if blamed.is_empty() && category.is_none() {
        before(trace).into_iter().flat_map(Kind::at_the_fronts).collect()
    } else {
        blamed.clone()
    };
    let rule = blamed
        .first()
        .map(|kind| kind.topic())
        .or(category.and_then(|category| category.rule.map(Topic::Rule)));
    let status = if trace.scenario().has_digits_in_a_row() { Status::Differs } else { Status::Fail };
    let features = features(&kinds, category.and_then(|category| category.feature));
    feature::about(&features, rules, Finding { status, rule: statement(right, rule), ..finding })
}

fn compared(baseline: &Reading, trace: &Trace, shown: &Disagreement) -> Finding {
    let (rules, ours) = (&baseline.rules, EngineGame::simplest(baseline, trace));
    let is_replayed = ours.matches(trace.snapshots[..shown.step].iter().chain([&shown.predicted]));
    let proviso = if baseline.mistakes().is_empty() { "" } else { " (granting your other mistakes)" };
    Finding {
        case: case(rules, trace),
        expected: describe(rules, &shown.predicted, &shown.parts) + proviso,
        got: describe(rules, &trace.snapshots[shown.step], &shown.parts),
        why: if is_replayed { ours.why() } else { Vec::new() },
        replay: Some(ours.replay()),
        ..Finding::default()
    }
}

/// `state_before` is the game before the step that went wrong.
fn kinds_of(mistake: Mistake, rules: &Rules, state_before: &Snapshot) -> Vec<Kind> {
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

fn before(trace: &Trace) -> Option<&Snapshot> {
    trace.snapshots.get(trace.requests.len().checked_sub(2)?)
}

/// The kinds come first, but leave room for the general feature.
fn features(kinds: &[Kind], general: Option<Feature>) -> Vec<Feature> {
    let room = MOST_FEATURES - usize::from(general.is_some());
    runs(kinds.iter()).map(|(_, &kind)| Feature::Kind(kind)).take(room).chain(general).collect()
}

fn statement(reading: &Reading, topic: Option<Topic>) -> String {
    explain::rule(&Rulebook::Ants(reading.rules.clone()), topic.unwrap_or(Rule::Fight.into()))
}

fn case(rules: &Rules, trace: &Trace) -> String {
    let (Some(before), Some(request)) = (before(trace), trace.requests.last()) else {
        return "A new game.".to_owned();
    };
    let event = match request {
        Request::Recruit(ant) => format!("recruit {}", rules[*ant].name),
        Request::Invade(horde) => format!("the horde {horde} arrives"),
        _ => format!("{} against {}", colony(rules, before), horde(rules, before)),
    };
    format!("Round {}, with {} food: {event}.", before.round, before.food)
}

fn describe(rules: &Rules, snapshot: &Snapshot, parts: &[StatePart]) -> String {
    let part = |part: &StatePart| match part {
        StatePart::Refusal => if snapshot.refused { "refused" } else { "recruited" }.to_owned(),
        StatePart::Food => format!("food {}", snapshot.food),
        StatePart::Colony => format!("colony {}", colony(rules, snapshot)),
        StatePart::Horde => format!("horde {}", horde(rules, snapshot)),
        StatePart::Round => format!("round {}", snapshot.round),
        StatePart::Invasion => {
            format!("the invasion {}", if snapshot.invasion_over { "is over" } else { "goes on" })
        }
        StatePart::Ending => match snapshot.ending {
            Some(Ending::Won { score: Some(score) }) => format!("won, with a score of {score}"),
            Some(Ending::Won { score: None }) => "won, with no score".to_owned(),
            Some(Ending::Lost) => "lost".to_owned(),
            None => "the game goes on".to_owned(),
        },
    };
    parts.iter().map(part).collect::<Vec<_>>().join("; ")
}

fn colony(rules: &Rules, snapshot: &Snapshot) -> String {
    queue(&snapshot.colony, |kind| &rules[kind].name)
}

fn horde(rules: &Rules, snapshot: &Snapshot) -> String {
    queue(&snapshot.horde, |kind| &rules[kind].name)
}

/// `fire 15, bullet 1 ×2`.
fn queue<'a, K: Copy + PartialEq>(fighters: &[SeenFighter<K>], name: impl Fn(K) -> &'a str + Copy) -> String {
    let group = move |(count, seen): (usize, &SeenFighter<K>)| {
        let times = if count > 1 { format!(" ×{count}") } else { String::new() };
        format!("{} {}{times}", name(seen.kind), seen.life)
    };
    if fighters.is_empty() { "none".to_owned() } else { listed(runs(fighters.iter()).map(group)).to_string() }
}
