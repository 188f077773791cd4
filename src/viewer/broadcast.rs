//! The frames and notices on show, and which of them each tab still lacks.
//!
//! Nothing is queued for a tab. It asks for what it lacks when it is ready, so a slow one costs nothing.

use std::collections::VecDeque;
use std::fmt::{self, Display};
use std::sync::Arc;

use super::frame::Frames;
use crate::text::limits;

/// Frames in one update, which bounds the time for which a tab holds the server's lock.
const BATCH: usize = 500;

/// What a command has changed.
pub struct Revision {
    /// The frames from this id on give way to `frames`.
    pub from: usize,
    pub frames: Frames,
    /// As JSON.
    pub notices: String,
}

#[derive(Default)]
pub struct Broadcast {
    /// The latest of the game, with consecutive ids.
    frames: VecDeque<Published>,
    /// How many frames were ever published.
    published: u64,
    /// How many had been published when the past last changed, as by `undo` or `load`.
    rewritten: u64,
    notices: Arc<str>,
    /// How many revisions have changed anything.
    version: u64,
}

struct Published {
    id: usize,
    /// Unlike an id, this is never used again after an `undo`.
    serial: u64,
    json: Arc<str>,
}

/// One open page's place in the broadcast.
#[derive(Default)]
pub struct Tab {
    /// The serial of the first frame that is news to it, and so is acted out.
    opened: u64,
    /// The serial after that of the last frame sent.
    pub sent: u64,
    notices: Arc<str>,
    /// The last that it has had whole.
    version: u64,
}

/// It is displayed as the JSON of `Update` in `script/types.d.ts`.
pub struct Update {
    start: usize,
    from: usize,
    news: bool,
    frames: Vec<Arc<str>>,
    notices: Option<Arc<str>>,
}

impl Broadcast {
    /// Says whether that has changed anything.
    pub fn publish(&mut self, Revision { from, frames, notices }: Revision) -> bool {
        let kept = match frames.first() {
            Some(&(id, _)) if id > from.min(self.start() + self.frames.len()) => 0,
            _ => self.frames.partition_point(|frame| frame.id < from),
        };
        let has_dropped = kept < self.frames.len();
        let has_changed = has_dropped || !frames.is_empty() || *self.notices != notices;
        self.frames.truncate(kept);
        for (id, json) in frames {
            self.frames.push_back(Published { id, serial: self.published, json: json.into() });
            self.published += 1;
        }
        self.frames.drain(..self.frames.len().saturating_sub(limits::FRAMES));
        if has_dropped {
            self.rewritten = self.published;
        }
        self.notices = notices.into();
        self.version += u64::from(has_changed);
        has_changed
    }

    /// `None` when the tab lacks nothing.
    pub fn next_update(&self, tab: &mut Tab) -> Option<Update> {
        if tab.version == self.version {
            return None;
        }
        let had = self.frames.partition_point(|frame| frame.serial < tab.sent);
        // News is animated. The page jumps over anything else, so the two never share an update.
        let is_news = |frame: &Published| frame.serial >= tab.opened.max(self.rewritten);
        let news = self.frames.get(had).is_some_and(is_news);
        let mut frames = Vec::new();
        for frame in self.frames.range(had..).take(BATCH).take_while(|frame| is_news(frame) == news) {
            frames.push(frame.json.clone());
            tab.sent = frame.serial + 1;
        }

        // Notices speak of the latest frame, so they go with the update that holds it.
        let mut notices = None;
        if had + frames.len() == self.frames.len() {
            notices = (tab.notices != self.notices).then(|| self.notices.clone());
            (tab.notices, tab.version) = (self.notices.clone(), self.version);
        }
        Some(Update { start: self.start(), from: self.start() + had, news, frames, notices })
    }

    fn start(&self) -> usize {
        self.frames.front().map_or(0, |frame| frame.id)
    }
}

impl Tab {
    /// One to which all that has been published so far is the past.
    pub fn new(broadcast: &Broadcast) -> Self {
        Self { opened: broadcast.published, ..Self::default() }
    }

    /// One whose connection broke when it had been `sent` this much. What it missed is news.
    pub fn resume(sent: u64) -> Self {
        Self { opened: sent, sent, ..Self::default() }
    }
}

