//! `tutorial`: moves between lessons, each on a timeline of its own, and judges the learner's tries.

use std::mem;
use std::sync::Arc;

use super::try_out::{self, find_course};
use crate::host::files::{Finder, Found};
use crate::interpreter::commands::autoplay;
use crate::interpreter::commands::why::last_explanation;
use crate::interpreter::json::{Field, ListedLesson};
use crate::interpreter::{Plan, Reply, Session, narrate, planned};
use crate::language::Tutorial;
use crate::render::{Part, Prose, format, say};
use crate::teach::Activity;
use crate::teach::lessons::attempt::Attempt;
use crate::teach::lessons::course::Course;
use crate::teach::lessons::lesson::{Lesson, Status};
use crate::teach::lessons::view;
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Result};

pub fn tutorial<'a>(session: &Session, request: Tutorial, finder: &Finder) -> Result<Plan<'a>> {
    let course = session.activity.course();
    match (request, session.activity.lesson()) {
        (Tutorial::List, _) => planned(move |session, reply| list(session, reply, &course)),
        (Tutorial::Number(number), _) if number as usize <= course.lessons.len() => {
            start(session, course, number as usize - 1)
        }
        (Tutorial::Number(_), _) => {
            let message = format!("the lessons are numbered 1 to {}", course.lessons.len());
            Err(Error::new(ErrorCode::NotFound, message).advise("`tutorial list` shows them"))
        }
        (Tutorial::Named(name), _) => {
            match course.lessons.iter().position(|lesson| lesson.name == name.text.to_lowercase()) {
                Some(index) => start(session, course, index),
                None => {
                    let found = name.read(|name| find_course(name, finder, &course))?;
                    start_course(session, &found, found.short_lines()?)
                }
            }
        }
        (Tutorial::Continue, None) => start_first_unpassed(session, course),
        (_, None) => {
            Err(Error::new(ErrorCode::WrongPhase, "you are not in a lesson").advise("`tutorial` starts one"))
        }
        (Tutorial::Continue, Some(_)) => planned(|session, reply| {
            present(session, reply);
            narrate::tip(session, &mut reply.page);
        }),
        (Tutorial::Retry, Some(attempt)) => start(session, course, attempt.index),
        (Tutorial::Next, Some(attempt)) if !session.progress.has_passed(&course, attempt.index) => {
            Err(Error::new(ErrorCode::WrongPhase, "you have not reached this lesson's goal yet")
                .advise("`hint` helps, `retry` starts again, and `tutorial skip` skips the lesson"))
        }
        (Tutorial::Next | Tutorial::Skip, Some(attempt)) if attempt.number() < course.lessons.len() => {
            start(session, course, attempt.index + 1)
        }
        (Tutorial::Next | Tutorial::Skip, Some(_)) => planned(move |session, reply| {
            view::farewell(&mut reply.page, session.progress.first_unpassed(&course));
            leave(session, reply);
        }),
        (Tutorial::Leave, Some(_)) => planned(leave),
    }
}

pub fn start_course<'a>(session: &Session, found: &Found, lines: Lines) -> Result<Plan<'a>> {
    start_first_unpassed(session, Arc::new(try_out::teachers_course(session, found, lines)?))
}

fn start_first_unpassed<'a>(session: &Session, course: Arc<Course>) -> Result<Plan<'a>> {
    let index = session.progress.first_unpassed(&course).unwrap_or(0);
    start(session, course, index)
}

fn start<'a>(session: &Session, course: Arc<Course>, index: usize) -> Result<Plan<'a>> {
    let lesson = &course.lessons[index];
    let is_same = |earlier: &&Attempt| earlier.index == index && Arc::ptr_eq(&earlier.course, &course);
    let (task, hints_given, moves) = match session.activity.lesson().filter(is_same) {
        None => (0, 0, Vec::new()),
        // Only the earlier tries lead to this question, so the way back goes through them.
        Some(spent) if spent.status != Status::Open && lesson.tasks.len() > 1 => {
            let task = (spent.task + 1) % lesson.tasks.len();
            let moves =
                if task > 0 { [&spent.moves[..], &["retry".to_owned()]].concat() } else { Vec::new() };
            (task, 0, moves)
        }
        Some(earlier) if earlier.task > 0 => (earlier.task, earlier.hints_given, earlier.moves.clone()),
        Some(earlier) => (0, earlier.hints_given, Vec::new()),
    };
    let timeline = try_out::set_up(session, &course, lesson, &lesson.tasks[task])?.timeline;
    planned(move |session, reply| {
        let (start, status) = (timeline.bookmark(), Status::Open);
        let on_show = mem::replace(&mut session.timeline, timeline);
        let own_game = match mem::take(session.activity.of_game_mut()) {
            Activity::Lesson(earlier) => earlier.own_game,
            _ => on_show,
        };
        let attempt = Attempt {
            course,
            index,
            task,
            start,
            status,
            has_left_goal: false,
            hints_given,
            moves,
            own_game,
        };
        session.activity = Activity::Lesson(attempt.into());
        // From here on, `answer` may be meant for the lesson.
        session.quiz.waiting = None;
        present(session, reply);
    })
}

