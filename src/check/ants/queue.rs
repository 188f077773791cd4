//! Reads a queue in a program's own words, once it has seen how the program shows fighters that we know.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::life::{self, LifePlace};
use super::names::{Names, visible, words};
use crate::render::words::distinct;
use crate::teach::misreading::SeenFighter;

/// What may stand between two fighters that share a line.
const SEPARATORS: [char; 5] = [';', '|', '\t', ',', '>'];

/// How a program described a queue, and who should have been in it.
pub struct Sample<Kind> {
    pub text: String,
    pub fighters: Vec<SeenFighter<Kind>>,
}

pub struct QueueReader<Kind> {
    pub names: Names<Kind>,
    nicknames: Vec<Nickname<Kind>>,
    /// The words of the lines that begin no fighter, whatever kind they speak of.
    headings: HashSet<Vec<String>>,
    separator: char,
    /// `None` if it shows no lives.
    life: Option<LifePlace>,
    /// The next two remember what was worked out for a line's words, and for a line.
    kinds: HashMap<Vec<String>, Option<Kind>>,
    lines: HashMap<String, (Option<Kind>, Option<i32>)>,
}

/// A name that is nothing like ours.
struct Nickname<Kind> {
    kind: Kind,
    words: Vec<String>,
    /// Whether every fighter has these words, as with a plain `Zombie`.
    is_plain: bool,
}

/// A sample of just one fighter.
struct Lone<Kind> {
    text: String,
    fighter: SeenFighter<Kind>,
}

impl<Kind: Copy + PartialEq> QueueReader<Kind> {
    pub fn new(names: Names<Kind>) -> Self {
        Self {
            names,
            nicknames: Vec::new(),
            headings: HashSet::new(),
            separator: '\n',
            life: Some(LifePlace::Usual),
            kinds: HashMap::new(),
            lines: HashMap::new(),
        }
    }

    pub fn sees_lives(&self) -> bool {
        self.life.is_some()
    }

    /// A fighter begins at each line that names a kind. Its life is there, or on the lines that follow.
    pub fn read(&mut self, description: &str) -> Vec<SeenFighter<Kind>> {
        let text = visible(description);
        let entries = self.entries(&text);
        let fighter = |(kind, life, entry): (Kind, Option<i32>, &str)| match &self.life {
            Some(place) => Some(SeenFighter { kind, life: Some(life.or_else(|| place.read(entry))?) }),
            None => Some(SeenFighter { kind, life: None }),
        };
        entries.into_iter().filter_map(fighter).collect()
    }

