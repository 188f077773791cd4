//! Finds a regular expression with which a case in Java can read the lives in a program's own queues.

use regex_lite::{Regex, escape};

use super::names::visible;
use super::queue::QueueReader;
use crate::check::pattern::pattern;

/// A dash between a name and a number is no minus sign.
const LIFE: &str = r"((?:\B-)?\d+)";

/// One that finds in each sample just what the reader does. It means the same to Java.
pub fn find<Kind: Copy + PartialEq>(reader: &mut QueueReader<Kind>, samples: &[&str]) -> Option<String> {
    // With every number different, a life cannot be taken for the full life beside it.
    let mut numbers = 1001..;
    let mut renumbered = |sample| {
        let next = |_: &regex_lite::Captures| numbers.next().unwrap_or_default().to_string();
        pattern!(r"\d+").replace_all(&visible(sample), next).into_owned()
    };
    let texts: Vec<String> = samples.iter().map(|&sample| renumbered(sample)).collect();
    let lives = |text: &String| Vec::from_iter(reader.read(text).iter().filter_map(|fighter| fighter.life));
    let lives: Vec<Vec<i32>> = texts.iter().map(lives).collect();
    let (text, first) = texts.iter().zip(&lives).find_map(|(text, lives)| Some((text, lives.first()?)))?;
    let (before, after) = text.split_once(&first.to_string())?;

    // A kind's name beside the life would fit no other kind.
    let is_general = |words: &&str| {
        !words.trim().is_empty()
            && reader.names.closest(words).is_none()
            && !pattern!("(?i)ant|zombie").is_match(words)
    };
    let spaced = |words: &str| words.split_whitespace().map(escape).collect::<Vec<_>>().join(r"\s*");
    let label = pattern!(r"[A-Za-z]*[^A-Za-z\d\n]*$").find(before).map(|label| label.as_str());
    let unit = pattern!(r"^ *(?:[A-Za-z]+|[^\w\s])").find(after).map(|unit| unit.as_str());
    let label = label.filter(is_general).map(|label| format!(r"{}\s*{LIFE}", spaced(label)));
    let unit = unit.filter(is_general).map(|unit| format!(r"{LIFE} *{}", spaced(unit)));
    let nth = (0..4).map(|passed| format!(r"(?m)^(?:[^\d\n]*\d+\b){{{passed}}}[^\d\n]*?{LIFE}"));
    let finds_the_lives = |pattern: &String| {
        let Ok(pattern) = Regex::new(pattern) else { return false };
        let found =
            |text| Vec::from_iter(pattern.captures_iter(text).filter_map(|life| life[1].parse::<i32>().ok()));
        texts.iter().map(|text| found(text)).eq(lives.iter().cloned())
    };
    label.into_iter().chain(unit).chain(nth).chain([LIFE.to_owned()]).find(finds_the_lives)
}

#[test]
fn the_pattern_reads_kinds_and_lives_that_no_sample_had() {
    use super::names::Names;

    let styles: [fn(&str, i32) -> String; 5] = [
        |name, life| format!("{name} Ant - Life: {life}\n"),
        |name, life| format!("{name} Ant {life}\n"),
        |name, life| format!("{name:12} {life}/30 HP\n"),
        |name, life| format!("1. {name} [attack 10] (life {life} of 30)\n"),
        |name, life| format!("{name}={life}\n"),
    ];
    for style in styles {
        let mut reader = QueueReader::new(Names::new((0..).zip(["army", "fire"].map(String::from))));
        let pattern = Regex::new(&find(&mut reader, &["", &style("Army", 30)]).unwrap()).unwrap();
        let queue = style("Fire", 7) + &style("Army", 12);
        let found: Vec<String> = pattern.captures_iter(&queue).map(|life| life[1].to_owned()).collect();
        assert_eq!(found, ["7", "12"], "{pattern}");
    }
}
