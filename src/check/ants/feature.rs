//! The features of an ants program. A finding is about up to three of them.

use super::kind::Kind;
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
