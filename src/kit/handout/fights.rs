//! The handout's examples of the ants game. The engine plays them, and `why` explains them.

use std::iter;

use super::markdown::{numbered, paragraphs};
use super::pictures::Pictures;
use crate::game::ants::{
    AntAbility, AntKind, Campaign, Game, Horde, Phase, Rules, ZombieAbility, ZombieKind,
};
use crate::game::pack::Rulebook;
use crate::game::timeline::{Action, Change, Event, State, steps};
use crate::kit::starter::ant_type;
use crate::render::format;
use crate::render::paper::as_markdown;
use crate::render::words::listed;
use crate::teach::topics::example::Example;
use crate::teach::{Rule, Topic, why};

/// The fights that the worked example may have.
const MOST_FIGHTS: usize = 4;

/// The first round of a game, with two ants and two zombies.
struct Round {
    ants: [AntKind; 2],
    campaign: Campaign,
    events: Vec<Event>,
    end: State,
}

impl Round {
    fn play(usual: &Campaign, ants: [AntKind; 2], zombies: [ZombieKind; 2]) -> Self {
        let (rules, mut campaign) = (&usual.rules, usual.clone());
        let letters = String::from_iter(zombies.map(|kind| rules[kind].letter));
        campaign.hordes[0] = Horde::parse(&letters, rules).expect("these are the rules' own letters");
        campaign.food = usual.food.max(ants.iter().map(|&kind| rules[kind].cost).sum());
        let start = Change::CampaignStarted(campaign.clone().into()).into();
        let actions = [start, Action::Recruit(ants.map(|kind| (1, kind)).into()), Action::Invade];
        let (mut end, mut events) = (State::blank(), Vec::new());
        for action in actions.into_iter().chain(iter::repeat_n(Action::Step, MOST_FIGHTS)) {
            if end.allow(&action).is_ok() {
                end.play(&action, &mut events);
            }
        }
        Self { ants, campaign, events, end }
    }

    /// Less is better. It should be affordable, and be survived by an ant in about three fights.
    fn flaws(&self, usual: &Campaign) -> (bool, bool, u32) {
        let game = game(&self.end);
        let is_survived = matches!(game.phase(), Phase::Recruit | Phase::Won) && game.colony().len() > 0;
        (self.campaign.food > usual.food, !is_survived, self.end.steps_played().abs_diff(3))
    }
}

/// Each kind with the one before it. The pack's own kinds come first.
fn pairs<Kind: Copy>(kinds: impl Iterator<Item = Kind>) -> Vec<[Kind; 2]> {
    let kinds: Vec<Kind> = kinds.collect();
    (0..kinds.len()).rev().map(|place| [kinds[place], kinds[place.saturating_sub(1)]]).collect()
}

pub fn worked_example(usual: &Campaign, pictures: Pictures) -> String {
    let (rules, rulebook) = (&usual.rules, Rulebook::Ants(usual.rules.clone()));
    let with =
        |ants| pairs(rules.zombies()).into_iter().map(move |zombies| Round::play(usual, ants, zombies));
    let rounds = pairs(rules.ants()).into_iter().flat_map(with);
    let round = rounds.min_by_key(|round| round.flaws(usual)).expect("some ant is sold");

    let [first, second] = round.ants.map(|kind| format!("`recruitAnt(\"{}\")`", ant_type(&rules[kind].name)));
    let mut parts = vec![format!(
        "This game starts with {} food. The window calls {first} and {second}. Then it calls `readHordeFile`, \
         on a file that holds `{}`. Below, the number after each name is its life.",
        round.campaign.food,
        round.campaign.hordes[0].text()
    )];
    for (number, (before, fight)) in (1..).zip(fights(&round.events)) {
        let heading = format!("### Fight {number}");
        let points = numbered(&why::points(&rulebook, fight));
        let shown =
            [heading, queues(&before, pictures), format!("Before this fight: {}", position(&before)), points];
        parts.push(pictures.together(paragraphs(shown)));
    }
    let end = game(&round.end);
    parts.push(match end.phase() {
        Phase::Invasion => "The invasion goes on in this way, until a queue is empty.".into(),
        _ => format!(
            "Now `isInvasionOver` returns true for the first time. After that call: {}",
            position(end)
        ),
    });
    paragraphs(parts)
}

