//! Plays one test on the copy of a program, with one edit switched on or with none.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::check::run::dialogue::Dialogue;

/// The number is how many faults it counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right = 0,
    Wrong = 1,
    BrokenDown = 2,
}

impl Outcome {
    pub fn of(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }
}

/// A program of either game, whose ways the check has learnt.
pub trait Subject {
    type Test;
    /// How often in a row a test has to end alike, before that is put down to more than luck.
    const TRIES: usize;

    fn dialogue(&mut self) -> &mut Dialogue;
    fn play(&mut self, test: &Self::Test) -> Outcome;
}

/// What `change` means depends on the kind of site. `Edits.java` has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub site: usize,
    pub change: i32,
}

/// What the driver saw of the sites.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Seen {
    /// Each that was reached, with the relations that a comparison met there.
    pub reached: HashMap<usize, i32>,
    /// The `null` that was last stored, or else last made.
    pub null_made: Option<usize>,
    pub null_stored: Option<usize>,
    steps: usize,
}

/// A test, and how it goes with no edit.
pub struct Trial<Test> {
    test: Test,
    pub outcome: Outcome,
    pub seen: Seen,
}

impl<Test> Trial<Test> {
    /// Each site that is passed is a step. A test that takes more is in an endless loop.
    const MOST_STEPS: usize = 3_000_000;
    /// With an edit it may rightly get further than it did, but many edits make endless loops.
    const SPARE_STEPS: usize = 150_000;

    pub fn new<S: Subject<Test = Test>>(subject: &mut S, test: Test) -> Self {
        let outcome = play(subject, &test, &format!("edit -1 0 {} 0", Self::MOST_STEPS));
        let seen = subject.dialogue().ask("seen").unwrap_or_default();
        Self { test, outcome, seen }
    }

    /// With a seed of 0 it has the dice of its first run.
    pub fn play<S: Subject<Test = Test>>(&self, subject: &mut S, edit: Option<Edit>, seed: usize) -> Outcome {
        let usual = if self.seen.steps < Self::MOST_STEPS { self.seen.steps } else { Self::SPARE_STEPS };
        let steps = 3 * usual + Self::SPARE_STEPS;
        let edit = edit.map_or("-1 0".to_owned(), |Edit { site, change }| format!("{site} {change}"));
        play(subject, &self.test, &format!("edit {edit} {steps} {seed}"))
    }

    pub fn reaches(&self, site: usize) -> bool {
        self.seen.reached.contains_key(&site)
    }
}

fn play<S: Subject>(subject: &mut S, test: &S::Test, request: &str) -> Outcome {
    match subject.dialogue().ask::<IgnoredAny>(request) {
        Ok(_) => subject.play(test),
        Err(_) => Outcome::BrokenDown,
    }
}
