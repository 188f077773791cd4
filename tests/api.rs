//! A client of the whole released library. A change to what is here needs a step in `docs/changelog.md`.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;

use serde::Serialize;
use serde_json::json;
use skirmish::ants::{
    self, Ant, AntKind, Blow, Boost, Fighter, Game, Hit, Phase, Skip, Trait, Zombie, ZombieKind,
};
use skirmish::orcs::{self, Battle, Neighbours, Obstacle, Outcome, Side, Square, Unit};
use skirmish::{Error, ErrorCode, Event, Place, Reply, Session, Setup, State};

/// Compiles only if each of the types has all of the traits.
macro_rules! have {
    ([$($traits:tt)+]: $($type:ty),+) => {
        const _: () = {
            const fn has<T: $($traits)+>() {}
            $(has::<$type>();)+
        };
    };
}

have!([Send + Sync + Unpin + Debug + Default]: Session);
have!([Send + Sync + Clone + Debug]: Reply, Error, Place);
have!([Send + Sync + Clone + Debug + Eq]: State, Game, Battle, Event, Setup, ants::Rules, orcs::Rules);
have!([Send + Sync + Clone + Debug + Eq]: ants::AntStats, ants::ZombieStats, orcs::Army, orcs::Damage);
have!([Send + Sync + Copy + Debug + Eq]: Ant, Zombie, Fighter<AntKind>, Neighbours, Square, Unit, Side, Outcome, Obstacle);
have!([Send + Sync + Copy + Debug + Eq]: ErrorCode, Phase, Hit, Boost, Blow, Skip, Trait, AntKind, ZombieKind);
have!([Copy + Debug + Eq + Serialize]: ants::Event, orcs::Event);
have!([Serialize]: Event, Setup, ErrorCode, Phase, Hit, Boost, Blow, Skip, Trait, AntKind, ZombieKind);
have!([Serialize]: Neighbours, Square, Unit, Side, Outcome, Obstacle, State, Error);
have!([Ord + Hash]: AntKind, ZombieKind, Square);
have!([Hash]: Ant, Zombie, Blow, Trait, Side);
have!([Display]: Place, Square);
have!([std::error::Error]: Error);
const _: fn() -> ExitCode = skirmish::main;

#[test]
fn variants_keep_their_names_and_their_order() {
    fn listed<T: Serialize + Copy>(variants: &[T], number: fn(T) -> usize) -> String {
        assert!(variants.iter().enumerate().all(|(index, &variant)| number(variant) == index));
        variants.iter().map(|variant| json!(variant).as_str().unwrap().to_owned() + " ").collect()
    }
    use {AntKind::*, ErrorCode::*, Skip::*, ZombieKind::*};
    let ants = [Army, Bullet, Carpenter, Citronella, Fire, Leafcutter, Pharaoh, Sugar, Thief, Weaver];
    let zombies = [Armored, Giant, Infected, Radioactive, Standard, Voodoo, Ninja, Scientist];
    let rules = ants::Rules::classic();
    assert!(AntKind::all().eq(ants) && ZombieKind::all().eq(zombies));
    assert_eq!(listed(&ants, |kind| kind as usize), ants.map(|kind| rules[kind].name.clone() + " ").concat());
    assert_eq!(
        listed(&zombies, |kind| kind as usize),
        zombies.map(|kind| rules[kind].name.clone() + " ").concat()
    );
    let codes = [
        Syntax,
        WrongGame,
        WrongPhase,
        TooLittleFood,
        History,
        Expectation,
        NotFound,
        Unreadable,
        BadHorde,
        BadGrid,
        BadSave,
        BadLesson,
        Unwritable,
        Limit,
        Watch,
        Interrupted,
    ];
    let all = [
        listed(&codes, |code| code as usize),
        listed(&[NoAttack, NoSecondZombie, NoKill, CutDown, NobodyBehind, AntSurvived, NoFood], |skip| {
            skip as usize
        }),
        listed(&[Blow::Attack, Blow::Reflection, Blow::Splash, Blow::Blast], |blow| blow as usize),
        listed(&[Phase::Recruit, Phase::Invasion, Phase::Won, Phase::Lost], |phase| phase as usize),
        listed(&[Trait::Flammable, Trait::Gigantic], |weakness| weakness as usize),
        listed(&[Outcome::Orcs, Outcome::Dwarves, Outcome::Draw, Outcome::Ceasefire], |outcome| {
            outcome as usize
        }),
        listed(&[Side::Orc, Side::Dwarf], |side| side as usize),
    ];
    assert_eq!(
        all.concat(),
        "syntax wrong_game wrong_phase too_little_food history expectation not_found unreadable bad_horde bad_grid \
         bad_save bad_lesson unwritable limit watch interrupted no_attack no_second_zombie no_kill cut_down \
         nobody_behind ant_survived no_food attack reflection splash blast recruit invasion won lost flammable \
         gigantic orcs dwarves draw ceasefire orc dwarf "
    );
}