/// For each kind with an ability, the last fights of the example that `rules` has.
pub fn abilities(rulebook: &Rulebook, pictures: Pictures) -> String {
    const FIGHTS: usize = 2;
    let rules: &Rules = rulebook.ants();
    let ants = rules.ants().filter(|&kind| rules[kind].ability != AntAbility::Plain);
    let zombies = rules.zombies().filter(|&kind| rules[kind].ability != ZombieAbility::Plain);
    let topics =
        ants.map(|kind| (Topic::Ant(kind), "ant")).chain(zombies.map(|kind| (Topic::Zombie(kind), "zombie")));
    let ends_the_round = [Rule::Healing, Rule::Winning, Rule::Losing].map(Topic::from);
    let mut parts = vec!["## An example of each ability".to_owned()];
    for (topic, noun) in topics {
        let Some(example) = Example::of(topic, rulebook) else { continue };
        let (events, mut shown) = (example.events(), Vec::new());
        shown.push(format!("### The {} {noun}", as_markdown(topic.name(rulebook))));
        let fights = fights(&events);
        for (before, fight) in &fights[fights.len().saturating_sub(FIGHTS)..] {
            let mut points = why::points(rulebook, fight);
            points.retain(|point| !point.rules.iter().any(|rule| ends_the_round.contains(rule)));
            let sentences = points.iter().map(|point| as_markdown(&format::plain(&point.text)));
            shown.push(format!(
                "*Before a fight: {}* {}",
                position(before),
                Vec::from_iter(sentences).join(" ")
            ));
        }
        parts.push(pictures.together(paragraphs(shown)));
    }
    if parts.len() > 1 { paragraphs(parts) } else { String::new() }
}

fn game(state: &State) -> &Game {
    state.ants().expect("these are examples of the ants game")
}

/// Each fight of a game, after the position that it starts from.
fn fights(events: &[Event]) -> Vec<(Game, &[Event])> {
    let (mut state, mut fights) = (State::blank(), Vec::new());
    for step in steps(events) {
        if step[0].begins_step() {
            fights.push((game(&state).clone(), step));
        }
        step.iter().for_each(|event| state.apply(event));
    }
    fights
}

fn position(game: &Game) -> String {
    /// An example may need a crowd.
    const NAMED: usize = 6;
    let rules = game.rules();
    let queue = |fighters: Vec<String>| match fighters.len() {
        0 => "empty".to_owned(),
        1..=NAMED => listed(fighters.iter()).to_string(),
        all => format!("{} and {} more", listed(fighters.iter().take(NAMED)), all - NAMED),
    };
    let colony = game.colony().map(|ant| format!("{} {}", rules[ant.kind()].name, ant.life()));
    let horde = game.horde().map(|zombie| {
        let armor = if zombie.has_armor() { " with armor" } else { "" };
        format!("{} {}{armor}", rules[zombie.kind()].name, zombie.life())
    });
    as_markdown(&format!(
        "food {}; colony {}; horde {}.",
        game.food(),
        queue(colony.collect()),
        queue(horde.collect())
    ))
}

fn queues(game: &Game, pictures: Pictures) -> String {
    let rules = game.rules();
    let colony = game.colony().map(|ant| (pictures.ant(rules, ant.kind()), ant.life().to_string()));
    let horde = game.horde().map(|zombie| (pictures.zombie(rules, zombie.kind()), zombie.life().to_string()));
    pictures.queues(colony.collect(), horde.collect())
}
