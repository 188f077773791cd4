//! What the learner sees of a lesson.

use super::course::Course;
use super::lesson::{Lesson, Task};
use crate::game::ants::{Game, Horde, Phase};
use crate::game::timeline::State;
use crate::language::names;
use crate::render::Style::{self, Bad, Command, Faint, Food, Good, Heading};
use crate::render::words::distinct;
use crate::render::{Literal, Page, Part, Prose, kinds, put, queues, row, say, scene};

/// A game with no more rounds to go than this is shown whole, since the learner must plan for them all.
const FORESEEN: usize = 3;

/// The goal comes last, so that it is still on a small screen when the learner types.
pub fn present(page: &mut Page, course: &Course, index: usize, task: &Task, state: &State) {
    let lesson = &course.lessons[index];
    let shopping = state.ants().ok().filter(|game| game.phase() == Phase::Recruit);
    page.part(Part::Goal, |page| say!(page, "{}", Heading.of(title(course, index))));
    page.gap();
    page.part(Part::Briefing, |page| {
        for paragraph in lesson.text.iter().filter(|paragraph| !paragraph.is_empty()) {
            say!(page, "{}", Prose(paragraph));
            page.gap();
        }
        if let State::Ants(game) = state {
            numbers(page, lesson, game);
        }
        if let Some(game) = shopping {
            recruiting(page, game);
        }
    });
    if shopping.is_none() {
        scene::picture(page, state, queues::GLANCE);
    }
    page.gap();
    goal(page, task);
}

pub fn title(course: &Course, index: usize) -> String {
    format!("Lesson {} of {}: {}", index + 1, course.lessons.len(), Literal(&course.lessons[index].title))
}

pub fn goal(page: &mut Page, task: &Task) {
    let label = if task.prediction.is_some() { "Predict:" } else { "Goal:" };
    page.part(Part::Goal, |page| say!(page, "{} {}", Heading.of(label), Prose(&task.goal)));
}

/// In place of the whole tables, the rows of those who take part.
fn numbers(page: &mut Page, lesson: &Lesson, game: &Game) {
    let rules = game.rules();
    let named: Vec<_> = lesson.shop.iter().filter_map(|name| names::ant(rules, name.text()).ok()).collect();
    // The shop's own order gives no solution away.
    let offered = rules.ants().filter(|kind| named.contains(kind));
    let ants = distinct(game.colony().map(|ant| ant.kind()).chain(offered));
    if !ants.is_empty() {
        kinds::some_ants(page, rules, None, ants.into_iter());
    }
    let later = later_hordes(game).iter().flat_map(|horde| horde.zombies(rules));
    kinds::zombie_table(page, rules, kinds::in_order(queues::facing(game).0.chain(later)));
    page.gap();
}

fn later_hordes(game: &Game) -> &[Horde] {
    let later = &game.campaign().hordes[game.round() as usize..];
    if later.len() < FORESEEN { later } else { &[] }
}

fn recruiting(page: &mut Page, game: &Game) {
    let later = (game.round() + 1..).zip(later_hordes(game)).map(|(round, horde)| {
        format!(" Round {round}: {}.", queues::zombie_names(Style::Zombie, game.rules(), horde))
    });
    say!(page, "Coming horde: {}.{}", queues::horde_names(game), later.collect::<String>());
    let colony = (game.colony().len() > 0).then(|| format!("Colony: {}. ", queues::colony_names(game)));
    let shop = if game.affords_an_ant() { ". `show ants` lists every ant that you can buy" } else { "" };
    say!(page, "{}You have {} food{}.", colony.unwrap_or_default(), Food.of(game.food()), Prose(shop));
}

pub fn passed(page: &mut Page, task: &Task) {
    page.gap();
    page.part(Part::Verdict { is_good: true }, |page| {
        say!(page, "{} {}", Good.of("✓ Goal reached."), Prose(&task.moral))
    });
}

