//! A whole game in one page.

use super::{frame, page};
use crate::game::timeline::{State, Timeline, steps};
use crate::render::words::grouped;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;

/// The current game as a page that needs nothing else.
pub fn replay(timeline: &Timeline) -> Result<String> {
    let count: usize = timeline.game().map(|recorded| steps(recorded.events).count()).sum();
    if count > limits::FRAMES {
        let message = format!(
            "a replay can have at most {} fights, turns and other commands",
            grouped(limits::FRAMES as u64)
        );
        return Err(Error::new(ErrorCode::Limit, message)
            .advise("`transcript NAME.skirmish` writes the commands of any game"));
    }
    let frames = frame::frames(timeline, timeline.game_start(), 0, &mut State::blank());
    Ok(page::replay(&frames.into_iter().map(|(_, json)| json).collect::<Vec<_>>()))
}
