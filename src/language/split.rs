//! Cuts a line into commands at `;`, minding quotes and comments.

use std::ops::Range;

const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’'];

pub fn is_blank(mark: char) -> bool {
    mark == ' ' || mark == '\t'
}

/// Where each command of the line stands, without the blanks round it.
pub fn split(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let rest = line[next..].trim_start_matches(|mark| is_blank(mark) || mark == ';');
        let start = line.len() - rest.len();
        next = start + rest[..command_length(rest)].trim_end_matches(is_blank).len();
        (next > start).then_some(start..next)
    })
}

fn command_length(text: &str) -> usize {
    // Once a search for a closing quote has failed, later ones would too.
    let (mut rest, mut closable) = (text, [true; 2]);
    while !rest.is_empty() && !rest.starts_with([';', '#']) {
        if let Some(kind) = quote_kind(rest).filter(|&kind| closable[kind]) {
            closable[kind] = quoted(rest).map(|(_, after)| rest = after).is_some();
        }
        rest = rest.trim_start_matches(|mark| !is_blank(mark) && mark != ';').trim_start_matches(is_blank);
    }
    text.len() - rest.len()
}

pub(super) fn quote_kind(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    [DOUBLE_QUOTES, SINGLE_QUOTES].iter().position(|quotes| quotes.contains(&first))
}

/// The inside of a leading quotation, and what follows it. A closing quote must end a word, so an
/// apostrophe closes nothing.
pub(super) fn quoted(text: &str) -> Option<(&str, &str)> {
    let quotes = [DOUBLE_QUOTES, SINGLE_QUOTES][quote_kind(text)?];
    let inside = text.strip_prefix(quotes)?;
    inside.match_indices(quotes).find_map(|(at, quote)| {
        let after = &inside[at + quote.len()..];
        after
            .chars()
            .next()
            .is_none_or(|mark| is_blank(mark) || mark == ';')
            .then_some((&inside[..at], after))
    })
}

#[cfg(test)]
mod tests {
    fn split(line: &str) -> Vec<&str> {
        super::split(line).map(|range| &line[range]).collect()
    }

    #[test]
    fn semicolons_and_comments_count_outside_quotes_only() {
        assert_eq!(split(" done;; step 2 ;run# x ; # y; z"), ["done", "step 2", "run# x"]);
        assert_eq!(split("load “a; #b”; show #"), ["load “a; #b”", "show"]);
        assert_eq!(split("echo 'tis; echo it's"), ["echo 'tis", "echo it's"]);
        assert!(split("#!/usr/bin/env skirmish").is_empty());
    }
}
