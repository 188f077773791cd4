//! `source`: a command file within the stream of commands.

use super::{Flow, Halt, Runner};
use crate::host::files::{Finder, Found};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, planned};
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;
use crate::viewer::LiveView;

impl Runner<'_> {
    pub(super) fn open_source(&mut self, name: &str) -> Result<(Lines<'static>, Found)> {
        let past_limit = |message: String| Err(Error::new(ErrorCode::Limit, message));
        let found = self.finder().find(name)?;
        self.sourced = if self.depth == 0 { 1 } else { self.sourced + 1 };
        if self.open.iter().any(|open| found.is_at(open)) {
            past_limit(format!("`{}` is already running, and never runs within itself", found.name()))
        } else if self.depth == limits::SOURCE_DEPTH {
            past_limit(format!("`source` goes at most {} deep", limits::SOURCE_DEPTH))
        } else if self.sourced > limits::SOURCE_FILES {
            past_limit(format!("one `source` runs at most {} files in all", limits::SOURCE_FILES))
        } else {
            Ok((found.commands(&self.session.state().rules())?, found))
        }
    }

    /// Its own reply comes after those of its lines, so that a program can tell when it is over.
    pub(super) fn source(&mut self, command: &str, lines: Lines, found: &Found) -> Flow {
        let earlier = self.first_failure.take();
        self.depth += 1;
        let flow = self.script(lines, found.path());
        self.depth -= 1;
        match &self.first_failure {
            _ if matches!(flow, Err(Halt::Output(_))) => {}
            Some(error) => self.listener.failure(command, error, true)?,
            None => {
                let mut reply = self.session.reply_to(command);
                reply.add(Field::File(found.name()));
                self.listener.reply(self.session, reply)?;
            }
        }
        self.first_failure = earlier.or(self.first_failure.take());
        flow
    }
}

impl Session {
    /// For `expect error source`: whether a file fails can only be seen by running it, on a copy
    /// that touches nothing.
    pub(in crate::interpreter) fn rehearse_source<'a>(
        &self,
        name: &str,
        finder: &Finder,
    ) -> Result<Plan<'a>> {
        if self.is_trial {
            return Err(Error::new(ErrorCode::Limit, "`expect error source` does not go inside itself"));
        }
        let found = finder.find(name)?;
        let mut copy = Self {
            timeline: self.timeline.clone(),
            seed: self.seed,
            known_files: self.known_files.clone(),
            quiz: self.quiz.clone(),
            tutor: self.tutor.clone(),
            puzzles: self.puzzles.clone(),
            live_view: if self.live_view.is_on() { LiveView::Pretended } else { LiveView::Off },
            is_trial: true,
            ..self.sandbox()
        };
        let mut replies = Vec::new();
        let mut runner = Runner::new(&mut copy, &mut replies);
        let _ = runner.source("", found.commands(&self.state().rules())?, &found);
        runner.first_failure.map_or_else(|| planned(|_, _| {}), Err)
    }
}
