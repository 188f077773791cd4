//! Tells a win from a loss in a program's own words, by comparing a game that was won with one that was lost.

use super::names::{clamped, visible, words};
use crate::check::pattern::pattern;
use crate::teach::misreading::Ending;

/// What a program said at the end of a game, and how the game stood.
pub struct Message {
    /// With its colours.
    pub raw: String,
    text: String,
    food: i32,
    is_horde_beaten: bool,
}

impl Message {
    pub fn new(text: &str, food: i32, is_horde_beaten: bool) -> Self {
        Self { raw: text.to_owned(), text: visible(text), food, is_horde_beaten }
    }

    /// The food, if that is among its numbers.
    fn score(&self) -> Option<i32> {
        let numbers = pattern!(r"\d+(?:,\d{3})*").find_iter(&self.text);
        let numbers: Vec<i32> =
            numbers.filter_map(|number| number.as_str().replace(',', "").parse().ok()).map(clamped).collect();
        if numbers.contains(&self.food.abs()) { Some(self.food) } else { numbers.last().copied() }
    }

    fn has_score(&self) -> bool {
        self.score().is_some_and(|score| score == self.food || pattern!("(?i)score").is_match(&self.text))
    }

    /// A guess from its words alone. One that has both "Game Over" and a score means whichever is true.
    fn sounds_won(&self) -> bool {
        let says_lost = pattern!(
            r"(?i)\b(?:you|ants)(?:'ve| have)? (?:lo[so]+[et]|died|failed)|(?:zombies|horde|not|n't) (?:\w+ )?(?:w[io]n|victor)"
        );
        let says_won = pattern!(r"(?i)\b(?:win|wins|winner|won|victory|victorious|congrat\w*)\b");
        let says_over = pattern!(r"(?i)game\s*over|\b(?:lost|lose|defeat)\b");
        if says_lost.is_match(&self.text) {
            self.has_score() && self.is_horde_beaten && says_won.is_match(&self.text)
        } else if says_won.is_match(&self.text) {
            self.has_score() || self.is_horde_beaten
        } else if says_over.is_match(&self.text) {
            self.has_score() && self.is_horde_beaten
        } else {
            self.has_score() || (self.score().is_some() && self.is_horde_beaten)
        }
    }

    /// Its words, and whether it has a number. A bare score differs from an empty message only by that.
    fn wording(&self) -> Wording {
        (words(&self.text), self.score().is_some())
    }
}

type Wording = (Vec<String>, bool);

#[derive(Default)]
pub struct EndingReader {
    /// How it words a win and a loss, if those can be told apart.
    known: Option<(Wording, Wording)>,
}

impl EndingReader {
    pub fn learnt(won: &Message, lost: &Message) -> Self {
        let is_swapped = !won.has_score() && !won.sounds_won() && lost.sounds_won();
        let can_be_trusted = won.is_horde_beaten && won.wording() != lost.wording() && !is_swapped;
        Self { known: can_be_trusted.then(|| (won.wording(), lost.wording())) }
    }

    pub fn read(&self, message: &Message) -> Ending {
        let is_won = match &self.known {
            Some((won, _)) if message.wording() == *won => true,
            Some((_, lost)) if message.wording() == *lost => false,
            // It matches neither known message, so we decide from the game and the words.
            Some(_) => message.is_horde_beaten && (message.has_score() || message.sounds_won()),
            None => message.sounds_won(),
        };
        if is_won { Ending::Won { score: message.score() } } else { Ending::Lost }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WON: Ending = Ending::Won { score: Some(40) };

    #[test]
    fn with_nothing_to_compare_the_words_decide() {
        for (text, is_horde_beaten, expected) in [
            ("Game Over", true, Ending::Lost),
            ("Score: 40", false, WON),
            ("You won all 5 rounds with \x1b[32m40\x1b[0m food", true, WON),
            ("You win!", true, Ending::Won { score: None }),
            ("Game over. Score: 40", true, WON),
            ("Game over. Score: 40", false, Ending::Lost),
            ("The zombies won in round 3", false, Ending::Lost),
            ("The zombies are victorious. Score: 40", false, Ending::Lost),
            ("You didn't win", true, Ending::Lost),
            ("You lost 3 ants, but you win! Score: 40", true, WON),
            ("45", true, Ending::Won { score: Some(45) }),
        ] {
            let message = Message::new(text, 40, is_horde_beaten);
            assert_eq!(EndingReader::default().read(&message), expected, "{text}");
        }
    }

    #[test]
    fn a_win_and_a_loss_are_compared() {
        for (won, lost, expected) in [
            ("Score: 40", "You may win next time! You had 40 food.", [WON, Ending::Lost]),
            ("The zombies have not won. 40", "Perdiste con 40", [WON, Ending::Lost]),
            ("Score: 40", "Score: 40", [WON, WON]),
            ("Game Over", "You win with 40", [Ending::Lost, WON]),
        ] {
            let messages = [Message::new(won, 40, true), Message::new(lost, 40, false)];
            let reader = EndingReader::learnt(&messages[0], &messages[1]);
            assert_eq!(messages.map(|message| reader.read(&message)), expected, "{won}");
        }
    }
}