/// `remark` is that of the trap into which the learner fell, or empty.
pub fn failed(page: &mut Page, task: &Task, unmet: &[String], remark: &str) {
    page.gap();
    page.part(Part::Verdict { is_good: false }, |page| {
        say!(page, "{} {}. {}", Bad.of("✗ Not this time:"), Literal(&unmet.join(", and ")), Prose(remark));
    });
    goal(page, task);
}

pub fn autoplayed(page: &mut Page) {
    page.gap();
    page.part(Part::Verdict { is_good: false }, |page| {
        say!(
            page,
            "{} {}",
            Bad.of("✗ Not passed:"),
            Prose("`autoplay` chose these moves. Now try it yourself.")
        );
    });
}

pub fn predicted(page: &mut Page, given: &str, truth: &str, remark: &str) {
    let (is_right, given, truth, remark) = (given == truth, Literal(given), Literal(truth), Prose(remark));
    page.gap();
    page.part(Part::Verdict { is_good: is_right }, |page| {
        if is_right {
            say!(page, "{} {truth}, as you said. {remark}", Good.of("✓ Right:"));
        } else {
            say!(
                page,
                "{} you said {given}, and the answer is {truth}. {remark}",
                Bad.of("✗ Not this time:")
            );
        }
    });
}

/// Gives the hint's number, how many there are, and its text. The solution is the last of them.
pub fn hint(page: &mut Page, lesson: &Lesson, task: &Task, given: usize) -> (usize, usize, String) {
    // After `retry`, a lesson may ask another question.
    let when =
        if task.prediction.is_some() { "For this question only" } else { "From the start of the lesson" };
    let solution = (!task.solution.is_empty()).then(|| format!("{when}, type `{}`", task.way_to_pass()));
    let mut hints: Vec<String> = lesson.hints.iter().cloned().chain(solution).collect();
    if hints.is_empty() {
        hints.push("This lesson has no hints, but `rules` and `why` may help.".to_owned());
    }
    let (number, of) = ((given + 1).min(hints.len()), hints.len());
    let text = hints.swap_remove(number - 1);
    say!(page, "{} {}", Heading.of(format_args!("Hint {number} of {of}:")), Prose(&text));
    (number, of, text)
}

/// A long course goes in two columns, if its names and titles allow, so that it fits one screen.
pub fn list(page: &mut Page, course: &Course, passed: impl Fn(usize) -> bool, current: Option<usize>) {
    const TALL: usize = 20;
    let lessons = &course.lessons;
    let widest = |text: fn(&Lesson) -> &str| lessons.iter().map(|one| Literal(text(one)).width()).max();
    let (names, titles) = (widest(|one| &one.name).unwrap_or(0), widest(|one| &one.title).unwrap_or(0));
    let is_split = lessons.len() > TALL && 2 * ("✓→00  ".chars().count() + names + titles) < page.width();
    let rows = if is_split { lessons.len().div_ceil(2) } else { lessons.len() };
    for row in 0..rows {
        for index in (row..lessons.len()).step_by(rows) {
            let (lesson, number) = (&lessons[index], index + 1);
            let tick = Good.of(if passed(index) { '✓' } else { ' ' });
            let (here, title) = (if current == Some(number) { '→' } else { ' ' }, Literal(&lesson.title));
            if page.is_narrow() {
                say!(page, "{tick}{here}{number:2} {title}");
            } else {
                let padding = " ".repeat(titles + 1 - title.width());
                put!(page, "{tick}{here}{number:2} {:names$} {title}{padding}", Command.of(&lesson.name));
            }
        }
        if !page.is_narrow() {
            row!(page, "");
        }
    }
    say!(
        page,
        "{} {}",
        Faint.of("✓ means passed."),
        Prose("`tutorial N` or `tutorial NAME` opens a lesson.")
    );
}

/// `unpassed` is the first lesson that was skipped.
pub fn farewell(page: &mut Page, unpassed: Option<usize>) {
    match unpassed {
        None => say!(page, "{}", Good.of("You have passed every lesson.")),
        Some(index) => say!(page, "That was the last lesson. You have not passed lesson {} yet.", index + 1),
    }
}