    /// Each fighter's kind, the life on its first line, and all of its text.
    fn entries<'a>(&mut self, text: &'a str) -> Vec<(Kind, Option<i32>, &'a str)> {
        let (mut entries, mut start, mut end) = (Vec::new(), text.len(), text.len());
        for line in text.split_inclusive(['\n', self.separator]).rev() {
            start -= line.len();
            if let (Some(kind), life) = self.line(line) {
                entries.push((kind, life, &text[start..end]));
                end = start;
            }
        }
        entries.reverse();
        entries
    }

    fn line(&mut self, line: &str) -> (Option<Kind>, Option<i32>) {
        if let Some(&known) = self.lines.get(line) {
            return known;
        }
        let words = words(line);
        let kind = self.kinds.get(&words).copied().unwrap_or_else(|| self.kind(line, &words));
        let read = (kind, self.life.as_ref().and_then(|place| place.read(line)));
        self.kinds.insert(words, kind);
        self.lines.insert(line.to_owned(), read);
        read
    }

    fn kind(&self, line: &str, words: &[String]) -> Option<Kind> {
        if self.headings.contains(words) {
            return None;
        }
        let fitting = self.nicknames.iter().filter(|name| name.words.iter().all(|word| words.contains(word)));
        let nicknamed = fitting.max_by_key(|name| (!name.is_plain, name.words.len())).map(|name| name.kind);
        self.names.closest(line).map(|(kind, _)| kind).or(nicknamed)
    }

    fn forget(&mut self) {
        self.kinds.clear();
        self.lines.clear();
    }

    /// The program may have faults, so no one sample is trusted. Gives one of them if no kind can be told in any.
    pub fn learn(&mut self, samples: &[Sample<Kind>]) -> Result<(), String> {
        let of_length = |length| samples.iter().filter(move |sample| sample.fighters.len() == length);
        let empty: Vec<String> = of_length(0).map(|sample| visible(&sample.text)).collect();
        let lone =
            of_length(1).map(|sample| Lone { text: visible(&sample.text), fighter: sample.fighters[0] });
        let lone: Vec<Lone<Kind>> = lone.filter(|one| !empty.contains(&one.text)).collect();
        let pair = of_length(2).next().map(|sample| visible(&sample.text));

        self.headings = empty.iter().flat_map(|text| text.lines()).map(words).collect();
        self.learn_headings(&lone);
        self.learn_nicknames(&lone);
        self.learn_notes(&lone);
        if let Some(pair) = pair {
            self.learn_separator(&pair);
        }
        self.learn_life(&lone);
        let is_unread = lone.iter().all(|one| self.entries(&one.text).is_empty());
        let has_numbers = |one: &&Lone<Kind>| one.text.contains(char::is_numeric);
        lone.iter().find(has_numbers).filter(|_| is_unread).map_or(Ok(()), |one| Err(one.text.clone()))
    }

    /// A line that stands with every kind names none, unless there are hardly any other lines.
    fn learn_headings(&mut self, lone: &[Lone<Kind>]) {
        let lines: Vec<Vec<Vec<String>>> =
            lone.iter().map(|one| one.text.lines().map(words).collect()).collect();
        let shared = in_all(&lines);
        let with_more = lines.iter().filter(|lines| lines.iter().any(|line| !shared.contains(line))).count();
        if 2 * with_more > lines.len() {
            self.headings.extend(shared);
        }
    }

    /// A fighter that stands alone must be the one that was asked for, whatever it is called.
    fn learn_nicknames(&mut self, lone: &[Lone<Kind>]) {
        let shared = in_all(&lone.iter().map(|one| words(&one.text)).collect::<Vec<_>>());
        let mut nicknames: Vec<Nickname<Kind>> = Vec::new();
        self.forget();
        for Lone { text, fighter } in lone {
            let is_named = |name: &Nickname<Kind>| name.kind == fighter.kind;
            let line = text.lines().map(words).find(|line| !line.is_empty() && !self.headings.contains(line));
            if let Some(line) =
                line.filter(|_| self.entries(text).is_empty() && !nicknames.iter().any(is_named))
            {
                let own: Vec<String> = line.iter().filter(|word| !shared.contains(word)).cloned().collect();
                let is_plain = own.is_empty();
                nicknames.push(Nickname {
                    kind: fighter.kind,
                    words: if is_plain { line } else { own },
                    is_plain,
                });
            }
        }
        // What several kinds are called, such as `null`, is no name.
        let all: Vec<Vec<String>> = nicknames.iter().map(|name| name.words.clone()).collect();
        nicknames.retain(|name| all.iter().filter(|words| **words == name.words).count() == 1);
        self.nicknames = nicknames;
        self.forget();
    }

    /// A later line about a lone fighter may speak of a kind, as in `raises a standard zombie`. It is
    /// a second fighter only if some fighter begins like that.
    fn learn_notes(&mut self, lone: &[Lone<Kind>]) {
        let (mut firsts, mut later) = (HashSet::new(), HashSet::new());
        for one in lone {
            let entries = self.entries(&one.text);
            let mut lines = entries.iter().filter_map(|(.., entry)| entry.lines().next()).map(words);
            firsts.extend(lines.next());
            later.extend(lines);
        }
        self.headings.extend(&later - &firsts);
        self.forget();
    }

    fn learn_separator(&mut self, pair: &str) {
        let mut separators = ['\n'].into_iter().chain(SEPARATORS);
        let found = separators.find(|&separator| {
            self.separator = separator;
            self.entries(pair).len() >= 2
        });
        self.separator = found.unwrap_or('\n');
    }

    /// The life is the number that most often is what it should be, or at least falls with a hit.
    fn learn_life(&mut self, lone: &[Lone<Kind>]) {
        const RIGHT: usize = 2;
        const FALLEN: usize = 1;
        let entry = |one: &'_ Lone<Kind>| Some((one.fighter, self.entries(&one.text).first()?.2.to_owned()));
        let entries: Vec<(SeenFighter<Kind>, String)> = distinct(lone.iter().filter_map(entry));
        let score = |place: &LifePlace| -> usize {
            let read = |entry: &str| place.read(entry.lines().next()?).or_else(|| place.read(entry));
            let points = |(fighter, entry): &(SeenFighter<Kind>, String)| {
                let unhurt = entries.iter().find(|(other, _)| other.kind == fighter.kind);
                match read(entry) {
                    life if life == fighter.life => RIGHT,
                    Some(life) if Some(life) < unhurt.and_then(|(_, entry)| read(entry)) => FALLEN,
                    _ => 0,
                }
            };
            entries.iter().map(points).sum()
        };
        let places = distinct(entries.iter().flat_map(|(_, entry)| LifePlace::all_in(entry)));
        let best =
            places.into_iter().map(|place| (score(&place), place)).min_by_key(|&(score, _)| Reverse(score));
        let is_labelled =
            entries.iter().any(|(_, entry)| life::labelled(entry).is_some() && !entry.contains('%'));
        self.life = match best {
            Some((score, place)) if 2 * score > RIGHT * entries.len() => Some(place),
            // It says that these are lives, so they are wrong.
            _ if is_labelled || entries.is_empty() => Some(LifePlace::Usual),
            _ => None,
        };
        self.forget();
    }
}

