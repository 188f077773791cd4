//! Reads an answer to the quiz. Whatever is not understood in full is refused, never guessed at.

use crate::game::orcs::Square;
use crate::text::error::{Error, ErrorCode, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    Life(i64),
    Number(i64),
    /// One of the words that the question names.
    Choice(usize),
    Deaths {
        ant: bool,
        zombie: bool,
    },
    Square {
        /// Without it, "it stays" cannot be understood.
        from: Option<Square>,
        to: Square,
    },
}

/// Words that change the sense of no answer.
const FILLERS: &[&str] = &[
    "the", "a", "my", "our", "it", "they", "them", "of", "two", "one", "will", "would", "is", "are", "be",
    "do", "does", "has", "gets", "still", "also", "too", "and", "but", "while", "so", "then",
];

/// The right answer to a question, and all that it takes to read another.
#[derive(Clone, Debug)]
pub struct AnswerKey {
    pub answer: Answer,
    /// The kinds that the question is about, an ant before a zombie; or the words of a choice.
    pub names: Vec<String>,
}

impl AnswerKey {
    /// What to type.
    pub fn form(&self) -> String {
        match self.answer {
            Answer::Life(_) | Answer::Number(_) => "`answer` and a number".to_owned(),
            Answer::Choice(_) => {
                self.names.iter().map(|name| format!("`answer {name}`")).collect::<Vec<_>>().join(" or ")
            }
            Answer::Deaths { .. } => {
                "`answer ant`, `answer zombie`, `answer both` or `answer neither`".to_owned()
            }
            Answer::Square { .. } => "`answer` and a square, as row/column".to_owned(),
        }
    }

    pub fn solution(&self) -> String {
        self.text(self.answer)
    }

    pub fn text(&self, answer: Answer) -> String {
        match answer {
            Answer::Choice(index) => self.names[index].clone(),
            Answer::Life(number) | Answer::Number(number) => number.to_string(),
            Answer::Deaths { ant: true, zombie: true } => "both".to_owned(),
            Answer::Deaths { ant: true, zombie: false } => "ant".to_owned(),
            Answer::Deaths { ant: false, zombie: true } => "zombie".to_owned(),
            Answer::Deaths { ant: false, zombie: false } => "neither".to_owned(),
            Answer::Square { to, .. } => to.to_string(),
        }
    }

    /// An answer that is not understood is an error, and costs nothing.
    pub fn read(&self, given: &str) -> Result<Answer> {
        self.answer.understand(given, &self.names).ok_or_else(|| {
            Error::new(ErrorCode::Syntax, "that does not look like an answer to this question")
                .advise(format!("type {}", self.form()))
        })
    }
}

impl Answer {
    fn understand(self, given: &str, names: &[String]) -> Option<Self> {
        let given = given.to_lowercase().replace('−', "-").replace('’', "'").replace("no one", "nobody");
        match self {
            // Life never goes below 0, but working it out to -5 is no mistake.
            Self::Life(_) => number(&given).map(|life| Self::Life(life.max(0))),
            Self::Number(_) => number(&given).map(Self::Number),
            Self::Choice(_) => choice(&given, names).map(Self::Choice),
            Self::Deaths { .. } => deaths(&words(&given), names),
            Self::Square { from, .. } => {
                square(&words(&given), from, names).map(|to| Self::Square { from, to })
            }
        }
    }
}

fn words(given: &str) -> Vec<&str> {
    let words = given.split(|character: char| !character.is_alphanumeric() && !"'-_".contains(character));
    words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).collect()
}

fn number(given: &str) -> Option<i64> {
    let is_filler = |word: &str| {
        FILLERS.contains(&word) || ["life", "food", "left", "zombies", "units", "turn"].contains(&word)
    };
    let mut words =
        given.trim_end_matches(['.', '!', '?']).split_whitespace().filter(|word| !is_filler(word));
    let (Some(written), None) = (words.next(), words.next()) else { return None };
    let written = written.trim_matches(['(', ')', '=']);
    let in_thousands = written.split([',', '_']).skip(1).all(|group| group.len() == 3);
    written.replace([',', '_'], "").parse().ok().filter(|_| in_thousands)
}

fn choice(given: &str, names: &[String]) -> Option<usize> {
    let mut words = words(given);
    words.retain(|word| !["another", "next", "new", "game", "battle", "win", "wins", "yet"].contains(word));
    names.iter().position(|name| given.trim() == name || words == [name])
}

/// What has been said so far of who dies.
#[derive(Default)]
struct Fates {
    ant: Option<bool>,
    zombie: Option<bool>,
}

/// As far as it has been read.
#[derive(Default, PartialEq)]
struct ClauseSubject {
    ant: bool,
    zombie: bool,
    only: bool,
    denied: bool,
}

impl Fates {
    /// `None` if the clause names nobody, or contradicts an earlier one.
    fn learn(&mut self, subject: ClauseSubject, dies: bool) -> Option<()> {
        let dies = dies != subject.denied;
        for (fate, named) in [(&mut self.ant, subject.ant), (&mut self.zombie, subject.zombie)] {
            if (named || subject.only) && *fate.get_or_insert(dies == named) != (dies == named) {
                return None;
            }
        }
        (subject.ant || subject.zombie).then_some(())
    }
}

