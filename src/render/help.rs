//! `help`, from the table of commands.

use super::Style::{Command, Heading};
use super::words::listed;
use super::{Page, Prose, put, say};
use crate::language::{VERBS, Verb};

/// On a small screen only the commands of play are described.
pub fn overview(page: &mut Page) {
    page.fit(all, |page| {
        let mut groups = groups();
        groups.by_ref().take(1).for_each(|group| describe(page, group));
        page.gap();
        for group in groups {
            let names = group.iter().map(|verb| Command.of(verb.name));
            say!(page, "{}: {}", Heading.of(group[0].group.title()), listed(names));
        }
        page.gap();
        say!(
            page,
            "{}",
            Prose("`help COMMAND` explains one command, `help all` lists all, and `rules` has the rules.")
        );
    });
}

pub fn all(page: &mut Page) {
    groups().for_each(|group| describe(page, group));
    page.gap();
    say!(page, "{}", Prose("`help COMMAND` says more. Put `;` between commands. `#` begins a comment."));
}

fn groups() -> impl Iterator<Item = &'static [Verb]> {
    VERBS.chunk_by(|one, next| one.group == next.group)
}

fn describe(page: &mut Page, group: &[Verb]) {
    say!(page, "{}", Heading.of(group[0].group.title()));
    for verb in group {
        if page.is_narrow() {
            say!(page, "  {}: {}", Command.of(verb.name), Prose(verb.summary));
        } else {
            put!(page, "  {:11} ", Command.of(verb.name));
            page.remark(Prose(verb.summary));
        }
    }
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
    say!(page, "{}", Heading.of("For example"));
    for example in verb.examples {
        say!(page, "  {}", Command.of(example));
    }
}
