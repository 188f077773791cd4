//! Cuts a line into commands at `;`, minding quotes and comments.

use std::ops::Range;

use crate::text::quotes::Scanner;
use crate::text::tidy::is_blank;

/// Where each command of the line stands, without the blanks round it.
pub fn split(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = pasted_prompt(line);
    std::iter::from_fn(move || {
        let rest = line[next..].trim_start_matches(|character| is_blank(character) || character == ';');
        let start = line.len() - rest.len();
        next = start + rest[..command_length(rest)].trim_end_matches(is_blank).len();
        (next > start).then_some(start..next)
    })
}

/// The length of the `>` that a command was copied with, from a transcript or from the prompt itself.
fn pasted_prompt(line: &str) -> usize {
    let text = line.trim_start_matches(is_blank);
    let has_label = ["round ", "turn ", "lesson ", "question "].iter().any(|start| text.starts_with(start));
    if !has_label && !text.starts_with('>') {
        return 0;
    }
    line.find('>').filter(|&at| !has_label || line[..at].contains(['·', '/'])).map_or(0, |at| at + 1)
}

fn command_length(text: &str) -> usize {
    let (mut rest, mut quotations) = (text, Scanner::default());
    while !rest.is_empty() && !rest.starts_with([';', '#']) {
        rest = quotations.pass(rest).unwrap_or(rest);
        rest = rest
            .trim_start_matches(|character| !is_blank(character) && character != ';')
            .trim_start_matches(is_blank);
    }
    text.len() - rest.len()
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

    #[test]
    fn a_pasted_prompt_is_no_part_of_the_command() {
        assert_eq!(split("  > expect food > 5; done"), ["expect food > 5", "done"]);
        assert_eq!(split("lesson 2 · round 1/5 · recruit · 100 food> done"), ["done"]);
        assert_eq!(split("round > 5"), ["round > 5"]);
    }
}
