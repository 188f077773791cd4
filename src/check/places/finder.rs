//! What each game's check calls, once it has its findings.

use std::sync::Arc;

use super::copy;
use super::search::Search;
use super::trial::Subject;
use crate::check::report::{Finding, Status};
use crate::check::run::deadline::Deadline;
use crate::check::run::java::Candidate;
use crate::check::run::sandbox::Sandbox;

/// A Java program that has been compiled in this sandbox.
pub struct Finder<'a> {
    pub candidate: &'a Candidate<'a>,
    pub sandbox: &'a Arc<Sandbox>,
    /// Whether a difference from a ruling counts as a failure.
    pub requires_rulings: bool,
    /// Whether each finding is to get a case to debug too.
    pub writes_cases: bool,
    pub deadline: &'a Deadline,
}

pub struct Case<'a, Test> {
    pub finding: &'a mut Finding,
    /// Ways to show its fault, the quickest first. The first that shows it every time is used.
    pub tests: Vec<Test>,
    /// By how much its wrong numbers are off.
    pub gaps: Vec<i32>,
}

impl Finder<'_> {
    /// A program that fails nothing must not wait for a search.
    pub fn wants(&self, finding: &Finding) -> bool {
        finding.status == Status::Fail || self.requires_rulings
    }

    /// Gives each case's finding its places. The `suite` has games of every sort, right ones too.
    /// After this the subject is no longer the student's program as it was handed in.
    pub fn locate<S: Subject>(&self, subject: &mut S, cases: Vec<Case<S::Test>>, suite: Vec<S::Test>) {
        if cases.is_empty() || self.deadline.has_passed() {
            return;
        }
        let Some(sites) = copy::compile(self.candidate, self.sandbox, self.deadline) else { return };
        let mut search = Search::new(subject, sites, suite, self.deadline);
        for case in cases {
            case.finding.leads.places = search.places(case.tests, &case.gaps, case.finding);
        }
    }
}
