//! What a room is to work on: a lesson's goal, a puzzle's par, or a question.

use serde::Serialize;
use serde_json::Value;

use super::frame;
use super::text::{Paragraph, Styled, written};
use crate::game::timeline::State;
use crate::render::Style::{Bad, Food, Good, Heading};
use crate::render::{Page, Part};
use crate::teach::lessons::attempt::Attempt;
use crate::teach::lessons::lesson::Status;
use crate::teach::puzzles::state::PuzzleTry;
use crate::teach::quiz::state::{Asked, Drilling};
use crate::teach::{Activity, lessons, puzzles, quiz};

/// Each `after` is the id of a frame that the picture must have shown first, or a fight would be given away.
#[derive(Default, Serialize)]
pub struct Challenge {
    after: usize,
    heading: String,
    text: Styled,
    choices: Vec<String>,
    /// It takes the place of the game's.
    position: Option<DrillPosition>,
    pub verdict: Option<ShownVerdict>,
}

#[derive(Serialize)]
struct DrillPosition {
    frame: Value,
    /// All that must be known of it, some of which no picture shows.
    setting: Vec<Paragraph>,
}

#[derive(Serialize)]
pub struct ShownVerdict {
    after: usize,
    good: bool,
    text: Styled,
}

impl ShownVerdict {
    /// The one that this page gives, if any.
    pub fn on(page: &Page, now: usize) -> Option<Self> {
        let good = [true, false].into_iter().find(|&is_good| page.has(Part::Verdict { is_good }))?;
        let text = Styled::joined(page.lines().filter(|line| matches!(line.part, Part::Verdict { .. })));
        Some(Self { after: now, good, text })
    }
}

impl Challenge {
    /// The prompt gives a `verdict` only once, so that of the `earlier` challenge may stand.
    pub fn lesson(
        attempt: &Attempt,
        verdict: Option<ShownVerdict>,
        earlier: Option<Self>,
        now: usize,
    ) -> Self {
        let (task, good) = (attempt.task(), attempt.status == Status::Passed);
        // For a view that began after the prompt had spoken.
        let in_short = if good { Good.of("✓ Goal reached.") } else { Bad.of("✗ Not this time.") }.to_string();
        let remark = if attempt.has_left_goal { " (passed earlier)" } else { "" };
        let verdict = match earlier.and_then(|earlier| earlier.verdict) {
            _ if attempt.status == Status::Open || attempt.has_left_goal => None,
            Some(earlier) if earlier.good == good => {
                Some(ShownVerdict { after: earlier.after.min(now), ..earlier })
            }
            _ => verdict.or(Some(ShownVerdict { after: now, good, text: Styled(in_short) })),
        };
        Self {
            heading: lessons::view::title(&attempt.course, attempt.index) + remark,
            text: Styled::joined(Page::of(|page| lessons::view::goal(page, task)).lines()),
            choices: task.prediction.iter().flat_map(|key| key.names.clone()).collect(),
            verdict,
            ..Self::default()
        }
    }

    pub fn puzzle(PuzzleTry { id, puzzle, .. }: &PuzzleTry, state: &State, now: usize) -> Self {
        let score = state.ants().ok().and_then(|game| game.score());
        let verdict = Page::of(|page| puzzles::view::verdict(page, puzzle, score, None));
        Self {
            heading: format!("Puzzle: {} {}", id.level.name(), id.number),
            text: Styled(format!(
                "{} {}, the best possible score.",
                Heading.of("Goal:"),
                Food.of(puzzle.par)
            )),
            verdict: ShownVerdict::on(&verdict, now).filter(|_| state.is_over()),
            ..Self::default()
        }
    }

    pub fn question(Asked { question, choices }: &Asked, activity: &Activity, now: usize) -> Self {
        let place = activity.drill().map(Drilling::place);
        let position = activity.own_position().map(|position| DrillPosition {
            frame: frame::still(now, position),
            setting: written(|page| quiz::view::sentences(page, question)),
        });
        Self {
            after: now,
            heading: place.map_or("Question".to_owned(), |(number, of)| format!("Question {number} of {of}")),
            text: Styled(question.text.clone()),
            choices: choices.clone(),
            position,
            verdict: None,
        }
    }
}
