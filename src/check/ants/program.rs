//! An ants program at the other end of the line protocol, which `docs/checking.md` describes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Deserialize;

use super::ending::{EndingReader, Message};
use super::names::{Names, clamped, visible};
use super::queue::QueueReader;
use super::reach::{Filler, Reach};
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
    names: HashMap<String, String>,
    breakdown: Option<Breakdown>,
}

/// What a program offers for sale.
#[derive(Default)]
pub struct Shop {
    pub prices: HashMap<AntKind, i32>,
    /// The names that are no kind of ours, not even one that the pack does without.
    pub extras: Vec<String>,
}

impl Shop {
    pub fn is_empty(&self) -> bool {
        self.prices.is_empty() && self.extras.is_empty()
    }
}

/// The last answer, in the program's own words.
#[derive(Default)]
pub struct Said {
    pub colony: String,
    pub horde: String,
    /// Whether the invasion is over.
    pub is_over: bool,
    pub ending: Option<Message>,
}

pub struct AntsProgram {
    pub dialogue: Dialogue,
    rules: Arc<Rules>,
    pub ants: QueueReader<AntKind>,
    pub zombies: QueueReader<ZombieKind>,
    pub endings: EndingReader,
    /// What its shop calls each ant.
    shop_names: HashMap<AntKind, String>,
    colony_size: usize,
    pub said: Said,
    pub filler: Filler,
}

/// Succeeds if this is an ants program at all.
pub fn greet(launch: Launch, deadline: &Deadline) -> Result<(), Breakdown> {
    Dialogue::new(launch, deadline).ask::<Reply>("new").map(drop)
}

impl AntsProgram {
    pub fn new(launch: Launch, rules: &Arc<Rules>, rounds: u32, deadline: &Deadline) -> Self {
        Self {
            dialogue: Dialogue::new(launch, deadline),
            rules: rules.clone(),
            ants: QueueReader::new(Names::new(
                rules.known_ants().map(|kind| (kind, rules[kind].name.clone())),
            )),
            zombies: QueueReader::new(Names::new(
                rules.zombies().map(|kind| (kind, rules[kind].name.clone())),
            )),
            endings: EndingReader::default(),
            shop_names: HashMap::new(),
            colony_size: 0,
            said: Said::default(),
            filler: Filler::new(rounds),
        }
    }

    pub fn shop(&mut self) -> Result<Shop, Breakdown> {
        let listed = self.ask("shop")?.shop;
        let mut rated: Vec<_> = listed
            .into_iter()
            .map(|(name, price)| (self.ants.names.closest(&visible(&name)), name, price))
            .collect();
        // The closest name gets a kind first. In a tie the shorter does: `Fire Ant` before `Super Fire Ant`.
        rated.sort_by_key(|(kind, name, _)| (Reverse(kind.map(|(_, likeness)| likeness)), name.len()));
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

    /// What it calls each of the course's methods that it has. Only our Java driver knows this request.
    pub fn method_names(&mut self) -> Option<HashMap<String, String>> {
        Some(self.ask("names").ok()?.names)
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
    pub fn shop_name(&self, ant: AntKind) -> String {
        let usual = || capitalised(&self.rules[ant].name) + " Ant";
        self.shop_names.get(&ant).cloned().unwrap_or_else(usual)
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
        let (colony, horde) = (self.ants.read(&reply.colony), self.zombies.read(&reply.horde));
        let (food, has_grown) = (clamped(reply.food), colony.len() > self.colony_size);
        self.colony_size = colony.len();
        let ending = reply.ending.map(|text| Message::new(&text, food, horde.is_empty()));
        self.said = Said { colony: reply.colony, horde: reply.horde, is_over: reply.invasion_over, ending };
        let mut snapshot = Snapshot {
            round: clamped(reply.round),
            food,
            refused: matches!(request, Request::Recruit(_)) && !reply.recruited.unwrap_or(has_grown),
            invasion_over: reply.invasion_over,
            ending: self.said.ending.as_ref().map(|message| self.endings.read(message)),
            colony,
            horde,
        };
        self.filler.fill(request, &mut snapshot);
        Ok(snapshot)
    }

    fn reach(&self) -> Reach {
        self.filler.reach
    }
}
