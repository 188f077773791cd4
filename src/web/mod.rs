//! The prompt in a web page. This half runs in a worker, and `script/` shows what it sends.

mod browser;
mod buttons;
mod heard;
mod journal;
mod link;
mod message;
mod prompt;
mod screen;
mod shelf;
mod taps;
mod worker;
