//! The search for causes, tried on programs that are only readings of the rules.

use std::sync::{Arc, Once};
use std::time::Duration;

use proptest::prelude::*;

use super::doubts::Doubts;
use super::ending::{EndingReader, Message};
use super::feature::feature_names;
use super::names::{self, Names};
use super::queue::{QueueReader, Sample};
use super::scenarios;
use super::search::FaultSearch;
use super::shrink::Shrinker;
use super::trace::Program;
use crate::Session;
use crate::check::report::{FeatureVerdict, Finding, Report, Status, sentence};
use crate::check::run::breakdown::{Breakdown, BreakdownKind};
use crate::check::run::deadline::Deadline;
use crate::game::ants::{AntKind, Rules, Trait, ZombieKind};
use crate::game::pack;
use crate::teach::misreading::{
    Ending, Misreading, Mistake, Play, Reading, Request, SeenFighter, Snapshot, Stat,
};
use crate::teach::scenario::Roster;

/// Changes what a step shows, given what the step before it showed.
type Quirk = fn(&Snapshot, &Request, &mut Snapshot) -> Result<(), Breakdown>;

struct Student<'a> {
    play: Play<'a>,
    last: Snapshot,
    quirk: Quirk,
}

impl Program for Student<'_> {
    fn act(&mut self, request: &Request) -> Result<Snapshot, Breakdown> {
        let mut snapshot = self.play.act(request);
        (self.quirk)(&self.last, request, &mut snapshot)?;
        self.play.adopt(&snapshot);
        self.last = snapshot.clone();
        Ok(snapshot)
    }
}

fn commands(finding: &Finding) -> String {
    finding.replay.as_ref().unwrap().to_string()
}

fn right() -> Reading {
    Reading::right(Rules::classic().clone(), 100, 5)
}

fn findings(mistakes: &[Mistake], quirk: Quirk) -> Vec<Finding> {
    report(mistakes, quirk).findings
}

fn report(mistakes: &[Mistake], quirk: Quirk) -> Report {
    report_under(Rules::classic(), mistakes, quirk)
}

fn report_under(rules: &Arc<Rules>, mistakes: &[Mistake], quirk: Quirk) -> Report {
    let right = Reading::right(rules.clone(), 100, 5);
    let reading = mistakes.iter().fold(right.clone(), |reading, &mistake| reading.with(mistake));
    let mut program = Student { play: Play::new(&reading), last: Snapshot::default(), quirk };
    let (roster, mut report) = (Roster::whole(rules), Report::new(feature_names(rules)));
    let mut doubts = Doubts::default();
    let deadline = Deadline::after(Duration::from_secs(3600), Arc::default());
    let shrinker = Shrinker { program: &mut program, roster: &roster };
    let mut search = FaultSearch {
        shrinker,
        right: &right,
        deadline: &deadline,
        report: &mut report,
        doubts: &mut doubts,
    };
    let mut traces = search.play(&scenarios::all(&right, &roster));
    search.explain(&mut traces);
    doubts.report(rules, &mut report);
    for finding in &report.findings {
        assert!((1..=3).contains(&finding.about.len()), "{finding:?}");
        assert!(finding.got != finding.expected && !finding.rule.is_empty(), "{finding:?}");
        assert!(Session::new().run(&commands(finding)).is_ok(), "{finding:?}");
    }
    report
}

/// What was found instead, unless it is just these mistakes.
fn misnamed(mistakes: &[Mistake]) -> Option<String> {
    let mut found: Vec<String> =
        findings(mistakes, |_, _, _| Ok(())).into_iter().map(|one| one.text).collect();
    let mut planted: Vec<String> =
        mistakes.iter().map(|&mistake| sentence(&right().sentence(mistake, &Snapshot::default()))).collect();
    found.sort();
    planted.sort();
    (found != planted).then(|| format!("{mistakes:?}: {found:?}"))
}

#[track_caller]
fn assert_named(sets: impl Iterator<Item = Vec<Mistake>>) {
    let misnamed: Vec<String> = sets.filter_map(|mistakes| misnamed(&mistakes)).collect();
    assert!(misnamed.is_empty(), "{}", misnamed.join("\n"));
}

fn off_by(stat: Stat, gap: i32) -> Mistake {
    Mistake::Number { stat, value: right().number(stat) + gap }
}

#[test]
fn a_right_program_meets_every_feature() {
    let report = report(&[], |_, _, _| Ok(()));
    assert!(report.is_all_met() && report.findings.is_empty(), "{report:#?}");
}

