use super::Level;
use super::draft::Draft;
use super::judge::judge;
use super::themes::themes;
use crate::ants::AntKind;

#[test]
fn every_theme_is_a_good_puzzle() {
    for level in Level::ALL {
        for key in AntKind::all() {
            for theme in themes(level, key) {
                let verdict = judge(&Draft::new(theme).campaign(), key, &level.demands());
                assert!(verdict.is_some(), "{level:?} {key:?} {theme}");
            }
        }
    }
}
