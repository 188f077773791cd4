//! Whatever a program prints can be read and judged. `PROPTEST_CASES` makes this a longer search.

use proptest::prelude::*;

use super::aspect::Aspect;
use super::cases;
use super::findings::Findings;
use super::program::notation::Notation;
use super::program::printout;
use super::program::run::{End, PrintStyle, Run};
use super::rules::life;
use super::rules::{announcement, attacks, ending, moves};
use crate::game::orcs::Rules;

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
        (opening_grids, extra_grids, first) in (0..2_usize, 0..2_usize, 0..2_i8),
    ) {
        let rules = Rules::classic();
        let notation = Some(Notation { first, target_first, ..Notation::default() });
        let style = PrintStyle { by_pause, opening_grids, extra_grids, report_follows, notation, ..PrintStyle::default() };
        let mut run = Run::read(cases::gauntlets()[0], &printout::read(&output, None, rules), style, rules);
        run.end = if is_finished { End::Finished } else { End::Stopped };

        let mut violations = Vec::from_iter(ending::violation(&run, style, rules));
        violations.extend(announcement::of_ceasefire(&run, rules).into_iter().chain(life::fight_of_the_removed(&run)));
        for turn in ending::played(&run, rules) {
            violations.extend(moves::violations(turn, Aspect::March, rules));
            violations.extend(attacks::violations(turn, rules));
        }
        violations.extend(life::of_damage_and_life(&run.turns, rules));

        let mut findings = Findings::default();
        violations.into_iter().for_each(|violation| findings.add(violation));
        for finding in findings.report(rules).findings {
            prop_assert!(!finding.got.is_empty() && finding.got != finding.expected, "{finding:?}");
            prop_assert!((1..=3).contains(&finding.about.len()), "{finding:?}");
        }
    }
}