#[test]
fn every_misreading_is_named() {
    assert_named(Misreading::ALL.iter().map(|&misreading| vec![Mistake::Misread(misreading)]));
}

#[test]
fn every_wrong_number_is_named() {
    let rules = Rules::classic();
    let of_kinds = rules.ants().flat_map(Stat::of_ant).chain(rules.zombies().flat_map(Stat::of_zombie));
    let stats = of_kinds.chain([Stat::Food, Stat::FirstRound, Stat::Rounds]);
    assert_named(stats.filter(|&stat| right().number(stat) > 0).map(|stat| vec![off_by(stat, 5)]));
}

#[test]
fn several_mistakes_at_once_are_each_named() {
    use Misreading::*;
    let sets = [
        vec![
            off_by(Stat::AntLife(AntKind::Citronella), 5),
            Mistake::Misread(BlastSparesAnts),
            Mistake::Misread(HarvestOnExactKill),
            Mistake::Misread(IdleTurnHits),
            Mistake::Misread(StealBelowZero),
            Mistake::Misread(WinNeedsAnAnt),
        ],
        vec![
            off_by(Stat::Food, 50),
            off_by(Stat::ZombieAttack(ZombieKind::Giant), -5),
            off_by(Stat::Reward(ZombieKind::Scientist), 3),
            off_by(Stat::AntAttack(AntKind::Fire), -2),
            Mistake::Misread(DigitIsTotal),
        ],
        vec![
            Mistake::Trait { zombie: ZombieKind::Radioactive, weakness: Trait::Flammable },
            Mistake::Raised { by: ZombieKind::Voodoo, raised: ZombieKind::Ninja },
            Mistake::Misread(NoHealing),
            Mistake::Misread(MusterCountsTheLiving),
        ],
        vec![
            Mistake::Bane { ant: AntKind::Pharaoh },
            Mistake::Misread(NoLastStrike),
            Mistake::Misread(NeverWon),
        ],
    ];
    assert_named(sets.into_iter());
}

fn is_fight_of(before: &Snapshot, request: &Request, ant: AntKind) -> bool {
    *request == Request::Fight && before.colony[0].kind == ant
}

#[test]
fn a_fault_of_every_fight_is_not_put_down_to_a_bystander() {
    let found = findings(&[Mistake::Misread(Misreading::NextZombieSkipped)], |_, _, _| Ok(()));
    assert_eq!(found[0].about[0], "fights");
    let found = findings(&[Mistake::Misread(Misreading::NoRewards)], |_, _, _| Ok(()));
    assert_eq!(found[0].about, ["fights"]);
}

#[test]
fn a_fault_with_no_name_is_shrunk_and_blamed_on_its_kind() {
    let found = findings(&[Mistake::Misread(Misreading::ReachFallsBack)], |before, request, snapshot| {
        if is_fight_of(before, request, AntKind::Pharaoh) && before.colony.len() > 1 {
            snapshot.food += 1;
        }
        Ok(())
    });
    let [named, unnamed] = &found[..] else { panic!("{found:#?}") };
    assert_eq!(
        (&named.about[..], &unnamed.about[..]),
        (&["weaver".to_owned()][..], &["pharaoh".to_owned()][..])
    );
    assert_eq!(
        unnamed.text,
        "When the pharaoh ant fights an armored zombie, food goes up by 1. It should stay the same."
    );
    assert!(commands(unnamed).ends_with("recruit 2 pharaoh; done; step; why"), "{unnamed:?}");
}

#[test]
fn a_hang_is_one_finding_and_the_rest_is_still_judged() {
    let found = findings(&[off_by(Stat::Cost(AntKind::Sugar), 5)], |before, request, _| {
        if is_fight_of(before, request, AntKind::Weaver) {
            Err(Breakdown::new(BreakdownKind::Hang, ""))
        } else {
            Ok(())
        }
    });
    let about: Vec<String> = found.iter().map(|finding| finding.about.join(" ")).collect();
    assert_eq!(about, ["weaver", "sugar"]);
}

fn features(report: &Report, verdict: FeatureVerdict) -> Vec<&str> {
    report.features().filter(|feature| feature.verdict == verdict).map(|feature| feature.name).collect()
}

#[test]
fn two_faults_of_one_ant_are_two_findings_and_cost_no_bystander_its_mark() {
    let report = report(&[], |before, request, snapshot| {
        if is_fight_of(before, request, AntKind::Army) {
            snapshot.food += 7;
            if before.horde[0].kind == ZombieKind::Radioactive && !snapshot.invasion_over {
                snapshot.colony.iter_mut().for_each(|ant| ant.life = ant.life.map(|life| life + 1));
            }
        }
        Ok(())
    });
    assert_eq!(report.findings.len(), 2, "{report:#?}");
    assert_eq!(features(&report, FeatureVerdict::Broken), ["army"]);
    assert!(features(&report, FeatureVerdict::Met).contains(&"standard"), "{report:#?}");
}

