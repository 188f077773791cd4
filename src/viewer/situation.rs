//! All of a session that a page shows.

use crate::game::timeline::Timeline;
use crate::render::Page;
use crate::teach::lessons::state::Attempt;
use crate::teach::puzzles::state::Dealt;
use crate::teach::quiz::state::Quiz;

pub struct Situation<'a> {
    pub timeline: &'a Timeline,
    pub lesson: Option<&'a Attempt>,
    pub puzzle: Option<&'a Dealt>,
    pub quiz: &'a Quiz,
    pub reply: Option<LastReply<'a>>,
}

/// The reply to the command that has just run.
#[derive(Clone, Copy)]
pub struct LastReply<'a> {
    pub command: &'a str,
    pub page: &'a Page,
}
