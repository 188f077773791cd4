//! All of a session that a page shows.

use crate::game::timeline::Timeline;
use crate::render::Page;
use crate::teach::Activity;
use crate::teach::quiz::state::Asked;

pub struct Situation<'a> {
    pub timeline: &'a Timeline,
    pub activity: &'a Activity,
    /// The one that has been shown, and can still be answered.
    pub question: Option<&'a Asked>,
    pub reply: Option<LastReply<'a>>,
}

/// The reply to the command that has just run.
#[derive(Clone, Copy)]
pub struct LastReply<'a> {
    pub command: &'a str,
    pub page: &'a Page,
}