#[test]
fn a_session_runs_fails_saves_and_restores() {
    let (mut session, mut copy) = (Session::new(), Session::default());
    let replies: Vec<Reply> = session.run("horde Z12").unwrap();
    let (reply, note): (&Reply, &Error) = (&replies[0], &replies[0].notes()[0]);
    assert_eq!((reply.command(), note.code()), ("horde Z12", ErrorCode::BadHorde));
    assert!(
        matches!(reply.events(), [Event::Setup(_)])
            && reply.json().contains(&json!(reply.text()).to_string())
    );
    let error: Error = session.run("\n recrut").unwrap_err();
    let place: &Place = error.place().unwrap();
    assert_eq!((place.file(), place.line(), place.column()), ("<commands>", 2_usize, 2_usize));
    assert!(error.message().contains("recrut") && error.help().unwrap().contains("recruit"));
    copy.restore(&session.save().unwrap()).unwrap();
    assert_eq!((copy.state(), copy.events().len()), (session.state(), 2));
}

#[test]
fn an_ants_game_can_be_read() {
    let mut session = Session::new();
    session.run("new ants hordes AR Z; recruit army; done").unwrap();
    let State::Ants(game) = session.state() else { panic!() };
    let numbers: [u32; 4] = [game.round(), game.rounds(), game.food(), game.armies()];
    assert_eq!((numbers, game.phase().name(), game.score()), ([1, 2, 65, 1], "invasion", None::<u32>));
    assert_eq!((game.colony().len(), game.horde().clone().len()), (1, 2));
    let rules = game.rules();
    let (ant, zombie) = (Ant::new(rules, AntKind::Army), Zombie::new(rules, ZombieKind::Armored));
    assert_eq!((game.colony().next(), game.horde().next()), (Some(ant), Some(zombie)));
    assert_eq!((ant.life(), ant.has_armor(), zombie.has_armor()), (30_u32, false, true));
    let (ant, zombie) = (&rules[ant.kind()], &rules[ZombieKind::Radioactive]);
    let numbers: [u32; 6] = [ant.cost, ant.life, ant.attack(), zombie.life, zombie.reward, zombie.attack];
    let traits: &[Trait] = &zombie.traits;
    assert_eq!((numbers, zombie.letter, traits.len()), ([35, 30, 10, 70, 25, 5], 'R', 2));
}

#[test]
fn a_battle_can_be_read() {
    let mut session = Session::new();
    session.run("new orcs seed 3 grid .OD; dice 4; step").unwrap();
    let State::Orcs(battle) = session.state() else { panic!() };
    assert_eq!((battle.turn(), battle.seed(), battle.outcome()), (1_u32, 3_u64, None::<Outcome>));
    let Unit { kind, at, life, .. } = battle.units().next().unwrap();
    let (army, draw) = (&battle.rules()[kind], battle.rules().outcome_name(Outcome::Draw));
    assert_eq!((army.name.as_str(), army.life, life, draw), ("orc", 10_u32, 6_u32, "draw"));
    assert_eq!((at.row(), at.column(), Square::new(0, 1)), (0_u8, 1_u8, Some(at)));
}

