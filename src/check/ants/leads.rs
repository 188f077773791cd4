//! Gives a finding the method whose answer was wrong, and keeps its case to be played again.

use super::program::Shop;
use super::trace::{Disagreement, StatePart, Trace};
use crate::check::expected::Method;
use crate::check::report::Finding;
use crate::check::report::leads::{AntsCase, Leads};
use crate::check::run::breakdown::Breakdown;
use crate::game::ants::AntKind;
use crate::teach::misreading::Request;

pub fn of_disagreement(trace: &Trace, shown: &Disagreement) -> Leads {
    let method = match shown.parts[0] {
        StatePart::Refusal => Method::RecruitAnt,
        StatePart::Food => Method::GetFood,
        StatePart::Colony => Method::GetColonyDesc,
        StatePart::Horde => Method::GetHordeDesc,
        StatePart::Round => Method::GetRoundNumber,
        StatePart::Invasion => Method::IsInvasionOver,
        StatePart::Ending if shown.predicted.ending.and(trace.snapshots[shown.step].ending).is_some() => {
            Method::GetEndingMessage
        }
        StatePart::Ending => Method::IsGameOver,
    };
    let last_call = match trace.requests[shown.step] {
        Request::Start => None,
        Request::Recruit(_) => Some(Method::RecruitAnt),
        Request::Invade(_) => Some(Method::ReadHordeFile),
        Request::Fight => Some(Method::NextFight),
    };
    let last_call = last_call.filter(|&call| call != method).map(Method::name);
    let requests = trace.requests[..=shown.step].to_vec();
    let case = AntsCase::Game { requests, expected: Some(shown.predicted.clone()) };
    Leads { method: Some(method.name()), last_call, ants_case: Some(case), ..Leads::default() }
}

pub fn of_breakdown(trace: &Trace, breakdown: &Breakdown) -> Finding {
    let mut finding = Finding::of_breakdown(breakdown);
    finding.leads.ants_case = Some(AntsCase::Game { requests: trace.requests.clone(), expected: None });
    finding
}

/// `price` is the right one, if the ant is to be sold.
pub fn of_shop(shop: &Shop, ant: AntKind, price: Option<i32>) -> Leads {
    let method = if price.is_some() && shop.prices.contains_key(&ant) {
        Method::GetAntCost
    } else {
        Method::GetAntTypes
    };
    Leads { method: Some(method.name()), ants_case: Some(AntsCase::Shop { ant, price }), ..Leads::default() }
}
