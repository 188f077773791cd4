//! The rules of whichever game is being played.

use std::sync::Arc;

use crate::game::ants;
use crate::game::orcs;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rulebook {
    Ants(Arc<ants::Rules>),
    Orcs(Arc<orcs::Rules>),
}

impl Rulebook {
    /// The ants' rules in force. In a battle those are the classic ones, for `show ants` and the like.
    pub fn ants(&self) -> &Arc<ants::Rules> {
        match self {
            Self::Ants(rules) => rules,
            Self::Orcs(_) => ants::Rules::classic(),
        }
    }

    pub fn orcs(&self) -> &Arc<orcs::Rules> {
        match self {
            Self::Ants(_) => orcs::Rules::classic(),
            Self::Orcs(rules) => rules,
        }
    }

    pub fn is_battle(&self) -> bool {
        matches!(self, Self::Orcs(_))
    }

    pub fn is_classic(&self) -> bool {
        self.ants() == ants::Rules::classic() && self.orcs() == orcs::Rules::classic()
    }

    /// The word that follows `new`, and a pack's `game`.
    pub fn game(&self) -> &'static str {
        match self {
            Self::Ants(_) => "ants",
            Self::Orcs(_) => "orcs",
        }
    }

    /// It may be users' text.
    pub fn title(&self) -> &str {
        match self {
            Self::Ants(rules) => &rules.title,
            Self::Orcs(rules) => &rules.title,
        }
    }
}

impl Default for Rulebook {
    fn default() -> Self {
        Self::Ants(ants::Rules::classic().clone())
    }
}
