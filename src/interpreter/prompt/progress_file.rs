//! A player's progress, as lines for a prompt to keep. They are only ever added to, so two prompts can
//! share them, and a line that means nothing here is harmless.

use std::collections::BTreeSet;
use std::mem;

use crate::game::timeline::Bookmark;
use crate::interpreter::Session;
use crate::language;
use crate::teach::puzzles::scores::Score;
use crate::teach::quiz::drill::Misses;

/// What the file holds already.
#[derive(Default)]
pub(crate) struct ProgressFile {
    lessons: BTreeSet<String>,
    scores: usize,
    misses: Misses,
    way_back: Vec<String>,
    /// Where the session began, while it has done nothing. Until then an earlier one's way back stands.
    idle_at: Option<Bookmark>,
}

impl ProgressFile {
    /// Tells the session what was achieved before it began.
    pub fn recall(session: &mut Session, lines: impl IntoIterator<Item = String>) -> Self {
        let progress = &mut session.progress;
        let (since, mut kept) = (mem::take(&mut progress.scores), Self::default());
        for line in lines {
            if let Some(score) = Score::read(&line) {
                progress.scores.add(score);
            } else if let Some((topic, times)) = missed(&line) {
                kept.misses.insert(topic.to_owned(), times);
            } else if let Some(rest) = line.strip_prefix("left ") {
                let commands = rest.strip_prefix("off: ").unwrap_or_default();
                kept.way_back = language::split(commands).map(|span| commands[span].to_owned()).collect();
            } else {
                kept.lessons.insert(line.trim_end().to_owned());
            }
        }
        kept.scores = progress.scores.changes().len();
        since.changes().iter().for_each(|&score| progress.scores.add(score));
        progress.passed.extend(kept.lessons.iter().cloned());
        progress.recall_misses(&kept.misses);
        progress.left_off.clone_from(&kept.way_back);
        kept.idle_at = Some(session.timeline.bookmark());
        kept
    }

    /// The lines to add, each with its line break; mostly none.
    pub fn news(&mut self, session: &Session) -> String {
        let progress = &session.progress;
        let mut news: Vec<String> = progress.passed.difference(&self.lessons).cloned().collect();
        self.lessons.extend(news.iter().cloned());
        let changes = progress.scores.changes();
        news.extend(changes[mem::replace(&mut self.scores, changes.len())..].iter().map(Score::to_string));
        for (topic, &times) in &progress.misses {
            if self.misses.insert(topic.clone(), times).unwrap_or(0) != times {
                news.push(format!("missed {topic} {times}"));
            }
        }
        let way_back = session.activity.way_back();
        if !way_back.is_empty() || self.idle_at != Some(session.timeline.bookmark()) {
            self.idle_at = None;
        }
        if self.idle_at.is_none() && way_back != self.way_back {
            let commands = way_back.join("; ");
            news.push(if commands.is_empty() {
                "left nothing".to_owned()
            } else {
                format!("left off: {commands}")
            });
            self.way_back = way_back;
        }
        news.into_iter().map(|line| line + "\n").collect()
    }
}

fn missed(line: &str) -> Option<(&str, u32)> {
    let (topic, times) = line.strip_prefix("missed ")?.split_once(' ')?;
    Some((topic, times.parse().ok()?))
}
