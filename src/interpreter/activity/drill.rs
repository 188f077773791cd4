//! `quiz N`: a row of questions on positions of their own, while the game waits.

use super::quiz;
use crate::interpreter::commands::worksheet::{draw_question, new_drill};
use crate::interpreter::json::Field;
use crate::interpreter::{Output, Plan, Reply, Session, planned};
use crate::language::Questions;
use crate::render::Style::Heading;
use crate::render::words::{distinct, listed};
use crate::render::{Page, Part, Prose, say, scene};
use crate::teach::Topic;
use crate::teach::quiz::question::{Question, Tally};
use crate::teach::quiz::state::Drilling;
use crate::teach::quiz::view;
use crate::text::Word;
use crate::text::error::Result;

/// The questions of a drill that names only its topic.
const USUAL_LENGTH: u32 = 5;

pub fn start<'a>(session: &Session, Questions { count, topic, seed }: Questions) -> Result<Plan<'a>> {
    // With `--seed`, a second drill must still differ from the first.
    let seed = seed.or(session.seed.map(|seed| seed + session.quiz.tally.answered as u64));
    let mut drill = new_drill(session, topic, seed.unwrap_or_else(|| session.draw_seed()))?;
    let asked = quiz::with_choices(session, draw_question(session, &mut drill, &session.progress.misses)?);
    let length = count.unwrap_or(USUAL_LENGTH) as usize;
    let drilling =
        Drilling { drill, length, tally: Tally::default(), missed: Vec::new(), asked, is_shown: false };
    planned(move |session, reply| {
        session.quiz.waiting = None;
        go_on(session, reply, drilling.into());
    })
}

pub fn show_again<'a>() -> Result<Plan<'a>> {
    planned(|session, reply| {
        if let Some(drilling) = session.activity.end_drill() {
            go_on(session, reply, drilling);
        }
    })
}

pub fn answer<'a>(drilling: &Drilling, given: Word) -> Result<Plan<'a>> {
    if !drilling.is_shown {
        return show_again();
    }
    let given = given.read(|given| drilling.asked.question.key.read(given))?;
    planned(move |session, reply| {
        let Some(mut drilling) = session.activity.end_drill() else { return };
        let right = quiz::mark(session, reply, &drilling.asked.question, given);
        drilling.tally.count(right);
        if !right {
            drilling.missed.extend(&drilling.asked.question.topics);
        }
        reply.page.gap();
        if drilling.tally.answered < drilling.length
            && let Ok(question) = draw_question(session, &mut drilling.drill, &session.progress.misses)
        {
            drilling.asked = quiz::with_choices(session, question);
            go_on(session, reply, drilling);
        } else {
            sum_up(&mut reply.page, &drilling);
        }
    })
}

/// States the rule that the answer depends on.
pub fn hint<'a>(question: &Question) -> Result<Plan<'a>> {
    let (rules, topic) = (question.position.rules(), question.topics[0]);
    let (name, statement) = (topic.name(&rules), topic.statement(&rules).unwrap_or_default());
    let subject = match topic {
        Topic::Ant(_) => format!("{name} ant"),
        Topic::Zombie(_) => format!("{name} zombie"),
        Topic::Unit(_) => name.to_owned(),
        _ => format!("rule called {name}"),
    };
    let reason = format!("{name}: {statement}");
    planned(move |_, reply| {
        say!(reply.page, "{}", Prose(&format!("Think about the {subject}: {statement}")));
        reply.add(Field::NumberedHint { number: 1, of: 1, reason });
    })
}

/// Whoever goes back to playing has left the drill.
pub fn leave(session: &mut Session, reply: &mut Reply) {
    let Some((number, of)) = session.activity.drill().map(Drilling::place) else { return };
    session.activity.end_drill();
    reply.add(Field::Quiz(None));
    if session.output.narrates {
        say!(reply.page, "That ends the quiz, at question {number} of {of}.");
    }
}

/// After an answer, the next question waits if it would push the marking off the screen, or its position
/// out of the picture.
fn go_on(session: &mut Session, reply: &mut Reply, mut drilling: Box<Drilling>) {
    let Output { guides, is_page, .. } = session.output;
    let mut is_shown = true;
    let mut hold_back = |page: &mut Page| {
        is_shown = false;
        scene::next(
            page,
            if is_page { "`quiz` shows the next question." } else { "Press Enter for the next question." },
        );
    };
    if reply.page.is_empty() {
        pose(&mut reply.page, &drilling);
    } else if guides && (is_page || session.live_view.is_on()) {
        hold_back(&mut reply.page);
    } else {
        reply.page.fit(|page| pose(page, &drilling), hold_back);
    }
    if is_shown {
        reply.add(quiz::field(&drilling.asked));
    }
    drilling.is_shown = is_shown;
    session.activity.begin_drill(drilling);
}

fn pose(page: &mut Page, drilling: &Drilling) {
    let ((number, of), question) = (drilling.place(), &drilling.asked.question);
    page.part(Part::Question, |page| say!(page, "{}", Heading.of(format_args!("Question {number} of {of}"))));
    page.part(Part::Position, |page| view::picture(page, question));
    page.part(Part::Question, |page| {
        view::sentences(page, question);
        say!(page, "{}", question.text);
    });
    let stop = if number == 1 { ". `quiz stop` ends the quiz" } else { "" };
    scene::next(page, &format!("Type {}{stop}.", question.key.form()));
}

fn sum_up(page: &mut Page, Drilling { drill, tally, missed, .. }: &Drilling) {
    page.part(Part::Outcome, |page| {
        say!(page, "{} {} of {} right.", Heading.of("The quiz is over:"), tally.right, tally.answered);
    });
    let missed = distinct(missed).into_iter().map(|topic| topic.name(&drill.rules));
    let tip = match missed.clone().next() {
        Some(first) => {
            format!("Rules to read again: {}. Try `rules {first}` or `quiz {first}`.", listed(missed))
        }
        None => "`quiz 10` asks more questions. Or try a `puzzle`.".to_owned(),
    };
    scene::next(page, &tip);
}
