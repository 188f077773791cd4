//! The frames of the live view, and what each tab has still to hear of them.
//!
//! Nothing is queued for a tab. It asks for what it lacks when it is ready, so a slow one costs nothing.

use std::collections::VecDeque;
use std::sync::Arc;

use tokio::sync::watch;

use crate::limits;

/// Frames in one message, which bounds the time for which a tab holds the feed's lock.
const BATCH: usize = 500;

/// The latest frames of the game, with consecutive ids.
#[derive(Default)]
pub(super) struct Feed {
    frames: VecDeque<Frame>,
    /// How many frames were ever published.
    published: u64,
    /// How many had been published when the past last changed, as by `undo` or `load`.
    rewritten: u64,
    notices: Option<Arc<str>>,
}

struct Frame {
    id: usize,
    /// Unlike an id, this is never used again after an `undo`.
    serial: u64,
    json: Arc<str>,
}

impl Feed {
    /// Puts `frames` in the place of those from the id `from` on, and says whether that changed anything.
    pub fn splice(&mut self, from: usize, frames: Vec<(usize, String)>) -> bool {
        let kept = match frames.first() {
            Some(&(id, _)) if id > from.min(self.end()) => 0,
            _ => self.frames.partition_point(|frame| frame.id < from),
        };
        let (dropped, added) = (kept < self.frames.len(), !frames.is_empty());
        self.frames.truncate(kept);
        for (id, json) in frames {
            self.frames.push_back(Frame { id, serial: self.published, json: json.into() });
            self.published += 1;
        }
        self.frames.drain(..self.frames.len().saturating_sub(limits::FRAMES));
        if dropped {
            self.rewritten = self.published;
        }
        dropped || added
    }

    /// Puts up these notices, as JSON, and says whether they are new.
    pub fn post(&mut self, notices: String) -> bool {
        let is_new = self.notices.as_deref() != Some(&notices);
        self.notices = Some(notices.into());
        is_new
    }

    fn start(&self) -> usize {
        self.frames.front().map_or(0, |frame| frame.id)
    }

    fn end(&self) -> usize {
        self.start() + self.frames.len()
    }
}

/// One open page's place in the feed.
pub(super) struct Tab {
    feed: watch::Receiver<Feed>,
    /// The serial of the first frame published after the tab opened.
    opened: u64,
    /// The serial after that of the last frame sent.
    sent: u64,
    notices: Option<Arc<str>>,
}

impl Tab {
    pub fn new(feed: watch::Receiver<Feed>) -> Self {
        let opened = feed.borrow().published;
        Self { opened, ..Self::resume(feed, 0) }
    }

    /// A tab whose connection broke when it had [heard](Self::heard) this much. What it missed is news.
    pub fn resume(mut feed: watch::Receiver<Feed>, heard: u64) -> Self {
        feed.mark_changed();
        Self { feed, opened: heard, sent: heard, notices: None }
    }

    pub fn heard(&self) -> u64 {
        self.sent
    }

