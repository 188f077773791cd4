//! Judges the list of ants that a program offers, and the prices that it shows.

use super::feature::{self, Feature};
use super::kind::Kind;
use super::leads;
use super::program::{AntsProgram, Shop};
use super::trace::Program;
use super::unwritten;
use crate::check::report::leads::AntsCase;
use crate::check::report::{Finding, NotJudged, Replay, Report, explain};
use crate::check::run::breakdown::BreakdownKind;
use crate::game::ants::AntKind;
use crate::game::pack::Rulebook;
use crate::teach::misreading::{Reading, Request, Stat};
use crate::teach::{Rule, Topic};

/// Gives the shop of a new game, unless the program cannot show one.
pub fn visit(program: &mut AntsProgram, right: &Reading, report: &mut Report) -> Option<Shop> {
    program.act(&Request::Start).ok()?;
    match program.shop() {
        Ok(shop) => Some(shop),
        Err(breakdown) if breakdown.kind == BreakdownKind::TimeUp => None,
        Err(breakdown) => {
            let expected = "the ants and their costs".to_owned();
            let mut finding = Finding { expected, ..Finding::of_breakdown(&breakdown) };
            // Asking for any one price goes through the whole list.
            let ant = right.rules.ants().min_by_key(|&ant| right.rules[ant].cost)?;
            finding.leads.ants_case =
                Some(AntsCase::Shop { ant, price: Some(right.number(Stat::Cost(ant))) });
            report.findings.push(about_shop(right, None, finding));
            None
        }
    }
}

/// A shop may leave out what the food cannot buy.
pub fn sold(shop: Option<&Shop>, right: &Reading) -> Vec<AntKind> {
    let is_too_costly = |ant| right.number(Stat::Cost(ant)) > right.number(Stat::Food);
    right
        .rules
        .ants()
        .filter(|ant| is_too_costly(*ant) || shop.is_none_or(|shop| shop.prices.contains_key(ant)))
        .collect()
}

/// `reading` has the costs that were charged, which are findings already if they are wrong. Without
/// `has_prices`, another finding says that they are all missing.
pub fn judge(shop: &Shop, right: &Reading, reading: &Reading, has_prices: bool, report: &mut Report) {
    for ant in right.rules.ants() {
        let (name, cost) = (&right.rules[ant].name, right.number(Stat::Cost(ant)));
        let (text, got) = match shop.prices.get(&ant) {
            None if cost <= reading.number(Stat::Food) => {
                (format!("The {name} ant is not for sale."), "it is not in the list of ants".to_owned())
            }
            Some(&price) if has_prices && price != cost && price != reading.number(Stat::Cost(ant)) => (
                format!("The {name} ant's price is shown as {price}, not {cost}."),
                format!("{name} for {price}"),
            ),
            _ => continue,
        };
        let leads = leads::of_shop(shop, ant, Some(cost));
        let finding =
            Finding { text, got, expected: format!("{name} for {cost}"), leads, ..Finding::default() };
        let mut finding = about_shop(right, Some(ant), finding);
        if !shop.prices.contains_key(&ant) {
            finding.unwritten = Some(unwritten::of_kind(Kind::Ant(ant), &right.rules));
            // The recruiting is judged by the ants that there are.
            finding.features.truncate(1);
        }
        report.findings.push(finding);
    }
    for ant in
        right.rules.known_ants().filter(|ant| !right.rules[*ant].is_sold && shop.prices.contains_key(ant))
    {
        let name = &right.rules[ant].name;
        let finding = Finding {
            text: format!("The {name} ant is for sale, but these rules have no such ant."),
            got: format!("{name} for {}", shop.prices[&ant]),
            expected: "it is not listed".to_owned(),
            leads: leads::of_shop(shop, ant, None),
            ..Finding::default()
        };
        report.findings.push(about_shop(right, None, finding));
    }
    if !shop.extras.is_empty() {
        report.not_judged.push(NotJudged::new(shop.extras.join(", "), "the rules have no such ant"));
    }
}

fn about_shop(right: &Reading, ant: Option<AntKind>, finding: Finding) -> Finding {
    let rules = Rulebook::Ants(right.rules.clone());
    let mut features = Vec::from_iter(ant.map(|ant| Feature::Kind(Kind::Ant(ant))));
    features.push(Feature::Recruiting);
    let finding = Finding {
        rule: explain::rule(&rules, ant.map_or(Rule::Recruit.into(), Topic::Ant)),
        case: "The list of ants, in a new game.".to_owned(),
        replay: Some(Replay::new(rules, vec!["show ants".to_owned()])),
        ..finding
    };
    feature::about(&features, &right.rules, finding)
}