impl Display for Update {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { start, from, news, frames, notices } = self;
        write!(f, r#"{{"start":{start},"from":{from},"news":{news},"frames":[{}]"#, frames.join(","))?;
        if let Some(notices) = notices {
            write!(f, r#","notices":{notices}"#)?;
        }
        f.write_str("}")
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use serde_json::{Value, json};

    use super::*;

    fn revision(from: usize, ids: Range<usize>) -> Revision {
        Revision { from, frames: ids.map(|id| (id, id.to_string())).collect(), notices: String::new() }
    }

    fn updates(broadcast: &Broadcast, tab: &mut Tab) -> Vec<Value> {
        let ready = std::iter::from_fn(|| broadcast.next_update(tab));
        ready.map(|update| serde_json::from_str(&update.to_string()).unwrap()).collect()
    }

    #[test]
    fn only_what_was_played_since_the_tab_opened_is_news() {
        let broadcast = &mut Broadcast::default();
        broadcast.publish(revision(0, 0..2));
        let mut tab = Tab::new(broadcast);
        broadcast.publish(revision(2, 2..4));
        let past = json!({ "start": 0, "from": 0, "news": false, "frames": [0, 1] });
        let news = json!({ "start": 0, "from": 2, "news": true, "frames": [2, 3] });
        assert_eq!(updates(broadcast, &mut tab), [past, news]);

        broadcast.publish(revision(4, 4..4));
        assert!(updates(broadcast, &mut tab).is_empty());
    }

    #[test]
    fn a_tab_learns_of_frames_taken_back_or_replaced() {
        let broadcast = &mut Broadcast::default();
        broadcast.publish(revision(0, 0..5));
        let mut tab = Tab::new(broadcast);
        updates(broadcast, &mut tab);

        broadcast.publish(revision(4, 4..4));
        assert_eq!(
            updates(broadcast, &mut tab),
            [json!({ "start": 0, "from": 4, "news": false, "frames": [] })]
        );
        broadcast.publish(revision(2, 2..2));
        broadcast.publish(revision(2, 2..4));
        assert_eq!(
            updates(broadcast, &mut tab),
            [json!({ "start": 0, "from": 2, "news": true, "frames": [2, 3] })]
        );
        broadcast.publish(revision(0, 0..2));
        assert_eq!(
            updates(broadcast, &mut tab),
            [json!({ "start": 0, "from": 0, "news": false, "frames": [0, 1] })]
        );
    }

    #[test]
    fn a_tab_that_was_cut_off_gets_just_what_it_missed() {
        let broadcast = &mut Broadcast::default();
        broadcast.publish(revision(0, 0..3));
        let mut tab = Tab::new(broadcast);
        updates(broadcast, &mut tab);

        broadcast.publish(revision(3, 3..4));
        let missed = updates(broadcast, &mut Tab::resume(tab.sent));
        assert_eq!(missed, [json!({ "start": 0, "from": 3, "news": true, "frames": [3] })]);
        broadcast.publish(revision(1, 1..1));
        let missed = updates(broadcast, &mut Tab::resume(tab.sent));
        assert_eq!(missed, [json!({ "start": 0, "from": 1, "news": false, "frames": [] })]);
    }

    #[test]
    fn notices_come_once_and_with_the_latest_frame() {
        let broadcast = &mut Broadcast::default();
        let mut tab = Tab::default();
        let mut notices_after = |from, ids| {
            broadcast.publish(Revision { notices: "7".to_owned(), ..revision(from, ids) });
            updates(broadcast, &mut tab).iter().map(|update| update["notices"].clone()).collect::<Value>()
        };
        assert_eq!(notices_after(0, 0..BATCH + 1), json!([null, 7]));
        assert_eq!(notices_after(BATCH + 1, BATCH + 1..BATCH + 2), json!([null]));
    }

    #[test]
    fn a_tab_that_fell_behind_gets_the_latest_frames_in_batches() {
        let broadcast = &mut Broadcast::default();
        let mut tab = Tab::new(broadcast);
        broadcast.publish(revision(0, 0..limits::FRAMES + 7));
        let updates = updates(broadcast, &mut tab);
        assert_eq!(updates.len(), limits::FRAMES.div_ceil(BATCH));
        let ids = updates.iter().flat_map(|update| update["frames"].as_array().unwrap());
        assert!(ids.map(|id| id.as_u64().unwrap() as usize).eq(7..limits::FRAMES + 7));
    }
}
