//! What replies are made of.

use crate::render::{Page, WIDTH};

/// Which parts of a reply to build. The others are skipped, for speed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Output {
    /// Tell what happened, and not only what was asked for.
    pub narrates: bool,
    /// Someone is choosing as they go, and wants the shop and what to type next.
    pub guides: bool,
    /// They choose on the web page, which has a picture and buttons, and perhaps no Enter key.
    pub is_page: bool,
    /// Add what `why` would say to every step.
    pub explains: bool,
    pub json: bool,
    pub color: bool,
    pub width: usize,
    /// The rows of the screen, where a reply should fit one.
    pub height: usize,
}

impl Output {
    pub const SILENT: Self = Self {
        narrates: false,
        guides: false,
        is_page: false,
        explains: false,
        json: false,
        color: false,
        width: WIDTH,
        height: usize::MAX,
    };

    pub fn page(self) -> Page {
        Page::new(self.width).styled(self.color).tall(self.height)
    }
}