pub fn hint<'a>() -> Result<Plan<'a>> {
    planned(|session, reply| {
        let Some(attempt) = session.activity.lesson_mut() else { return };
        let (number, of, text) =
            view::hint(&mut reply.page, attempt.lesson(), attempt.task(), attempt.hints_given);
        attempt.hints_given += 1;
        reply.add(Field::NumberedHint { number, of, reason: text });
        reply.add(Field::lesson(attempt));
    })
}

/// After each move.
pub fn judge(session: &mut Session, reply: &mut Reply) {
    // A prediction is judged once, on its answer.
    if let Some(attempt) = session.activity.lesson().filter(|attempt| attempt.task().prediction.is_none()) {
        let unmet = try_out::unmet(session.state(), attempt.task());
        let unmet = unmet.unwrap_or_else(|_| vec!["this is not the lesson's game".to_owned()]);
        settle(session, judge_goal(session, attempt, &unmet, reply));
        if let Some(attempt) = session.activity.lesson_mut() {
            attempt.has_left_goal = attempt.status == Status::Passed && !unmet.is_empty();
        }
    }
    if let Some(attempt) = session.activity.lesson() {
        reply.add(Field::lesson(attempt));
    }
}

pub fn settle(session: &mut Session, status: Status) {
    let Some(attempt) = session.activity.lesson_mut() else { return };
    attempt.status = status;
    if status == Status::Passed {
        session.progress.passed.insert(attempt.course.key(attempt.index));
    }
}

fn judge_goal(session: &Session, attempt: &Attempt, unmet: &[String], reply: &mut Reply) -> Status {
    let (task, state) = (attempt.task(), session.state());
    match attempt.status {
        Status::Passed => Status::Passed,
        _ if autoplay::has_played(&session.timeline) => {
            if attempt.status == Status::Open {
                view::autoplayed(&mut reply.page);
            }
            Status::Failed
        }
        _ if unmet.is_empty() => {
            view::passed(&mut reply.page, task);
            Status::Passed
        }
        _ if !try_out::is_too_late(state, task) || session.timeline.bookmark() == attempt.start => {
            Status::Open
        }
        Status::Failed => Status::Failed,
        Status::Open => {
            let trap = try_out::trap_sprung(session, attempt);
            view::failed(&mut reply.page, task, unmet, trap.map_or("", |trap| &trap.remark));
            let points = last_explanation(session).ok().filter(|_| state.is_over());
            reply.add(Field::explanation(&state.rules(), &points.unwrap_or_default()));
            Status::Failed
        }
    }
}

fn present(session: &Session, reply: &mut Reply) {
    let Some(attempt) = session.activity.lesson() else { return };
    view::present(&mut reply.page, &attempt.course, attempt.index, attempt.task(), session.state());
    reply.add(Field::lesson(attempt));
    if let Some(key) = attempt.open_prediction() {
        let question = format::plain(&Prose(&attempt.task().goal).to_string());
        reply.add(Field::quiz(question, key.form(), key.names.clone()));
    }
}

fn list(session: &Session, reply: &mut Reply, course: &Course) {
    let passed = |index: usize| session.progress.has_passed(course, index);
    let current = session.activity.lesson().map(Attempt::number);
    reply.page.part(Part::Lessons, |page| view::list(page, course, passed, current));
    let listed = course.lessons.iter().enumerate().map(|(index, Lesson { name, title, .. })| ListedLesson {
        number: index + 1,
        name: name.clone(),
        title: title.clone(),
        passed: passed(index),
    });
    reply.add(Field::Lessons(listed.collect()));
}

/// Brings back the player's own game, if a lesson has taken its place.
pub fn end(session: &mut Session, reply: &mut Reply) {
    match mem::take(session.activity.of_game_mut()) {
        Activity::Lesson(attempt) => {
            session.resume(attempt.own_game);
            reply.add(Field::Lesson(None));
        }
        other => *session.activity.of_game_mut() = other,
    }
}

fn leave(session: &mut Session, reply: &mut Reply) {
    end(session, reply);
    if session.output.narrates {
        say!(reply.page, "You have left the lessons. Here is your own game again.");
        narrate::draw(session, &mut reply.page, None);
    }
}
