//! An ants program at the other end of the line protocol, which `docs/checking.md` describes.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Deserialize;

use super::names::{self, Names, clamped};
use super::trace::Program;
use crate::check::run::breakdown::Breakdown;
use crate::check::run::deadline::Deadline;
use crate::check::run::dialogue::Dialogue;
use crate::check::run::launch::Launch;
use crate::game::ants::{AntKind, Rules, ZombieKind};
use crate::teach::misreading::{Request, Snapshot};
use crate::text::tidy::capitalised;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Reply {
    round: i64,
    food: i64,
    colony: String,
    horde: String,
    recruited: Option<bool>,
    invasion_over: bool,
    ending: Option<String>,
    shop: BTreeMap<String, i64>,
    breakdown: Option<Breakdown>,
}

/// What a program offers for sale.
#[derive(Default)]
pub struct Shop {
    pub prices: HashMap<AntKind, i32>,
    /// The names that are no kind of ours.
    pub extras: Vec<String>,
}

pub struct AntsProgram {
    dialogue: Dialogue,
    rules: Arc<Rules>,
    ants: Names<AntKind>,
    zombies: Names<ZombieKind>,
    /// What its shop calls each ant.
    shop_names: HashMap<AntKind, String>,
    last: Snapshot,
    /// A queue that it described in words that we could not read.
    pub unread: Option<String>,
}

/// Succeeds if this is an ants program at all.
pub fn greet(launch: Launch, deadline: &Deadline) -> Result<(), Breakdown> {
    Dialogue::new(launch, deadline).ask::<Reply>("new").map(drop)
}

impl AntsProgram {
    pub fn new(launch: Launch, rules: &Arc<Rules>, deadline: &Deadline) -> Self {
        Self {
            dialogue: Dialogue::new(launch, deadline),
            rules: rules.clone(),
            ants: Names::new(rules.ants().map(|kind| (kind, rules[kind].name.clone()))),
            zombies: Names::new(rules.zombies().map(|kind| (kind, rules[kind].name.clone()))),
            shop_names: HashMap::new(),
            last: Snapshot::default(),
            unread: None,
        }
    }

    pub fn shop(&mut self) -> Result<Shop, Breakdown> {
        let listed = self.ask("shop")?.shop;
        let mut rated: Vec<_> =
            listed.into_iter().map(|(name, price)| (self.ants.closest(&name), name, price)).collect();
        // The closest name gets a kind first. In a tie the shorter does: `Fire Ant` before `Super Fire Ant`.
        rated.sort_by_key(|(kind, name, _)| {
            (kind.map_or(0, |(_, likeness)| (-100.0 * likeness) as i32), name.len())
        });
        let mut shop = Shop::default();
        for (kind, name, price) in rated {
            // A badly misspelt name can still be known by its first letter and its price.
            let is_meant = |ant: &AntKind| {
                let initial = |name: &str| name.to_lowercase().chars().next();
                initial(&name) == initial(&self.rules[*ant].name) && price == i64::from(self.rules[*ant].cost)
            };
            match kind.map(|(kind, _)| kind).or_else(|| self.rules.ants().find(is_meant)) {
                Some(kind) if !shop.prices.contains_key(&kind) => {
                    shop.prices.insert(kind, clamped(price));
                    self.shop_names.entry(kind).or_insert(name);
                }
                _ => shop.extras.push(name),
            }
        }
        Ok(shop)
    }

    fn ask(&mut self, request: &str) -> Result<Reply, Breakdown> {
        let mut reply: Reply = self.dialogue.ask(&request.replace(['\n', '\r'], " "))?;
        if let Some(breakdown) = reply.breakdown.take() {
            self.dialogue.recover_from(&breakdown);
            return Err(breakdown);
        }
        Ok(reply)
    }

    /// An ant that the shop did not list is asked for by the course's name for it.
    fn shop_name(&self, ant: AntKind) -> String {
        let usual = || capitalised(&self.rules[ant].name) + " Ant";
        self.shop_names.get(&ant).cloned().unwrap_or_else(usual)
    }

    /// A fighter that stands alone must be the one that was asked for, whatever it is called.
    fn learn_names(&mut self, request: &Request, reply: &Reply) {
        match request {
            &Request::Recruit(ant)
                if reply.recruited != Some(false) && self.ants.queue(&reply.colony).is_empty() =>
            {
                self.ants.learn(&reply.colony, ant);
                if self.ants.lacks_life(&reply.colony) {
                    self.unread = Some(reply.colony.clone());
                }
            }
            Request::Invade(horde) if horde.len() == 1 && self.zombies.queue(&reply.horde).is_empty() => {
                let zombie = horde.chars().find_map(|letter| self.rules.zombie_lettered(letter));
                if let Some(zombie) = zombie {
                    self.zombies.learn(&reply.horde, zombie);
                }
                if self.zombies.lacks_life(&reply.horde) {
                    self.unread = Some(reply.horde.clone());
                }
            }
            _ => {}
        }
    }
}

impl Program for AntsProgram {
    fn act(&mut self, request: &Request) -> Result<Snapshot, Breakdown> {
        let reply = self.ask(&match request {
            Request::Start => "new".to_owned(),
            Request::Recruit(ant) => format!("recruit {}", self.shop_name(*ant)),
            Request::Invade(horde) => format!("horde {horde}"),
            Request::Fight => "fight".to_owned(),
        })?;
        self.learn_names(request, &reply);
        let (colony, horde) = (self.ants.queue(&reply.colony), self.zombies.queue(&reply.horde));
        let (food, has_grown) = (clamped(reply.food), colony.len() > self.last.colony.len());
        self.last = Snapshot {
            round: clamped(reply.round),
            food,
            refused: matches!(request, Request::Recruit(_)) && !reply.recruited.unwrap_or(has_grown),
            invasion_over: reply.invasion_over,
            ending: reply.ending.map(|message| names::ending(&message, food, horde.is_empty())),
            colony,
            horde,
        };
        Ok(self.last.clone())
    }
}