    /// Waits for the next `Update` of `script/types.d.ts`, as JSON. There is none once the feed is gone.
    pub async fn next_update(&mut self) -> Option<String> {
        let behind = self.feed.borrow().frames.back().is_some_and(|frame| frame.serial >= self.sent);
        if !behind {
            self.feed.changed().await.ok()?;
        }
        let feed = self.feed.borrow_and_update();
        let heard = feed.frames.partition_point(|frame| frame.serial < self.sent);
        let (start, from) = (feed.start(), feed.start() + heard);

        // News is animated. The page jumps over anything else, so the two never share a message.
        let is_news = |frame: &Frame| frame.serial >= self.opened.max(feed.rewritten);
        let news = feed.frames.get(heard).is_some_and(is_news);
        let mut batch = Vec::new();
        for frame in feed.frames.range(heard..).take(BATCH).take_while(|frame| is_news(frame) == news) {
            batch.push(Arc::clone(&frame.json));
            self.sent = frame.serial + 1;
        }

        // Notices speak of the latest frame, so they go with the batch that holds it.
        let mut notices = String::new();
        if heard + batch.len() == feed.frames.len() && self.notices != feed.notices {
            self.notices.clone_from(&feed.notices);
            notices = format!(r#","notices":{}"#, self.notices.as_deref().unwrap_or("null"));
        }
        drop(feed);
        let frames = batch.join(",");
        Some(format!(r#"{{"start":{start},"from":{from},"news":{news},"frames":[{frames}]{notices}}}"#))
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use futures_util::FutureExt;
    use serde_json::{Value, json};

    use super::*;

    fn publish(feed: &watch::Sender<Feed>, from: usize, ids: Range<usize>) {
        feed.send_if_modified(|feed| feed.splice(from, ids.map(|id| (id, id.to_string())).collect()));
    }

    fn updates(tab: &mut Tab) -> Vec<Value> {
        let ready = std::iter::from_fn(|| tab.next_update().now_or_never().flatten());
        ready.map(|update| serde_json::from_str(&update).unwrap()).collect()
    }

    #[test]
    fn only_what_was_played_since_the_tab_opened_is_news() {
        let feed = watch::Sender::default();
        publish(&feed, 0, 0..2);
        let mut tab = Tab::new(feed.subscribe());
        publish(&feed, 2, 2..4);
        let past = json!({ "start": 0, "from": 0, "news": false, "frames": [0, 1] });
        let news = json!({ "start": 0, "from": 2, "news": true, "frames": [2, 3] });
        assert_eq!(updates(&mut tab), [past, news]);

        publish(&feed, 4, 4..4);
        assert!(updates(&mut tab).is_empty());
    }

    #[test]
    fn a_tab_hears_of_frames_taken_back_or_replaced() {
        let feed = watch::Sender::default();
        publish(&feed, 0, 0..5);
        let mut tab = Tab::new(feed.subscribe());
        updates(&mut tab);

        publish(&feed, 4, 4..4);
        assert_eq!(updates(&mut tab), [json!({ "start": 0, "from": 4, "news": false, "frames": [] })]);
        publish(&feed, 2, 2..2);
        publish(&feed, 2, 2..4);
        assert_eq!(updates(&mut tab), [json!({ "start": 0, "from": 2, "news": true, "frames": [2, 3] })]);
        publish(&feed, 0, 0..2);
        assert_eq!(updates(&mut tab), [json!({ "start": 0, "from": 0, "news": false, "frames": [0, 1] })]);
    }

    #[test]
    fn a_tab_that_was_cut_off_hears_just_what_it_missed() {
        let feed = watch::Sender::default();
        publish(&feed, 0, 0..3);
        let mut tab = Tab::new(feed.subscribe());
        updates(&mut tab);

        publish(&feed, 3, 3..4);
        let missed = updates(&mut Tab::resume(feed.subscribe(), tab.heard()));
        assert_eq!(missed, [json!({ "start": 0, "from": 3, "news": true, "frames": [3] })]);
        publish(&feed, 1, 1..1);
        let missed = updates(&mut Tab::resume(feed.subscribe(), tab.heard()));
        assert_eq!(missed, [json!({ "start": 0, "from": 1, "news": false, "frames": [] })]);
    }

    #[test]
    fn notices_come_once_and_with_the_latest_frame() {
        let feed = watch::Sender::default();
        publish(&feed, 0, 0..BATCH + 1);
        feed.send_if_modified(|feed| feed.post("7".to_owned()));
        let mut tab = Tab::new(feed.subscribe());
        let mut notices =
            || updates(&mut tab).iter().map(|update| update["notices"].clone()).collect::<Value>();
        assert_eq!(notices(), json!([null, 7]));
        publish(&feed, BATCH + 1, BATCH + 1..BATCH + 2);
        assert_eq!(notices(), json!([null]));
    }

    #[test]
    fn a_tab_that_fell_behind_gets_the_latest_frames_in_batches() {
        let feed = watch::Sender::default();
        let mut tab = Tab::new(feed.subscribe());
        publish(&feed, 0, 0..limits::FRAMES + 7);
        let updates = updates(&mut tab);
        assert_eq!(updates.len(), limits::FRAMES.div_ceil(BATCH));
        let ids = updates.iter().flat_map(|update| update["frames"].as_array().unwrap());
        assert!(ids.map(|id| id.as_u64().unwrap() as usize).eq(7..limits::FRAMES + 7));
    }
}
