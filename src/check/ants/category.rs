//! Sorts an ants program's faults by the feature and the rule that each belongs to.

use super::feature::Feature;
use super::kind::Kind;
use super::trace::{StatePart, Trace};
use crate::teach::Rule;
use crate::teach::misreading::{Mistake, Request, Stat, Subject};

/// The feature that a fault counts against, and the rule to quote for it.
#[derive(Clone, Copy, Default)]
pub struct Category {
    /// `None` where the fault is one kind's. Then `rule` is a ruling on that kind's ability.
    pub feature: Option<Feature>,
    pub rule: Option<Rule>,
}

impl Category {
    pub fn of(subject: Subject) -> Self {
        let ruling = |rule| Self { feature: None, rule: Some(rule) };
        let general = |feature, rule| Self { feature: Some(feature), rule: Some(rule) };
        match subject {
            Subject::Muster | Subject::CutDown | Subject::Reach | Subject::Splash => Self::default(),
            Subject::Blast => ruling(Rule::Blast),
            Subject::Harvest => ruling(Rule::Bonus),
            Subject::Reflect => ruling(Rule::Reflection),
            Subject::Armor => ruling(Rule::Armor),
            Subject::Raise => ruling(Rule::Raising),
            Subject::Steal => ruling(Rule::Theft),
            Subject::LastStrike => general(Feature::Fights, Rule::LastStrike),
            Subject::Fight => general(Feature::Fights, Rule::Fight),
            Subject::Rewards => general(Feature::Fights, Rule::AnyKill),
            Subject::Recruiting => general(Feature::Recruiting, Rule::Recruit),
            Subject::Hordes => general(Feature::Hordes, Rule::Digits),
            Subject::Healing => general(Feature::Healing, Rule::Healing),
            Subject::Surviving => general(Feature::Ending, Rule::Healing),
            Subject::Winning => general(Feature::Ending, Rule::Winning),
            Subject::Losing => general(Feature::Ending, Rule::Losing),
        }
    }
}

pub fn category_of(mistake: Mistake) -> Category {
    match mistake {
        Mistake::Misread(misreading) => Category::of(misreading.subjects()[0]),
        Mistake::Number { stat: Stat::Food, .. } => Category::of(Subject::Recruiting),
        Mistake::Number { stat: Stat::FirstRound | Stat::Rounds, .. } => Category::of(Subject::Winning),
        _ => Category::default(),
    }
}

/// The features that the last step put to work, where these parts of it went wrong.
pub fn features_at(trace: &Trace, parts: &[StatePart]) -> Vec<Feature> {
    match category_at(trace, parts).and_then(|category| category.feature) {
        Some(general) => vec![general],
        None => trace.before().into_iter().flat_map(Kind::at_the_fronts).map(Feature::Kind).collect(),
    }
}

/// What the last step was about, unless it was a fight like any other.
pub fn category_at(trace: &Trace, parts: &[StatePart]) -> Option<Category> {
    let has = |part| parts.contains(&part);
    let last = trace.snapshots.last();
    Some(Category::of(match trace.requests.last()? {
        Request::Start if has(StatePart::Ending) => Subject::Losing,
        Request::Start | Request::Recruit(_) => Subject::Recruiting,
        Request::Invade(_) => Subject::Hordes,
        Request::Fight if has(StatePart::Horde) || has(StatePart::Food) => return None,
        // An ant that wrongly lives or dies changes the ending, but that is not the ending's fault.
        Request::Fight if has(StatePart::Colony) && !last?.horde.is_empty() => return None,
        Request::Fight if has(StatePart::Ending) && !last?.horde.is_empty() => Subject::Losing,
        Request::Fight if has(StatePart::Ending) || has(StatePart::Round) => Subject::Winning,
        Request::Fight if has(StatePart::Invasion) => Subject::Surviving,
        Request::Fight if has(StatePart::Colony) && last?.invasion_over => Subject::Healing,
        Request::Fight => return None,
    }))
}
