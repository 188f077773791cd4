//! Puts into words the methods and kinds that a program still lacks, and what cannot be judged without them.

use super::doubts::Doubts;
use super::feature::{self, Feature};
use super::kind::Kind;
use super::reach::Reach;
use super::search::MAY_FOLLOW;
use super::survey::{AbsentKind, Sign, Survey, UnfinishedMethod};
use super::trace::StatePart;
use super::wording;
use crate::check::assignment::Assignment;
use crate::check::expected::Method::{self, *};
use crate::check::report::{Finding, Unwritten, explain};
use crate::game::ants::Rules;
use crate::render::words::article;
use crate::teach::misreading::Reading;

pub struct MissingParts<'a> {
    pub survey: &'a Survey<'a>,
    pub assignment: &'a Assignment,
    pub right: &'a Reading,
    pub is_java: bool,
}

impl MissingParts<'_> {
    pub fn findings(&self) -> Vec<Finding> {
        let mut idle = Vec::from_iter(&self.survey.idle);
        idle.sort_by_key(|idle| idle.method as usize);
        let of_methods = idle.into_iter().map(|idle| self.of_method(idle));
        of_methods.chain(self.survey.absent.iter().map(|absent| self.of_kind(absent))).collect()
    }

    /// No game reaches these features, so none of them may count as met.
    pub fn doubt_the_rest(&self, reach: Reach, doubts: &mut Doubts) {
        if let Some(obstacle) = self.survey.obstacle {
            let features = Feature::all(&self.right.rules).map(|(_, feature)| feature);
            let reason = format!("{} must work first", self.named(obstacle));
            doubts.add(features.filter(|feature| feature.needs() > reach), &reason);
        }
        let waiting = self.survey.waiting.iter().copied().map(Feature::Kind);
        doubts.add(waiting, "this zombie adds another kind of zombie, which you must write first");
    }

    /// If the program cannot end an invasion, we fill that in. So a finding about the end is not the student's.
    pub fn drop_findings_about_endings(&self, reach: Reach, faults: &mut Vec<Finding>, doubts: &mut Doubts) {
        let features = Feature::all(&self.right.rules);
        let ends = Vec::from_iter(
            features.filter(|(_, one)| one.needs() == Reach::WholeGames).map(|(number, _)| number),
        );
        let is_of_an_end = |fault: &mut Finding| fault.features.iter().any(|number| ends.contains(number));
        if reach < Reach::WholeGames && faults.extract_if(.., is_of_an_end).count() > 0 {
            doubts.add([Feature::Fights], MAY_FOLLOW);
        }
    }

    fn of_method(&self, UnfinishedMethod { method, sign }: &UnfinishedMethod) -> Finding {
        let (rules, name, signature) = (&self.right.rules, self.named(*method), method.signature());
        let shown = match sign {
            Sign::Missing => Finding {
                text: format!("The method {name} is missing."),
                got: format!("the class has no method `{signature}`"),
                ..Finding::default()
            },
            Sign::Stub if signature.starts_with("void") => {
                Finding { text: format!("The method {name} does nothing."), ..Finding::default() }
            }
            Sign::Stub => Finding {
                text: format!("The method {name} only returns a fixed value."),
                ..Finding::default()
            },
            Sign::Seen(seen, trace, parts) => Finding {
                text: format!("The {} {name} {seen}.", if self.is_java { "method" } else { "program's" }),
                ..wording::last_step(self.right, trace, parts)
            },
        };
        // A method with code in it has been begun, so there it is a fault. We read no other language's code.
        let is_unwritten = !self.is_java || !matches!(sign, Sign::Seen(..));
        let beginning = match method {
            GetAntTypes => ", with only one kind of ant at first",
            ReadHordeFile => ", with only one kind of zombie at first",
            _ => "",
        };
        let in_full = if self.is_java { format!("`{signature}`") } else { name };
        let task = format!("Write {in_full}{beginning}.");
        let finding = Finding {
            rule: format!("{in_full}. {}", method.duty(self.assignment)),
            unwritten: is_unwritten.then_some(Unwritten { task, is_whole_feature: false }),
            ..shown
        };
        let mut finding = feature::about(&[feature_of(*method)], rules, finding);
        let needs_it = |feature: Feature| match (feature, method) {
            (Feature::Kind(Kind::Ant(_)), GetAntTypes | RecruitAnt) => is_unwritten,
            (Feature::Kind(Kind::Zombie(_)), ReadHordeFile) => is_unwritten,
            _ => false,
        };
        finding
            .features
            .extend(Feature::all(rules).filter(|&(_, feature)| needs_it(feature)).map(|(number, _)| number));
        finding
    }

    fn of_kind(&self, &AbsentKind { kind, instead, ref trace }: &AbsentKind) -> Finding {
        let rules = &self.right.rules;
        let (asking, part) = match kind {
            Kind::Ant(_) => ("recruiting it".to_owned(), StatePart::Colony),
            Kind::Zombie(zombie) => {
                (format!("the letter {} in a horde", rules[zombie].letter), StatePart::Horde)
            }
        };
        let outcome = match instead.map(|other| other.noun(rules)) {
            Some(other) => format!("adds {} {other} instead", article(&other)),
            None => "adds nothing".to_owned(),
        };
        // If several kinds give the same wrong kind, that is a default branch, and they are not written.
        let is_mixed_up =
            instead.is_some() && self.survey.absent.iter().filter(|one| one.instead == instead).count() == 1;
        let finding = Finding {
            text: format!("The {} is missing: {asking} {outcome}.", kind.noun(rules)),
            rule: explain::rule(&self.assignment.rules, kind.topic()),
            unwritten: (!is_mixed_up).then(|| of_kind(kind, rules)),
            ..wording::last_step(self.right, trace, &[part])
        };
        feature::about(&[Feature::Kind(kind)], rules, finding)
    }

    /// In Java its name, and in any other language its word in the line protocol.
    fn named(&self, method: Method) -> String {
        let word = match method {
            _ if self.is_java => method.name(),
            GetFood => "food",
            GetAntTypes | GetAntCost => "shop",
            RecruitAnt => "recruit",
            GetColonyDesc => "colony",
            ReadHordeFile | GetHordeDesc => "horde",
            NextFight => "fight",
            IsInvasionOver => "invasion_over",
            GetRoundNumber => "round",
            IsGameOver | GetEndingMessage => "ending",
        };
        format!("`{word}`")
    }
}

pub fn of_kind(kind: Kind, rules: &Rules) -> Unwritten {
    Unwritten { task: format!("Write the {}.", kind.noun(rules)), is_whole_feature: true }
}

fn feature_of(method: Method) -> Feature {
    match method {
        GetFood | GetAntTypes | GetAntCost | RecruitAnt | GetColonyDesc => Feature::Recruiting,
        ReadHordeFile | GetHordeDesc => Feature::Hordes,
        NextFight => Feature::Fights,
        IsInvasionOver => Feature::Healing,
        GetRoundNumber | IsGameOver | GetEndingMessage => Feature::Ending,
    }
}