#[test]
fn every_kind_with_a_wrong_ability_fails() {
    let pack = pack::parse(
        r#"{game = "ants", ants.carpenter.ability = "harvest 10", zombies.standard.ability = "steal 3"}"#,
    );
    let rules = pack.unwrap().rules;
    for (misreading, kinds) in [
        (Misreading::HarvestForgotten, ["carpenter", "sugar"]),
        (Misreading::HarvestOnExactKill, ["carpenter", "sugar"]),
        (Misreading::StealForgotten, ["standard", "ninja"]),
        (Misreading::StealNeedsLife, ["standard", "ninja"]),
    ] {
        let report = report_under(rules.ants(), &[Mistake::Misread(misreading)], |_, _, _| Ok(()));
        assert_eq!(features(&report, FeatureVerdict::Broken), kinds, "{misreading:?}");
        assert_eq!((report.findings.len(), report.not_judged.len()), (2, 0), "{report:#?}");
    }
}

#[test]
fn an_ant_that_does_not_heal_is_not_blamed_on_the_blast_that_hurt_it() {
    let found = findings(&[], |before, _, snapshot| {
        if snapshot.invasion_over
            && before.colony.len() > snapshot.colony.len()
            && before.colony[0].kind == AntKind::Citronella
        {
            let weavers = snapshot.colony.iter_mut().filter(|ant| ant.kind == AntKind::Weaver);
            weavers.for_each(|ant| ant.life = Some(8));
        }
        Ok(())
    });
    assert_eq!(Vec::from_iter(found.iter().map(|finding| finding.about.join(" "))), ["weaver healing"]);
}

#[test]
fn a_fixed_array_fails_and_is_no_matter_of_a_kind_or_a_ruling() {
    let found = findings(&[], |_, _, snapshot| match (snapshot.colony.len(), snapshot.horde.len()) {
        (51.., _) => Err(Breakdown::new(BreakdownKind::Crash, "Ants")),
        (_, 51..) => Err(Breakdown::new(BreakdownKind::Crash, "Zombies")),
        _ => Ok(()),
    });
    let found = Vec::from_iter(found.iter().map(|finding| (finding.status, finding.about.join(" "))));
    assert_eq!(found, [(Status::Fail, "recruiting".into()), (Status::Fail, "hordes".into())]);
}

#[test]
fn what_goes_wrong_only_once_is_not_judged() {
    static SEEN: Once = Once::new();
    let report = report(&[], |before, request, snapshot| {
        if is_fight_of(before, request, AntKind::Sugar) {
            SEEN.call_once(|| snapshot.food += 1);
        }
        Ok(())
    });
    assert!(report.is_ok(), "{report:#?}");
    assert_eq!(features(&report, FeatureVerdict::NotJudged), ["sugar", "scientist"]);
}

#[test]
fn a_kind_whose_ability_no_game_reached_is_not_met() {
    let report = report(&[], |before, request, _| {
        let stops = *request == Request::Fight
            && matches!(before.horde[0].kind, ZombieKind::Radioactive | ZombieKind::Giant);
        if stops { Err(Breakdown::new(BreakdownKind::Crash, "")) } else { Ok(()) }
    });
    assert!(features(&report, FeatureVerdict::NotJudged).contains(&"pharaoh"), "{report:#?}");
}

proptest! {
    /// `PROPTEST_CASES` makes this a longer search.
    #[test]
    fn any_description_and_ending_can_be_read(
        text in r"(Fire|Zombie|ant|Life|hp|Score|win|Game Over|-?[0-9]{1,12}|[-:/,() \n]|\PC){0,16}",
    ) {
        let rules = Rules::classic();
        let mut reader = QueueReader::new(Names::new(rules.ants().map(|kind| (kind, rules[kind].name.clone()))));
        let army = SeenFighter { kind: AntKind::Army, life: Some(30) };
        let _ = reader.learn(&[1, 2].map(|count| Sample { text: text.clone(), fighters: vec![army; count] }));
        let queue = reader.read(&text);
        prop_assert!(queue.iter().filter_map(|seen| seen.life).all(|life| life == names::clamped(life.into())));
        if let Ending::Won { score: Some(score) } = EndingReader::default().read(&Message::new(&text, 40, true)) {
            prop_assert_eq!(score, names::clamped(score.into()));
        }
    }
}
