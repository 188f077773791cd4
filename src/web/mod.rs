//! The prompt in a web page. This half runs in a worker, and `script/` shows what it sends.

mod buttons;
mod clickable;
mod disk;
mod host;
mod javascript;
mod journal;
mod link;
mod message;
mod opened;
mod prompt;
mod screen;
mod storage;
mod text;
