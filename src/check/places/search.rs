//! Tries small edits on each finding's case, and ranks those that fix it by how many other games they get right.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::changes::changes;
use super::quote;
use super::sites::Site;
use super::trial::{Edit, Outcome, Subject, Trial};
use crate::check::report::Finding;
use crate::check::report::leads::{Leads, Place};
use crate::check::run::deadline::Deadline;
use crate::check::run::java::Source;
use crate::render::words::distinct;

/// A search may ask as much of the program as the check did, and this much more, which takes as long as compiling.
const SPARE_WORK: usize = 3000;

pub struct Search<'a, S: Subject> {
    subject: &'a mut S,
    sites: Vec<(&'a Source, Site)>,
    suite: Vec<Trial<S::Test>>,
    /// The suite's faults with each edit that has been played through all of it.
    faults_left: HashMap<Edit, usize>,
    most_work: usize,
    deadline: &'a Deadline,
}

/// An edit with which a case is right.
struct Fix {
    edit: Edit,
    faults_left: usize,
}

impl<'a, S: Subject> Search<'a, S> {
    pub fn new(
        subject: &'a mut S,
        sites: Vec<(&'a Source, Site)>,
        suite: Vec<S::Test>,
        deadline: &'a Deadline,
    ) -> Self {
        let most_work = 2 * subject.dialogue().work + SPARE_WORK;
        let mut search =
            Self { subject, sites, suite: Vec::new(), faults_left: HashMap::new(), most_work, deadline };
        for test in suite {
            if search.may_go_on(0) {
                search.suite.push(Trial::new(search.subject, test));
            }
        }
        search
    }

    fn may_go_on(&mut self, extra_work: usize) -> bool {
        self.subject.dialogue().work <= self.most_work + extra_work && !self.deadline.has_passed()
    }

    pub fn places(&mut self, tests: Vec<S::Test>, gaps: &[i32], finding: &Finding) -> Vec<Place> {
        let Some(case) = tests.into_iter().find_map(|test| self.always_failing(test)) else {
            return Vec::new();
        };
        let fixes = self.fixes(&case, gaps);
        let mut sites: Vec<usize> = fixes.iter().map(|fix| fix.edit.site).collect();
        if finding.got.contains("NullPointerException") {
            let sure = fixes.iter().filter(|fix| fix.faults_left == 0).count();
            sites.splice(sure..sure, self.sites_of_the_null(&case));
        }
        if sites.is_empty() && finding.unwritten.is_none() {
            sites = self.mostly_in_wrong_games(&case);
        }
        let mut places = distinct(sites.into_iter().map(|site| self.place(site)));
        places.truncate(Leads::MOST_PLACES);
        places
    }

    fn place(&self, site: usize) -> Place {
        let (file, site) = &self.sites[site];
        quote::place(file, site.line)
    }

    fn always_failing(&mut self, test: S::Test) -> Option<Trial<S::Test>> {
        // When the search has had its share, a case is still tried with the edits that have mended others.
        if !self.may_go_on(SPARE_WORK / 2) {
            return None;
        }
        let trial = Trial::new(self.subject, test);
        let fails = trial.outcome != Outcome::Right
            && (1..S::TRIES).all(|seed| trial.play(self.subject, None, seed) != Outcome::Right);
        fails.then_some(trial)
    }

    /// The best first, and one for each line. If any leaves no fault at all, only those are given.
    fn fixes(&mut self, case: &Trial<S::Test>, gaps: &[i32]) -> Vec<Fix> {
        let [slips, others] = self.edits(case, gaps);
        // One fault is often behind several findings.
        let mut known: Vec<Edit> =
            self.faults_left.keys().copied().filter(|edit| case.reaches(edit.site)).collect();
        known.sort_by_key(|edit| (self.suspicion(edit.site), edit.site, edit.change));
        let mut fixes = Vec::new();
        known.into_iter().for_each(|edit| self.try_edit(case, edit, &mut fixes));
        for edits in [slips, others] {
            if fixes.first().is_some_and(|best| best.faults_left == 0) {
                break;
            }
            for edit in edits {
                if !self.may_go_on(0) {
                    break;
                }
                self.try_edit(case, edit, &mut fixes);
            }
        }
        fixes
    }

    /// Adds it to the best fixes so far, if it is one of them.
    fn try_edit(&mut self, case: &Trial<S::Test>, edit: Edit, fixes: &mut Vec<Fix>) {
        let line = |site: usize| (&self.sites[site].0.path, self.sites[site].1.line);
        let of_line = fixes.iter().position(|fix| line(fix.edit.site) == line(edit.site));
        let rival = of_line.map(|index| &fixes[index]).or(fixes.get(Leads::MOST_PLACES - 1));
        let faults: usize = self.suite.iter().map(|trial| trial.outcome as usize).sum();
        let to_beat = match rival {
            Some(rival) => rival.faults_left,
            None if fixes.first().is_some_and(|best| best.faults_left == 0) => 1,
            None => faults + 1,
        };
        if to_beat == 0
            || (0..S::TRIES).any(|seed| case.play(self.subject, Some(edit), seed) != Outcome::Right)
        {
            return;
        }
        let Some(faults_left) = self.faults_with(edit, to_beat) else { return };
        if let Some(index) = of_line {
            fixes.remove(index);
        }
        fixes.push(Fix { edit, faults_left });
        fixes.sort_by_key(|fix| fix.faults_left);
        // One that does less than half the good of the best is a poor guess.
        let best = fixes[0].faults_left;
        fixes.retain(|fix| fix.faults_left <= if best == 0 { 0 } else { best.midpoint(faults) });
    }

    /// The suite's faults with this edit, if they are fewer than `to_beat`. A breakdown counts as two.
    fn faults_with(&mut self, edit: Edit, to_beat: usize) -> Option<usize> {
        if let Some(&known) = self.faults_left.get(&edit) {
            return (known < to_beat).then_some(known);
        }
        let untouched = self.suite.iter().filter(|trial| !trial.reaches(edit.site));
        let mut faults: usize = untouched.map(|trial| trial.outcome as usize).sum();
        for index in 0..self.suite.len() {
            if faults < to_beat && self.suite[index].reaches(edit.site) {
                let outcome = self.suite[index].play(self.subject, Some(edit), 0);
                faults += outcome as usize;
                // A game that shows up one edit is likely to show up the next.
                if outcome != Outcome::Right {
                    self.suite[..=index].rotate_right(1);
                }
            }
        }
        (faults < to_beat).then(|| *self.faults_left.entry(edit).or_insert(faults))
    }

    /// The edits that could change this case: those that undo a usual slip, and the rest. The likeliest come first.
    fn edits(&self, case: &Trial<S::Test>, gaps: &[i32]) -> [Vec<Edit>; 2] {
        let mut edits = [Vec::new(), Vec::new()];
        for site in self.by_suspicion(case) {
            let met = case.seen.reached[&site];
            for (edits, changes) in edits.iter_mut().zip(changes(self.sites[site].1.kind, met, gaps)) {
                edits.extend(changes.into_iter().map(|change| Edit { site, change }));
            }
        }
        edits
    }

    fn by_suspicion(&self, case: &Trial<S::Test>) -> Vec<usize> {
        let mut sites: Vec<usize> = (0..self.sites.len()).filter(|&site| case.reaches(site)).collect();
        sites.sort_by_cached_key(|&site| self.suspicion(site));
        sites
    }

    /// The likelier site is the less: more of the wrong games reach it, and then fewer of the right ones.
    fn suspicion(&self, site: usize) -> (Reverse<usize>, usize) {
        let (right, wrong): (Vec<_>, Vec<_>) = self
            .suite
            .iter()
            .filter(|trial| trial.reaches(site))
            .partition(|trial| trial.outcome == Outcome::Right);
        (Reverse(wrong.len()), right.len())
    }

    fn right_games(&self) -> usize {
        self.suite.iter().filter(|trial| trial.outcome == Outcome::Right).count()
    }

    /// Where it was made, and where it was stored. One that every right game makes too is only a first value.
    fn sites_of_the_null(&self, case: &Trial<S::Test>) -> Vec<usize> {
        let is_usual = |site| self.right_games() > 0 && self.suspicion(site).1 == self.right_games();
        let made = case.seen.null_made.filter(|&site| case.seen.null_stored.is_some() || !is_usual(site));
        made.into_iter().chain(case.seen.null_stored).filter(|&site| site < self.sites.len()).collect()
    }

    /// For a fault that no edit fixes: the sites that every wrong game reaches, and the fewest right ones.
    /// Where that sets no few lines apart, it gives none.
    fn mostly_in_wrong_games(&self, case: &Trial<S::Test>) -> Vec<usize> {
        const FEWEST_RIGHT_GAMES: usize = 5;
        let (right_games, mut sites) = (self.right_games(), self.by_suspicion(case));
        let Some(best @ (Reverse(wrong), right)) = sites.first().map(|&site| self.suspicion(site)) else {
            return sites;
        };
        sites.retain(|&site| self.suspicion(site) == best);
        let is_telling = right_games >= FEWEST_RIGHT_GAMES
            && wrong + right_games == self.suite.len()
            && 4 * right <= right_games
            && distinct(sites.iter().map(|&site| self.place(site))).len() <= Leads::MOST_PLACES;
        if is_telling { sites } else { Vec::new() }
    }
}
