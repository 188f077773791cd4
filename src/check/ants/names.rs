//! Reads what an ants program says in words of its own: its queues, and its ending.

use std::collections::HashMap;

use crate::check::pattern::pattern;
use crate::teach::misreading::{Ending, SeenFighter};

/// The kinds of one side, and what this program has called them.
pub struct Names<Kind> {
    ours: Vec<(Kind, String)>,
    /// The next two remember what was worked out for a name, and for a whole line.
    theirs: HashMap<String, Option<Kind>>,
    lines: HashMap<String, Option<SeenFighter<Kind>>>,
}

impl<Kind: Copy> Names<Kind> {
    /// `Carpender`, `Pharoh` and `Theif` are nearer than this to our names, and `Life` is not to `Fire`.
    const LIKENESS: f64 = 0.74;

    pub fn new(ours: impl Iterator<Item = (Kind, String)>) -> Self {
        let ours = ours.map(|(kind, name)| (kind, words(&name).concat())).collect();
        Self { ours, theirs: HashMap::new(), lines: HashMap::new() }
    }

    /// The kind whose name is closest to this text, and the likeness, from 0 to 1.
    pub fn closest(&self, text: &str) -> Option<(Kind, f64)> {
        let words = words(text);
        let joined = (2..=3).flat_map(|length| words.windows(length).map(<[String]>::concat));
        let stems = words.iter().filter_map(|word| word.strip_suffix("ant").or(word.strip_suffix("zombie")));
        let names: Vec<String> =
            words.iter().cloned().chain(joined).chain(stems.map(str::to_owned)).collect();
        let likeness = |ours: &str| {
            names.iter().map(|name| strsim::normalized_damerau_levenshtein(name, ours)).fold(0.0, f64::max)
        };
        // Of `fire` and `wildfire`, both found, the longer is meant.
        let rated = self.ours.iter().map(|(kind, ours)| (*kind, likeness(ours), ours.len()));
        let best = rated.max_by(|one, other| one.1.total_cmp(&other.1).then(one.2.cmp(&other.2)));
        best.map(|(kind, likeness, _)| (kind, likeness)).filter(|&(_, likeness)| likeness >= Self::LIKENESS)
    }

    /// A line that names no kind, or gives no life, is a heading.
    pub fn queue(&mut self, description: &str) -> Vec<SeenFighter<Kind>> {
        description.lines().filter_map(|line| self.fighter(line)).collect()
    }

    /// Whether it names a kind, but gives no life.
    pub fn lacks_life(&mut self, description: &str) -> bool {
        self.queue(description).is_empty() && self.closest(description).is_some()
    }

    /// Takes the last line with a life in it to be of this kind, whatever it calls it.
    pub fn learn(&mut self, description: &str, kind: Kind) {
        if let Some(line) = description.lines().rfind(|line| life(line).is_some()) {
            self.theirs.insert(words(line).concat(), Some(kind));
            self.lines.clear();
        }
    }

    fn fighter(&mut self, line: &str) -> Option<SeenFighter<Kind>> {
        if !self.lines.contains_key(line) {
            let label = words(line).concat();
            let kind =
                self.theirs.get(&label).copied().unwrap_or_else(|| self.closest(line).map(|(kind, _)| kind));
            self.theirs.insert(label, kind);
            self.lines
                .insert(line.to_owned(), kind.zip(life(line)).map(|(kind, life)| SeenFighter { kind, life }));
        }
        self.lines[line]
    }
}

/// The words in small letters. `ZombieNinja` counts as two.
fn words(text: &str) -> Vec<String> {
    pattern!(r"[A-Z]?[a-z]+|[A-Z]+").find_iter(text).map(|word| word.as_str().to_lowercase()).collect()
}

fn life(line: &str) -> Option<i32> {
    let labelled = pattern!(r"(?i)\b(?:life|lives|hp|health|hit ?points)\b[^\d,;)]*?((?:\B-)?\d+)");
    let before_its_unit =
        pattern!(r"(?i)((?:\B-)?\d+)(?:\s*/\s*\d+)?\s*(?:life|lives|hp|health|hit ?points)\b");
    let after_the_name = pattern!(r"[A-Za-z]{3}\D*?((?:\B-)?\d+)");
    let number =
        [labelled, before_its_unit, after_the_name].into_iter().find_map(|place| place.captures(line))?;
    number[1].parse().ok().map(clamped)
}