/// The items that every list has. Among very few lists that would prove nothing.
fn in_all<Item: Clone + PartialEq>(lists: &[Vec<Item>]) -> Vec<Item> {
    let [first, _, _, _, ..] = lists else { return Vec::new() };
    first.iter().filter(|item| lists.iter().all(|list| list.contains(item))).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ants::{AntKind, Rules};

    /// Writes an ant from its place, its name, its life and its full life.
    type Style = fn(usize, &str, i32, i32) -> String;

    fn ant(kind: AntKind, hurt: i32) -> SeenFighter<AntKind> {
        SeenFighter { kind, life: Some(Rules::classic()[kind].life.cast_signed() - hurt) }
    }

    /// Learns the style, and reads these ants in it.
    fn read_back(style: Style, ants: &[SeenFighter<AntKind>]) -> Vec<SeenFighter<AntKind>> {
        let rules = Rules::classic();
        let sample = |fighters: Vec<SeenFighter<AntKind>>| {
            let line = |(place, one): (usize, &SeenFighter<AntKind>)| {
                style(place, &rules[one.kind].name, one.life.unwrap(), rules[one.kind].life.cast_signed())
            };
            Sample { text: (1..).zip(&fighters).map(line).collect(), fighters }
        };
        let lone = rules.ants().flat_map(|kind| [vec![ant(kind, 0)], vec![ant(kind, 1)]]);
        let samples: Vec<_> = lone.chain([vec![], vec![ant(AntKind::Fire, 0); 2]]).map(sample).collect();
        let mut reader =
            QueueReader::new(Names::new(rules.ants().map(|kind| (kind, rules[kind].name.clone()))));
        reader.learn(&samples).unwrap();
        reader.read(&sample(ants.to_vec()).text)
    }

    #[test]
    fn a_queue_is_read_however_it_is_worded() {
        let styles: [Style; 12] = [
            |_, name, life, _| format!("{} Ant - Life: {life}\n", name.replace("carpenter", "Carpender")),
            |_, name, life, _| format!("\x1b[1;32m{name}\x1b[0m life \x1b[31m{life}\x1b[0m\n"),
            |_, name, life, most| format!("{name} [attack 10] {life}/{most}\n"),
            |_, name, life, most| format!("{name}: max life {most}, life left {life}\r\n"),
            |place, name, life, _| format!("{place:3}. {life:4} {name}\n"),
            |place, name, life, _| format!("{name} #{place}\n  attack: 10\n  left: {life}\n"),
            |_, name, life, _| format!("{name}, life {life}, "),
            |_, name, life, _| format!("<font color=#ff0000>{name} {life}</font><br>"),
            |_, name, life, _| {
                format!("{} - Life: {life}\n", name.replace("army", "Soldier").replace("fire", ""))
            },
            |place, name, life, _| {
                format!("{}{name} {life}\n", if place == 1 { "Ant army 1:\n" } else { "" })
            },
            |_, name, life, _| {
                format!("{name} {life}\n{}", if name == "army" { " +5 for each army ant\n" } else { "" })
            },
            |_, name, life, _| format!("{name} (no match for a citronella) {life}\n"),
        ];
        let ants = [ant(AntKind::Army, 7), ant(AntKind::Fire, 0), ant(AntKind::Carpenter, 15)];
        for style in styles {
            assert_eq!(read_back(style, &ants), ants, "{}", style(1, "army", 23, 30));
        }
    }

    #[test]
    fn a_number_that_is_no_life_is_not_taken_for_one_but_a_wrong_life_is() {
        let fire = |life| [SeenFighter { kind: AntKind::Fire, life }];
        assert_eq!(
            read_back(|place, name, _, _| format!("{name} ant {place}\n"), &fire(Some(20))),
            fire(None)
        );
        assert_eq!(read_back(|_, name, _, _| format!("{name}, life 99\n"), &fire(Some(20))), fire(Some(99)));
    }
}
