//! The features of an ants program. A finding is about up to three of them.

use super::kind::Kind;
use super::reach::Reach;
use crate::check::report::Finding;
use crate::game::ants::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Kind(Kind),
    Recruiting,
    Hordes,
    Healing,
    Ending,
    /// The rules that hold in every fight, whoever is in it.
    Fights,
}

impl Feature {
    /// With their numbers.
    pub fn all(rules: &Rules) -> impl Iterator<Item = (usize, Self)> {
        let general = [Self::Recruiting, Self::Hordes, Self::Healing, Self::Ending, Self::Fights];
        (1..).zip(Kind::all(rules).map(Self::Kind).chain(general))
    }

    /// How far a program must play for it to be judged.
    pub fn needs(self) -> Reach {
        match self {
            Self::Recruiting => Reach::Recruiting,
            Self::Hordes => Reach::Arrival,
            Self::Kind(_) | Self::Fights => Reach::FirstInvasion,
            Self::Healing | Self::Ending => Reach::WholeGames,
        }
    }

    pub fn name(self, rules: &Rules) -> &str {
        match self {
            Self::Kind(kind) => kind.name(rules),
            Self::Recruiting => "recruiting",
            Self::Hordes => "hordes",
            Self::Healing => "healing",
            Self::Ending => "ending",
            Self::Fights => "fights",
        }
    }
}

pub fn feature_names(rules: &Rules) -> Vec<String> {
    Feature::all(rules).map(|(_, feature)| feature.name(rules).to_owned()).collect()
}

/// The features' numbers: the rules for all kinds, then the kinds that are `begun`, and then the rest.
/// Plain kinds come first, and zombies before the ants whose abilities may need them.
pub fn build_order(rules: &Rules, is_begun: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut features = Vec::from_iter(Feature::all(rules));
    features.sort_by_key(|&(number, feature)| match feature {
        Feature::Kind(kind) => {
            (Some((!is_begun(number), !kind.is_plain(rules), matches!(kind, Kind::Ant(_)))), feature.needs())
        }
        _ => (None, feature.needs()),
    });
    features.into_iter().map(|(number, _)| number).collect()
}

/// Says which features a finding is about, the likeliest first.
pub fn about(features: &[Feature], rules: &Rules, finding: Finding) -> Finding {
    // Kinds may be needed to show a fault of every fight, but it is not their fault.
    let broken = if features.first() == Some(&Feature::Fights) { &features[..1] } else { features };
    let numbers = Feature::all(rules).filter(|(_, feature)| broken.contains(feature));
    Finding {
        about: features.iter().map(|feature| feature.name(rules).to_owned()).collect(),
        features: numbers.map(|(number, _)| number).collect(),
        ..finding
    }
}
