//! A pack's `[marks]`, and what they do to a report.

use std::collections::BTreeMap;

use super::report::{Finding, Report, Status};
use super::run::given::GivenFile;
use super::{ants, grid};
use crate::game::pack::{Marks, Name, Rulebook};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::instead_of;

#[derive(Clone, Debug, Default)]
pub struct Marking {
    pub requires_rulings: bool,
    /// The points of the features that the pack names, by their numbers.
    pub weights: BTreeMap<usize, u32>,
    pub given: Vec<GivenFile>,
}

impl Marking {
    /// `find` gives the file of a name, if there is one.
    pub fn new(
        marks: &Marks,
        rules: &Rulebook,
        find: impl Fn(&str) -> Result<Option<GivenFile>>,
    ) -> Result<Self> {
        let file = |name: &Name| {
            find(&name.text)?.ok_or_else(|| name.if_unknown.clone().advise("put the file beside the pack"))
        };
        Ok(Self {
            requires_rulings: marks.requires_rulings,
            weights: weights(marks, &feature_names(rules))?,
            given: marks.given.iter().map(file).collect::<Result<_>>()?,
        })
    }

    /// The report on a program with no fault.
    pub fn full_marks(&self, rules: &Rulebook) -> Report {
        let mut report = Report::new(feature_names(rules));
        self.apply(&mut report, &[]);
        report
    }

    /// `changed` are the given files that the hand-in had changed.
    pub fn apply(&self, report: &mut Report, changed: &[String]) {
        report.findings.extend(changed.iter().map(|name| changed_file(name)));
        if self.requires_rulings {
            report.findings.iter_mut().for_each(|finding| finding.status = Status::Fail);
        }
        report.weigh(self.weights.clone());
    }
}

/// Feature 1 comes first.
pub fn feature_names(rules: &Rulebook) -> Vec<String> {
    match rules {
        Rulebook::Ants(rules) => ants::feature_names(rules),
        Rulebook::Orcs(rules) => grid::feature_names(rules),
    }
}

fn changed_file(name: &str) -> Finding {
    Finding {
        text: format!("The given file {name} was changed."),
        about: vec!["given".into()],
        rule: "The course gave you this file, and it must stay as it is.".into(),
        why: vec![
            "We checked your program with the original file. Replace your file with the original.".into(),
        ],
        ..Finding::default()
    }
}

fn weights(marks: &Marks, features: &[String]) -> Result<BTreeMap<usize, u32>> {
    let mut weights = BTreeMap::new();
    for (name, points) in &marks.weights {
        let number = number_of(name, features)?;
        if weights.insert(number, *points).is_some_and(|earlier| earlier != *points) {
            let message = format!("the pack gives feature {number}, `{}`, two weights", features[number - 1]);
            return Err(faulty(message).advise("keep only one of them"));
        }
    }
    if weights.values().filter(|&&points| points == 0).count() == features.len() {
        return Err(faulty("every weight in the pack is 0, so there is nothing to mark".into()));
    }
    Ok(weights)
}

fn number_of(name: &Name, features: &[String]) -> Result<usize> {
    let is_meant = |(number, feature): &(usize, &String)| {
        name.text == **feature || name.text.parse::<usize>().is_ok_and(|written| written == *number)
    };
    match (1..).zip(features).filter(is_meant).collect::<Vec<_>>()[..] {
        [(number, _)] => Ok(number),
        [] => {
            Err(name.if_unknown.clone().advise(instead_of(&name.text, features.iter().map(String::as_str))))
        }
        // A pack may call an ant `healing`.
        [(first, _), (second, _), ..] => Err(faulty(format!("two features are called `{}`", name.text))
            .advise(format!("write `weights.{first}` or `weights.{second}` in the pack"))),
    }
}

fn faulty(message: String) -> Error {
    Error::new(ErrorCode::BadPack, message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::pack;

    /// The score, the most and the faults of a program that fails at the thief, and differs at the armor.
    fn marked(table: &str) -> (u32, u32, usize) {
        let pack = pack::parse(&format!("{{game = 'ants', marks = {{{table}}}}}")).unwrap();
        let mut report = Report::new(feature_names(&pack.rules));
        for (status, number) in [(Status::Fail, 9), (Status::Differs, 11)] {
            report.findings.push(Finding { status, features: vec![number], ..Finding::default() });
        }
        Marking::new(&pack.marks.unwrap(), &pack.rules, |_| Ok(None)).unwrap().apply(&mut report, &[]);
        (report.score().earned, report.score().out_of, report.count(Status::Fail))
    }

    #[test]
    fn weights_and_required_rulings_change_the_score() {
        assert_eq!(marked(""), (22, 23, 1));
        assert_eq!(marked("weights.Thief = 5, weights.1 = 3"), (24, 29, 1));
        assert_eq!(marked("weights.thief = 0"), (22, 22, 0));
        assert_eq!(marked("rulings = 'required'"), (21, 23, 2));
    }
}
