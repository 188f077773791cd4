//! The start of a game, or a change to its set-up; and how JSON records that.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use crate::game::ants::{self, Campaign, Horde, Origin};
use crate::game::orcs::{self, Layout};
use crate::game::pack::{self, PackFile, Rulebook};
use crate::text::error::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    CampaignStarted(Arc<Campaign>),
    HordeSet { round: u32, horde: Horde },
    BattleStarted { setup: Arc<BattleSetup>, seed: u64 },
    SeedSet { seed: u64 },
    DiceSet { roll: u32 },
}

/// All that a battle starts from, but for its dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BattleSetup {
    pub rules: Arc<orcs::Rules>,
    pub layout: Layout,
    pub file: Option<String>,
}

impl Change {
    /// The start of a battle whose grid came from no file.
    pub fn battle(rules: &Arc<orcs::Rules>, layout: Layout, seed: u64) -> Self {
        Self::BattleStarted { setup: BattleSetup { rules: rules.clone(), layout, file: None }.into(), seed }
    }

    pub fn starts_game(&self) -> bool {
        matches!(self, Self::CampaignStarted(_) | Self::BattleStarted { .. })
    }

    /// The rules of the game that this starts.
    pub fn rules(&self) -> Option<Rulebook> {
        match self {
            Self::CampaignStarted(campaign) => Some(Rulebook::Ants(campaign.rules.clone())),
            Self::BattleStarted { setup, .. } => Some(Rulebook::Orcs(setup.rules.clone())),
            _ => None,
        }
    }
}

/// A change as it is written, and as it is read before anything has been checked.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Record {
    CampaignStarted {
        food: u32,
        hordes: Vec<HordeRecord>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pack: Option<Box<PackFile>>,
    },
    HordeSet {
        round: u32,
        horde: HordeRecord,
    },
    BattleStarted {
        grid: String,
        seed: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pack: Option<Box<PackFile>>,
    },
    SeedSet {
        seed: u64,
    },
    DiceSet {
        roll: u32,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct HordeRecord {
    zombies: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<Arc<str>>,
}

impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let pack = self.rules().and_then(|rules| pack::record(&rules)).map(Box::new);
        let record = match *self {
            Self::CampaignStarted(ref campaign) => Record::CampaignStarted {
                food: campaign.food,
                hordes: campaign.hordes.iter().map(HordeRecord::of).collect(),
                pack,
            },
            Self::HordeSet { round, ref horde } => Record::HordeSet { round, horde: HordeRecord::of(horde) },
            Self::BattleStarted { ref setup, seed } => Record::BattleStarted {
                grid: setup.layout.rows(&setup.rules),
                seed,
                file: setup.file.clone(),
                pack,
            },
            Self::SeedSet { seed } => Record::SeedSet { seed },
            Self::DiceSet { roll } => Record::DiceSet { roll },
        };
        record.serialize(serializer)
    }
}

impl Record {
    /// `in_force` are the rules of the game so far.
    pub fn check(self, in_force: &Rulebook) -> Result<Change> {
        Ok(match self {
            Self::CampaignStarted { food, hordes, pack } => {
                let rules = recorded(pack)?.ants().clone();
                let hordes = hordes.into_iter().map(|horde| horde.check(&rules)).collect::<Result<_>>()?;
                Change::CampaignStarted(Campaign { rules, food, hordes }.into())
            }
            Self::HordeSet { round, horde } => {
                Change::HordeSet { round, horde: horde.check(in_force.ants())? }
            }
            Self::BattleStarted { grid, seed, file, pack } => {
                let rules = recorded(pack)?.orcs().clone();
                let layout = Layout::parse(&grid, &rules)?;
                Change::BattleStarted { setup: BattleSetup { rules, layout, file }.into(), seed }
            }
            Self::SeedSet { seed } => Change::SeedSet { seed },
            Self::DiceSet { roll } => Change::DiceSet { roll },
        })
    }
}

/// A pack for the other game changes nothing here, so the record then differs from what the rules give.
fn recorded(pack: Option<Box<PackFile>>) -> Result<Rulebook> {
    pack.as_deref().map_or(Ok(Rulebook::default()), pack::from_record)
}

impl HordeRecord {
    fn of(horde: &Horde) -> Self {
        Self {
            zombies: horde.text().to_owned(),
            file: horde.origin.as_ref().map(|origin| origin.name.clone()),
        }
    }

    fn check(self, rules: &ants::Rules) -> Result<Horde> {
        let mut horde = Horde::parse(&self.zombies, rules)?;
        horde.origin = self.file.map(|name| Origin { name, live: false });
        Ok(horde)
    }
}
