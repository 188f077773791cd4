//! `help`, from the table of commands.

use super::Style::{Command, Heading};
use super::{Page, Prose, row, say};
use crate::language::{VERBS, Verb};

pub fn overview(page: &mut Page) {
    for group in VERBS.chunk_by(|one, next| one.group == next.group) {
        row!(page, "{}", Heading.of(group[0].group.title()));
        for verb in group {
            if page.is_narrow() {
                say!(page, "  {}: {}", Command.of(verb.name), Prose(verb.summary));
            } else {
                row!(page, "  {:11} {}", Command.of(verb.name), Prose(verb.summary));
            }
        }
    }
    page.gap();
    say!(page, "{}", Prose("`help COMMAND` says more. `;` goes between commands, and `#` begins a comment."));
}

pub fn verb(page: &mut Page, verb: &Verb) {
    say!(page, "{}.", Prose(verb.summary));
    page.gap();
    for form in if verb.forms.is_empty() { &[""] } else { verb.forms } {
        say!(page, "  {} {form}", Command.of(verb.name));
    }
    page.gap();
    say!(page, "{}", Prose(verb.details));
    page.gap();
    row!(page, "{}", Heading.of("For example"));
    for example in verb.examples {
        say!(page, "  {}", Command.of(example));
    }
}
