//! The log as commands that play it again, with no need of any file.

use super::words::runs;
use crate::game::ants::{self, AntKind, Campaign};
use crate::game::orcs;
use crate::game::pack::{self, Rulebook};
use crate::game::timeline::{Change, Event, State, Timeline, steps};
use crate::text::limits;

pub fn game(timeline: &Timeline) -> Vec<String> {
    let rules = timeline.state().rules();
    let new = opening(&rules);
    let commands = timeline.game().flat_map(|recorded| command(&new, rules.ants(), recorded.events));
    commands.chain([closing_claim(timeline.state())]).collect()
}

/// The start of a `new` command that brings these rules along.
pub fn opening(rules: &Rulebook) -> String {
    new_game(rules, || pack::inline(rules))
}

/// The same, for a session in which they are in force.
pub fn reopening(rules: &Rulebook) -> String {
    new_game(rules, || "current".to_owned())
}

fn new_game(rules: &Rulebook, pack: impl FnOnce() -> String) -> String {
    match rules {
        _ if rules.is_classic() => format!("new {}", rules.game()),
        Rulebook::Orcs(rules) if rules == orcs::Rules::elves() => "new elves".to_owned(),
        _ => format!("new {} pack {}", rules.game(), pack()),
    }
}

/// What gives the events of one command. `new` is how a command that starts the game begins.
pub fn command(new: &str, rules: &ants::Rules, events: &[Event]) -> Vec<String> {
    use ants::Event::{Lost, Recruited, RoundBegan, Won};
    let recruited =
        |event: &Event| if let Event::Ants(Recruited { ant, .. }) = *event { Some(ant) } else { None };
    let change = |setup| change(new, setup);
    match events {
        [Event::Setup(setup), Event::Ants(_), ..] => [change(&setup.0), vec!["done".to_owned()]].concat(),
        [Event::Setup(start), .., Event::Setup(dice)] => [change(&start.0), change(&dice.0)].concat(),
        [Event::Setup(setup), ..] => change(&setup.0),
        [Event::Ants(Recruited { .. }), ..] => {
            recruit(rules, &events.iter().filter_map(recruited).collect::<Vec<_>>())
        }
        [first, .., last] if first.begins_step() => vec![match (steps(events).count(), last) {
            (1, _) => "step".to_owned(),
            (_, Event::Ants(RoundBegan { .. } | Won { .. } | Lost { .. })) => "run".to_owned(),
            (_, Event::Orcs(orcs::Event::BattleEnded { .. })) => "run".to_owned(),
            (count, _) => format!("step {count}"),
        }],
        _ => vec!["done".to_owned()],
    }
}

/// As few `recruit` commands as the limit on a line allows.
pub fn recruit(rules: &ants::Rules, ants: &[AntKind]) -> Vec<String> {
    const LONGEST_GROUP: usize = "10000 , ".len() + limits::NAME * char::MAX_LEN_UTF8;
    let group = |(count, &ant): (usize, &AntKind)| match count {
        1 => rules[ant].name.clone(),
        _ => format!("{count} {}", rules[ant].name),
    };
    let groups: Vec<String> = runs(ants.iter()).map(group).collect();
    groups
        .chunks(limits::LINE_BYTES / LONGEST_GROUP - 1)
        .map(|line| format!("recruit {}", line.join(", ")))
        .collect()
}

fn change(new: &str, change: &Change) -> Vec<String> {
    match change {
        Change::CampaignStarted(campaign) => new_ants(new, campaign),
        Change::HordeSet { round, horde } => vec![format!("horde {round} {}", horde.text())],
        Change::BattleStarted { setup, seed } => {
            vec![format!("{new} seed {seed} grid {}", setup.layout.rows(&setup.rules))]
        }
        Change::SeedSet { seed } => vec![format!("seed {seed}")],
        Change::DiceSet { roll } => vec![format!("dice {roll}")],
    }
}

/// Hordes too long to share one line start as placeholders, and are then set one by one.
fn new_ants(new: &str, campaign: &Campaign) -> Vec<String> {
    let start = |hordes: &[String]| format!("{new} food {} hordes {}", campaign.food, hordes.join(" "));
    // A pack's letters may spell a word of the command.
    let written =
        |text: &str| if ["FOOD", "PACK"].contains(&text) { format!("\"{text}\"") } else { text.to_owned() };
    let hordes: Vec<String> = campaign.hordes.iter().map(|horde| written(horde.text())).collect();
    let whole = start(&hordes);
    if whole.len() <= limits::LINE_BYTES {
        return vec![whole];
    }
    let each = (1..).zip(&hordes).map(|(round, horde)| format!("horde {round} {horde}"));
    std::iter::once(start(&vec![campaign.rules[ants::ZombieKind::Standard].letter.to_string(); hordes.len()]))
        .chain(each)
        .collect()
}

fn closing_claim(state: &State) -> String {
    match state {
        State::Ants(game) => format!("expect phase {}; expect food {}", game.phase().name(), game.food()),
        State::Orcs(battle) => {
            format!(
                "expect turn {}; expect outcome {}",
                battle.turn(),
                battle.outcome().map_or("none", |outcome| battle.rules().outcome_name(outcome))
            )
        }
    }
}