/// Limits a huge number, so that our arithmetic cannot overflow.
pub fn clamped(number: i64) -> i32 {
    number.clamp(-2_000_000, 2_000_000) as i32
}

/// A message that has both "Game Over" and a score is taken to mean whichever is true.
pub fn ending(message: &str, food: i32, is_horde_beaten: bool) -> Ending {
    let numbers = pattern!(r"(?:\B-)?\d+(?:,\d{3})*").find_iter(message);
    let numbers: Vec<i32> =
        numbers.filter_map(|number| number.as_str().replace(',', "").parse().ok()).map(clamped).collect();
    let score = if numbers.contains(&food) { Some(food) } else { numbers.last().copied() };

    let says_lost = pattern!(
        r"(?i)\b(?:you|ants)(?:'ve| have)? (?:lo[so]+[et]|died|failed)|(?:zombies|horde|not|n't) (?:\w+ )?(?:w[io]n|victor)"
    );
    let says_won = pattern!(r"(?i)\b(?:win|wins|winner|won|victory|victorious|congrat\w*)\b");
    let says_over = pattern!(r"(?i)game\s*over|\b(?:lost|lose|defeat)\b");
    let has_score = score == Some(food) || (score.is_some() && pattern!("(?i)score").is_match(message));
    let is_won = if says_lost.is_match(message) {
        has_score && is_horde_beaten && says_won.is_match(message)
    } else if says_won.is_match(message) {
        true
    } else if says_over.is_match(message) {
        has_score && is_horde_beaten
    } else {
        has_score || (score.is_some() && is_horde_beaten)
    };
    if is_won { Ending::Won { score } } else { Ending::Lost }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ants::{AntKind, Rules};

    #[test]
    fn a_line_is_read_however_it_is_worded() {
        let rules = Rules::classic();
        let mut names = Names::new(rules.ants().map(|kind| (kind, rules[kind].name.clone())));
        for (line, kind, life) in [
            ("Fire Ant - remaining life: 20", AntKind::Fire, 20),
            ("Carpender Ant - Life: -5", AntKind::Carpenter, -5),
            ("2. Pharoh ant (7/10)", AntKind::Pharaoh, 7),
            ("Leaf Cutter Ant, cost 20, 8 HP", AntKind::Leafcutter, 8),
            ("THEIF-25", AntKind::Thief, 25),
            ("ArmyAnt - 30", AntKind::Army, 30),
        ] {
            assert_eq!(
                names.queue(&format!("Colony of 1:\n{line}\n")),
                [SeenFighter { kind, life }],
                "{line}"
            );
        }
        assert_eq!(names.queue("Soldier - Life: 3"), []);
        names.learn("Soldier - Life: 30", AntKind::Army);
        assert_eq!(names.queue("Soldier - Life: 3"), [SeenFighter { kind: AntKind::Army, life: 3 }]);
    }

    #[test]
    fn an_ending_is_a_loss_or_a_score() {
        let won = |score| Ending::Won { score };
        for (message, is_horde_beaten, expected) in [
            ("Game Over", true, Ending::Lost),
            ("Score: 40", false, won(Some(40))),
            ("You won all 5 rounds with 40 food", true, won(Some(40))),
            ("You win!", true, won(None)),
            ("Game over. Score: 40", true, won(Some(40))),
            ("Game over. Score: 40", false, Ending::Lost),
            ("The zombies won in round 3", false, Ending::Lost),
            ("The zombies are victorious. Score: 40", false, Ending::Lost),
            ("You didn't win", true, Ending::Lost),
            ("You lost 3 ants, but you win! Score: 40", true, won(Some(40))),
            ("45", true, won(Some(45))),
        ] {
            assert_eq!(ending(message, 40, is_horde_beaten), expected, "{message}");
        }
    }
}
