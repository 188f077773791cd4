//! What the learner sees of a lesson.

use std::collections::HashSet;

use super::lesson::{Course, Lesson, Quoted};
use super::{Point, Topic, why};
use crate::ants::{Game, Phase};
use crate::pack::Rulebook;
use crate::render::Style::{Bad, Command, Faint, Food, Good, Heading};
use crate::render::{Literal, Page, Prose, kinds, queues, row, say, scene};
use crate::timeline::State;

/// The goal comes last, so that it is still on a small screen when the learner types.
pub fn present(page: &mut Page, course: &Course, index: usize, state: &State) {
    let lesson = &course.lessons[index];
    let title = format_args!("Lesson {} of {}: {}", index + 1, course.lessons.len(), Literal(&lesson.title));
    say!(page, "{}", Heading.of(title));
    for paragraph in lesson.text.iter().filter(|paragraph| !paragraph.is_empty()) {
        page.gap();
        say!(page, "{}", Prose(paragraph));
    }
    page.gap();
    match state {
        State::Ants(game) if game.phase() == Phase::Recruit => recruiting(page, game),
        _ => scene::picture(page, state, queues::GLANCE),
    }
    page.gap();
    goal(page, lesson);
}

fn goal(page: &mut Page, lesson: &Lesson) {
    say!(page, "{} {}", Heading.of("Goal:"), Prose(&lesson.goal));
}

/// In place of the whole shop, the numbers of the zombies that are coming.
fn recruiting(page: &mut Page, game: &Game) {
    let (zombies, _) = queues::facing(game);
    let coming: HashSet<_> = zombies.map(|zombie| zombie.kind()).collect();
    kinds::zombies(page, game.rules(), |kind| coming.contains(&kind));
    page.gap();
    say!(page, "Coming horde: {}.", queues::horde_names(game));
    if game.colony().len() > 0 {
        say!(page, "Colony: {}.", queues::colony_names(game));
    }
    let shop = if game.affords_an_ant() { "; `show ants` opens the shop" } else { "" };
    say!(page, "You have {} food{}.", Food.of(game.food()), Prose(shop));
}

pub fn passed(page: &mut Page, lesson: &Lesson) {
    page.gap();
    say!(page, "{} {}", Good.of("✓ Goal reached."), Prose(&lesson.moral));
}

/// `last` explains the step that ended the try.
pub fn failed(page: &mut Page, rules: &Rulebook, lesson: &Lesson, unmet: &[String], last: &[Point]) {
    /// Enough for one fight or a small turn; `why` has the rest.
    const SHOWN: usize = 8;
    page.gap();
    say!(page, "{} {}.", Bad.of("✗ Not this time:"), Literal(&unmet.join(", and ")));
    if !last.is_empty() {
        say!(page, "This is how the try ended:");
        why::write(page, rules, &last[last.len().saturating_sub(SHOWN)..], &mut Topic::all(rules).collect());
    }
    goal(page, lesson);
}

/// Gives the hint's number, how many there are, and its text. The solution is the last of them.
pub fn hint(page: &mut Page, lesson: &Lesson, given: usize) -> (usize, usize, String) {
    let commands: Vec<&str> = lesson.solution.iter().map(Quoted::text).collect();
    let solution = (!commands.is_empty())
        .then(|| format!("From the start of the lesson, type `{}`", commands.join("; ")));
    let mut hints: Vec<String> = lesson.hints.iter().cloned().chain(solution).collect();
    if hints.is_empty() {
        hints.push("This lesson has none of its own, but `rules` and `why` may help.".to_owned());
    }
    let (number, of) = ((given + 1).min(hints.len()), hints.len());
    let text = hints.swap_remove(number - 1);
    say!(page, "{} {}", Heading.of(format_args!("Hint {number} of {of}:")), Prose(&text));
    (number, of, text)
}

pub fn list(page: &mut Page, course: &Course, passed: impl Fn(usize) -> bool, current: Option<usize>) {
    for (number, lesson) in (1..).zip(&course.lessons) {
        let mark = Good.of(if passed(number - 1) { '✓' } else { ' ' });
        let here = if current == Some(number) { " ← here" } else { "" };
        if page.is_narrow() {
            say!(page, "{mark} {number:2} {}{here}", Literal(&lesson.title));
        } else {
            row!(page, "{mark} {number:2} {:14} {}{here}", Command.of(&lesson.name), Literal(&lesson.title));
        }
    }
    say!(page, "{} {}", Faint.of("✓ passed."), Prose("`tutorial N` or `tutorial NAME` jumps to a lesson."));
}

/// `unpassed` is the first lesson that was skipped.
pub fn farewell(page: &mut Page, unpassed: Option<usize>) {
    match unpassed {
        None => say!(page, "{}", Good.of("You have passed every lesson of the course.")),
        Some(index) => say!(
            page,
            "That was the last lesson. Lesson {} is the first that you have yet to pass.",
            index + 1
        ),
    }
}
