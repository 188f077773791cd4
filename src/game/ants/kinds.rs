//! The kinds of ant and zombie, as slots. What a slot holds is up to the rules of a game.

use serde::Serialize;

/// Declares a kind's enum with the list of its slots, so that neither can lack one of the other's.
macro_rules! slots {
    ($(#[$doc:meta])* $kind:ident { $($classic:ident),* } added { $($added:ident),* }) => {
        $(#[$doc])*
        ///
        /// A rule pack may change any kind, and add others. So a kind has no name or numbers of its own:
        /// look them up in [`Game::rules`](super::Game::rules).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "the names say it all")]
        pub enum $kind {
            $($classic,)*
            $(#[doc(hidden)] $added,)*
        }

        impl $kind {
            pub(crate) const SLOTS: &[Self] = &[$(Self::$classic,)* $(Self::$added,)*];

            /// By the name that it has when serialized.
            pub(crate) fn in_slot(slot: &str) -> Option<Self> {
                let names = [$(stringify!($classic),)* $(stringify!($added),)*];
                names.iter().position(|name| name.eq_ignore_ascii_case(slot)).map(|index| Self::SLOTS[index])
            }
        }
    };
}

slots! {
    /// A kind of ant.
    ///
    /// ```
    /// use skirmish::ants::{AntKind, Rules};
    ///
    /// assert_eq!(Rules::classic()[AntKind::Fire].cost, 15);
    /// ```
    AntKind { Army, Bullet, Carpenter, Citronella, Fire, Leafcutter, Pharaoh, Sugar, Thief, Weaver }
    added { Added1, Added2, Added3, Added4, Added5, Added6, Added7, Added8, Added9, Added10 }
}

slots! {
    /// A kind of zombie.
    ///
    /// ```
    /// use skirmish::ants::{Rules, ZombieKind};
    ///
    /// assert_eq!(Rules::classic()[ZombieKind::Giant].letter, 'G');
    /// ```
    ZombieKind { Armored, Giant, Infected, Radioactive, Standard, Voodoo, Ninja, Scientist }
    added { Added1, Added2, Added3, Added4, Added5, Added6, Added7, Added8, Added9, Added10 }
}

/// A weakness of some zombies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Trait {
    /// Fire ants hit it harder.
    Flammable,
    /// Pharaoh ants hit it harder.
    Gigantic,
}

impl Trait {
    pub(crate) const ALL: [Self; 2] = [Self::Flammable, Self::Gigantic];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Flammable => "flammable",
            Self::Gigantic => "gigantic",
        }
    }
}
