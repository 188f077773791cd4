//! The log as commands that play it again, with no need of any file.

use super::words::runs;
use crate::ants::{self, AntKind, Campaign};
use crate::limits;
use crate::orcs;
use crate::timeline::{Change, Event, State, Timeline};

pub fn game(timeline: &Timeline) -> Vec<String> {
    let mut commands = Vec::new();
    for recorded in timeline.game() {
        // Each run of recruits, or of fights or turns, becomes one command again.
        let mut recruits = Vec::new();
        let mut played = 0;
        for event in recorded.events {
            let is_recruit = matches!(event, Event::Ants(ants::Event::Recruited { .. }));
            if !is_recruit {
                commands.extend(recruit(&std::mem::take(&mut recruits)));
            }
            match event {
                Event::Setup(setup) => commands.extend(change(&setup.0)),
                Event::Ants(ants::Event::Recruited { ant, .. }) => recruits.push(*ant),
                Event::Ants(ants::Event::HordeArrived { .. }) => commands.push("done".to_owned()),
                _ if event.begins_step() => played += 1,
                Event::Ants(ants::Event::Survived { .. } | ants::Event::Lost { .. })
                | Event::Orcs(orcs::Event::BattleEnded { .. }) => {
                    commands.extend((played > 0).then(|| if played > 1 { "run" } else { "step" }.to_owned()));
                    played = 0;
                }
                _ => {}
            }
        }
        commands.extend(recruit(&recruits));
        commands.extend(
            (played > 0).then(|| if played > 1 { format!("step {played}") } else { "step".to_owned() }),
        );
    }
    commands.push(closing_claim(timeline.state()));
    commands
}

/// As few `recruit` commands as the limit on a line allows.
pub fn recruit(ants: &[AntKind]) -> Vec<String> {
    const LONGEST_GROUP: usize = "10000 citronella, ".len();
    let group = |(count, ant): (usize, &AntKind)| match count {
        1 => ant.name().to_owned(),
        _ => format!("{count} {}", ant.name()),
    };
    let groups: Vec<String> = runs(ants.iter()).map(group).collect();
    groups
        .chunks(limits::LINE_BYTES / LONGEST_GROUP - 1)
        .map(|line| format!("recruit {}", line.join(", ")))
        .collect()
}

fn change(change: &Change) -> Vec<String> {
    match change {
        Change::CampaignStarted(campaign) => new_ants(campaign),
        Change::HordeSet { round, horde } => vec![format!("horde {round} {}", horde.text())],
        Change::BattleStarted { grid, seed, .. } => {
            vec![format!("new orcs seed {seed} grid {}", grid.rows())]
        }
        Change::SeedSet { seed } => vec![format!("seed {seed}")],
        Change::DiceSet { roll } => vec![format!("dice {roll}")],
    }
}

/// Hordes too long to share one line start as placeholders, and are then set one by one.
fn new_ants(campaign: &Campaign) -> Vec<String> {
    let start = |hordes: &[&str]| format!("new ants food {} hordes {}", campaign.food, hordes.join(" "));
    let hordes: Vec<&str> = campaign.hordes.iter().map(|horde| horde.text()).collect();
    let whole = start(&hordes);
    if whole.len() <= limits::LINE_BYTES {
        return vec![whole];
    }
    let each = (1..).zip(&hordes).map(|(round, horde)| format!("horde {round} {horde}"));
    std::iter::once(start(&vec!["Z"; hordes.len()])).chain(each).collect()
}

fn closing_claim(state: &State) -> String {
    match state {
        State::Ants(game) => format!("expect phase {}; expect food {}", game.phase().name(), game.food()),
        State::Orcs(battle) => {
            format!(
                "expect turn {}; expect outcome {}",
                battle.turn(),
                battle.outcome().map_or("none", orcs::Outcome::name)
            )
        }
    }
}
