//! Whatever a program prints can be read and judged. `PROPTEST_CASES` makes this a longer search.

use proptest::prelude::*;

use super::attack::Notation;
use super::battle::{Battle, End, Rhythm};
use super::docket::Docket;
use super::ending::{self, Farewell};
use super::fault::Point;
use super::wounds::Wounds;
use super::{dice, movement, printout, strikes, trials};
use crate::orcs::{Rules, Side};

/// Grids and attacks, nearly as programs print them, among other things.
fn output() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        r"((\|[ OD]){4}(\| ){6}\|\n){4}((\| ){10}\|\n){6}",
        r"[OD.]{10}\n",
        r"O \([0-4]/[0-4]\) hits \([0-4]/[0-4]\) for -?[0-9]{1,2}([0-9]{8})?\n",
        r"(attack|damage|hp|turn|orcs win|[0-9]{1,3}|[-|\[\]/,: \n\x00\x1b]|\PC){0,20}",
    ];
    prop::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #[test]
    fn every_fault_in_any_output_has_its_words(
        output in output(),
        (by_pause, report_follows, target_first, is_finished) in any::<(bool, bool, bool, bool)>(),
        (lead, grids_per_turn, first) in (0..2_usize, 1..3_usize, 0..2_i8),
    ) {
        let rules = Rules::classic();
        let rhythm = Rhythm { by_pause, lead, grids_per_turn, report_follows };
        let notation = Notation { first, target_first, ..Notation::default() };
        let pieces = printout::read(&output, rules);
        let mut battle = Battle::read(trials::gauntlets()[0], &pieces, rhythm, Some(notation));
        battle.end = if is_finished { End::Finished } else { End::Stopped };

        let (mut wounds, mut faults) = (Wounds::default(), Vec::new());
        wounds.follow(&battle.turns, rules);
        for turn in ending::played(&battle, rules) {
            faults.extend(movement::faults(turn, Point::March, rules));
            faults.extend(strikes::faults(turn, rules));
        }
        for side in Side::BOTH {
            faults.extend(wounds.fault(side, rules).into_iter().chain(dice::damage_fault(&wounds.rolls, side, rules)));
        }
        faults.extend(ending::fault(&battle, Farewell::default(), rules));

        let mut docket = Docket::default();
        faults.into_iter().for_each(|fault| docket.add(fault));
        for finding in docket.report(rules).findings {
            prop_assert!(!finding.got.is_empty() && finding.got != finding.expected, "{finding:?}");
            prop_assert!((1..=3).contains(&finding.about.len()), "{finding:?}");
        }
    }
}