fn deaths(words: &[&str], names: &[String]) -> Option<Answer> {
    let (mut fates, mut subject) = (Fates::default(), ClauseSubject::default());
    for (index, &word) in words.iter().enumerate() {
        let next_is_verb = words.get(index + 1).is_some_and(|next| dies(next).is_some());
        match word {
            _ if matches!(word, "ant" | "ants") || names.first().is_some_and(|ant| ant == word) => {
                subject.ant = true
            }
            _ if matches!(word, "zombie" | "zombies") || names.iter().any(|name| name == word) => {
                subject.zombie = true
            }
            "both" => (subject.ant, subject.zombie) = (true, true),
            "neither" | "none" | "nobody" => {
                subject = ClauseSubject { ant: true, zombie: true, only: false, denied: true }
            }
            "nor" if subject.denied => {}
            "only" | "just" => subject.only = true,
            "not" | "doesn't" | "don't" | "won't" | "isn't" if next_is_verb => subject.denied ^= true,
            verb => fates.learn(std::mem::take(&mut subject), dies(verb)?)?,
        }
    }
    // The question is who dies, so a bare name needs no verb. After a clause it could be an object.
    match (fates.ant.or(fates.zombie), subject == ClauseSubject::default()) {
        (None, _) => fates.learn(subject, true)?,
        (Some(_), false) => return None,
        (Some(_), true) => {}
    }
    match (fates.ant, fates.zombie) {
        (Some(false), None) | (None, Some(false)) => None,
        (ant, zombie) => Some(Answer::Deaths { ant: ant == Some(true), zombie: zombie == Some(true) }),
    }
}

fn dies(verb: &str) -> Option<bool> {
    match verb {
        "die" | "dies" | "died" | "dead" | "fall" | "falls" | "killed" => Some(true),
        "live" | "lives" | "alive" | "survive" | "survives" | "survived" => Some(false),
        _ => None,
    }
}

fn square(words: &[&str], from: Option<Square>, names: &[String]) -> Option<Square> {
    let (mut stays, mut moves, mut numbers) = (false, false, Vec::new());
    for &word in words {
        match word {
            "stay" | "stays" | "same" => stays = true,
            "move" | "moves" | "marches" | "goes" => moves = true,
            "to" | "at" | "on" | "in" | "stands" | "square" | "place" | "put" | "there" | "where" => {}
            _ if names.iter().any(|name| name == word) => {}
            _ => numbers.push(word.parse().ok()?),
        }
    }
    let to = match numbers[..] {
        [] if stays => from?,
        [row, column] => Square::new(row, column)?,
        _ => return None,
    };
    let contradicts_itself = if Some(to) == from { moves } else { stays };
    (!contradicts_itself).then_some(to)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(like: Answer, given: &str) -> Option<String> {
        let key = AnswerKey { answer: like, names: vec!["fire".to_owned(), "giant".to_owned()] };
        key.read(given).ok().map(|answer| key.text(answer))
    }

    #[test]
    fn a_sentence_on_who_dies_is_understood_or_refused() {
        for (given, meant) in [
            ("The ant", Some("ant")),
            ("the ant dies but the zombie survives", Some("ant")),
            ("the zombie dies and the ant lives.", Some("zombie")),
            ("the giant zombie is dead", Some("zombie")),
            ("only the fire ant survives", Some("zombie")),
            ("the ant doesn’t die, the zombie dies", Some("zombie")),
            ("the ant and the zombie", Some("both")),
            ("neither survives", Some("both")),
            ("both of them survive", Some("neither")),
            ("neither the ant nor the zombie", Some("neither")),
            ("no one dies", Some("neither")),
            ("the ant survives", None),
            ("the ant killed the zombie", None),
            ("ant or zombie", None),
            ("not the ant", None),
            ("not both", None),
            ("both die but the ant lives", None),
            ("dies", None),
        ] {
            assert_eq!(read(Answer::Deaths { ant: true, zombie: true }, given).as_deref(), meant, "{given}");
        }
    }

    #[test]
    fn a_number_may_have_commas_and_only_life_stops_at_0() {
        for (given, meant) in [("1,990", Some("1990")), ("90 food.", Some("90")), ("-5", Some("-5"))]
            .into_iter()
            .chain(["1,99", "1.5", "not 5", "5 or 10"].map(|given| (given, None)))
        {
            assert_eq!(read(Answer::Number(0), given).as_deref(), meant, "{given}");
        }
        assert_eq!(read(Answer::Life(0), "−5").as_deref(), Some("0"));
    }

    #[test]
    fn a_square_is_understood_or_refused() {
        let from = Square::new(2, 2).unwrap();
        for (given, meant) in [
            ("it stays where it is", Some("(2/2)")),
            ("moves to (3, 3)", Some("(3/3)")),
            ("it does not stay", None),
            ("stays at 3/3", None),
            ("-1/1", None),
        ] {
            assert_eq!(
                read(Answer::Square { from: Some(from), to: from }, given).as_deref(),
                meant,
                "{given}"
            );
        }
    }
}