#[test]
fn a_games_rules_have_its_packs_names_and_numbers() {
    let mut session = Session::new();
    session.run("load docs/examples/spring-term.toml; recruit honeypot, fire; done").unwrap();
    let State::Ants(game) = session.state() else { panic!() };
    let rules = game.rules();
    let ants = game.colony().map(|ant| &rules[ant.kind()]).map(|ant| (ant.name.as_str(), ant.cost));
    assert!(ants.eq([("honeypot", 25), ("fire", 20)]));
    let crawler = &rules[game.horde().last().unwrap().kind()];
    assert_eq!((crawler.name.as_str(), crawler.letter, crawler.life), ("crawler", 'C', 8));
    assert!(!rules[AntKind::Bullet].is_sold && rules.ants().all(|kind| kind != AntKind::Bullet));
    assert_eq!(rules.zombies().count(), ZombieKind::all().count() + 1);

    session.run(r#"new ants pack '{game = "ants", ants.fire.ability = "reflect"}'"#).unwrap();
    let State::Ants(game) = session.state() else { panic!() };
    assert_eq!(game.rules()[AntKind::Fire].attack(), 0);

    session.run("new elves").unwrap();
    let State::Orcs(battle) = session.state() else { panic!() };
    let (rules, elf) = (battle.rules(), &battle.rules()[Side::Dwarf]);
    assert_eq!((elf.name.as_str(), elf.plural.as_str(), elf.letter), ("elf", "elves", 'E'));
    assert_eq!((elf.damage.least, elf.damage.most, rules.outcome_name(Outcome::Dwarves)), (7, 7, "elves"));
    assert_eq!(rules, orcs::Rules::elves());
}

/// Takes an event apart, field by field, and puts its JSON together again.
macro_rules! rebuilt {
    ($event:expr, $($variant:ident { $($field:ident: $type:ty),* })*) => {
        match $event {
            $($variant { $($field,)* .. } => json!({ $(stringify!($field): std::convert::identity::<$type>($field)),* }),)*
            _ => panic!("{:?} is newer than this client", $event),
        }
    };
}

#[test]
fn events_keep_their_fields() {
    let saves = [include_str!("saves/ants-v1.json"), include_str!("saves/orcs-v1.json")];
    for save in saves {
        let mut session = Session::new();
        session.restore(save).unwrap();
        for event in session.events() {
            let (mut fields, mut written) = (fields(event), json!(event));
            let nested = ["hit", "obstacle"].map(|name| fields.as_object_mut().unwrap().remove(name));
            for (name, value) in
                [fields].iter().chain(nested.iter().flatten()).flat_map(|part| part.as_object().unwrap())
            {
                assert_eq!(written[name].take(), *value, "{event:?}");
            }
        }
    }
}

fn fields(event: &Event) -> serde_json::Value {
    use {ants::Event::*, orcs::Event::*};
    match *event {
        Event::Ants(event) => rebuilt!(event,
            Recruited { ant: AntKind, cost: u32, food: u32 }
            HordeArrived { round: u32, zombies: u32 }
            FightBegan { fight: u32, ant: AntKind, zombie: ZombieKind }
            AntAttacked { ant: AntKind, boost: Option<Boost>, hit: Hit }
            Harvested { amount: u32, food: u32 }
            ZombieAttacked { zombie: ZombieKind, ant: AntKind, damage: u32, before: u32, life: u32, dying: bool }
            Reflected { attack: u32, hit: Hit }
            Splashed { hit: Hit }
            Raised { zombie: ZombieKind, dying: bool }
            Stolen { amount: u32, food: u32 }
            Skipped { reason: Skip }
            AntDied { ant: AntKind, place: u32, cause: Blow }
            Blasted { damage: u32, ants: u32, zombies: u32, absorbed: u32 }
            ZombieDied { zombie: ZombieKind, place: u32, cause: Blow, reward: u32, food: u32 }
            Survived { round: u32, ants: u32 }
            RoundBegan { round: u32 }
            Won { score: u32 }
            Lost { round: u32, zombies: u32 }
        ),
        Event::Orcs(event) => rebuilt!(event,
            TurnBegan { turn: u32 }
            Moved { unit: Side, from: Square, to: Square }
            Stayed { unit: Side, at: Square, obstacle: Obstacle }
            Attacked { unit: Side, from: Square, to: Square, damage: u32, before: u32, life: u32, choices: Neighbours }
            Eliminated { unit: Side, at: Square }
            BattleEnded { outcome: Outcome }
        ),
        _ => json!({}),
    }
}

const _: fn(Hit) -> (ZombieKind, [u32; 4], bool) =
    |hit| (hit.zombie, [hit.place, hit.damage, hit.before, hit.life], hit.absorbed);
const _: fn(Boost) -> (u32, Option<Trait>) = |boost| match boost {
    Boost::Muster { each, armies, .. } => (each * armies, None),
    Boost::Bane { against, extra, .. } => (extra, Some(against)),
    _ => (0, None),
};
const _: fn(Obstacle) -> Option<Square> = |obstacle| match obstacle {
    Obstacle::Enemy { enemies, .. } => enemies.squares().clone().next(),
    Obstacle::Occupied { ahead, .. } => Some(ahead),
    Obstacle::Edge => None,
    _ => None,
};
