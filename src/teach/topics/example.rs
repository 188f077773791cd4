//! For each topic, a tiny game that shows it at work under the classic rules.

use crate::ants::{AntAbility, Rules, Trait};
use crate::teach::{Rule, Topic};

/// Commands that start the game and play it.
pub fn classic(topic: Topic) -> String {
    let rules = Rules::classic();
    let fight = |horde: &str, ants: &str| format!("new ants hordes {horde}; recruit {ants}; done; step");
    match topic {
        Topic::Ant(kind) => {
            let (name, two) = (&rules[kind].name, format!("2 {}", rules[kind].name));
            match rules[kind].ability {
                AntAbility::Muster { .. } => fight("R", &two),
                AntAbility::Blast { .. } => fight("IS", &format!("{name}, carpenter")),
                AntAbility::Bane { against, .. } => classic(Topic::Trait(against)),
                AntAbility::Reach => fight("SZ", name) + " 2",
                _ => fight("ZZ", &two),
            }
        }
        Topic::Zombie(kind) => fight(&format!("{}Z", rules[kind].letter), "2 carpenters"),
        Topic::Trait(Trait::Flammable) => fight("I", "2 fire"),
        Topic::Trait(Trait::Gigantic) => fight("G", "2 pharaoh"),
        Topic::Unit(_) => of_rule(Rule::March).to_owned(),
        Topic::Rule(rule) => of_rule(rule).to_owned(),
    }
}

fn of_rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Recruit => "new ants hordes Z; recruit fire, bullet",
        Rule::Invasion => "new ants hordes SS; recruit fire; done; run",
        Rule::Fight => "new ants hordes I; recruit 2 carpenters; done; step",
        Rule::LastStrike => "new ants hordes Z; recruit bullet; done; step",
        Rule::Reward => "new ants hordes S; recruit fire; done; step",
        Rule::Healing => "new ants hordes Z Z; recruit fire; done; step",
        Rule::Winning => "new ants hordes S; recruit carpenter; done; step",
        Rule::Losing => "new ants hordes G; recruit carpenter; done; step",
        Rule::Blast => "new ants hordes GS; recruit citronella, bullet, thief; done; step",
        Rule::Armor => "new ants hordes A; recruit army; done; run",
        Rule::AnyKill => "new ants hordes RS; recruit fire; done; step",
        Rule::Reflection => "new ants hordes G; recruit thief, fire; done; step",
        Rule::Raising => "new ants hordes V; recruit bullet, fire; done; step",
        Rule::Bonus => "new ants hordes IS; recruit 2 sugar; done; step 2",
        Rule::Theft => "new ants food 15 hordes N; recruit fire; done; step",
        Rule::Digits => "new ants hordes Z12",
        Rule::March => "new orcs grid O/././....D; step",
        Rule::Adjacent => "new orcs grid .O/D; dice 3; step",
        Rule::Edge => "new orcs grid ..D......O; step",
        Rule::Order => "new orcs grid O/.O/./....D/.....D; step",
        Rule::Attack => "new orcs seed 1 grid .D/DO; step",
        Rule::Charge => "new orcs grid O/./..D; dice 3; step",
        Rule::Simultaneous => "new orcs grid DO; dice 5; run",
        Rule::InOrder => "new elves grid EO; run",
        Rule::Removal => "new orcs grid OD; dice 6; run",
        Rule::Victory => "new orcs grid OD/O; dice 6; run",
        Rule::Draw => "new orcs grid OD; dice 3; step; dice 6; run",
        Rule::Ceasefire => "new orcs grid D........O; step",
        Rule::Dice => "new orcs seed 7 grid OD; step; dice 2; step",
    }
}
