//! The current game told from its start, for the screen or for a file.

use super::Style::{Command, Faint};
use super::{Form, Literal, Page, Part, WIDTH, paper, scene, script, terminal};
use crate::game::pack::Rulebook;
use crate::game::timeline::{Event, Recorded, State, Timeline};
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;

/// Tells the events of one command, with or without their arithmetic.
pub type Teller = fn(&mut Page, &Rulebook, &[Event]);

/// In the first line of every transcript file, and so how one is known.
const SIGNATURE: &str = "Skirmish transcript";

/// Whether a file is a transcript that cannot be run, by its first line that is no `#` comment or heading.
pub fn is_only_for_reading(line: &str) -> bool {
    line.starts_with(&format!("{SIGNATURE}: "))
        || line == format!("<!doctype html><!-- {SIGNATURE} -->")
        || line.starts_with("```")
}

pub fn echo(page: &mut Page, command: &str) {
    page.part(Part::Command, |page| {
        page.line(Form::Quotation, format_args!("{} {}", Faint.of('>'), Command.of(Literal(command))));
    });
}

/// Refuses a game whose transcript would not fit in memory.
pub fn allow(timeline: &Timeline) -> Result<()> {
    let (events, commands) = (limits::TRANSCRIPT_EVENTS, limits::TRANSCRIPT_COMMANDS);
    if timeline.game_events().len() <= events && timeline.game().len() <= commands {
        return Ok(());
    }
    let message = format!("a transcript can have at most {events} events and {commands} commands");
    Err(Error::new(ErrorCode::Limit, message)
        .advise("`transcript NAME.skirmish` writes only the commands, and has no such limit"))
}

pub fn whole(page: &mut Page, timeline: &Timeline, tell: Teller) {
    let mut state = State::blank();
    // Its positions and outcomes are those of the past.
    page.part(Part::Text, |page| {
        timeline.game().for_each(|recorded| command(page, &mut state, &recorded, tell))
    });
}

fn command(page: &mut Page, state: &mut State, recorded: &Recorded, tell: Teller) {
    page.gap();
    echo(page, &recorded.command);
    recorded.events.iter().for_each(|event| state.apply(event));
    tell(page, &state.rules(), recorded.events);
    scene::after(page, state, recorded.events.last(), false);
}

pub fn text(timeline: &Timeline, tell: Teller, format: fn(&Page) -> String) -> String {
    let mut page = Page::new(WIDTH);
    whole(&mut page, timeline, tell);
    format!("{}\n\n{}", title(timeline), format(&page))
}

/// One section for each round. All of it stands in code blocks, where no text can become markup.
pub fn markdown(timeline: &Timeline, tell: Teller) -> String {
    let (mut state, mut sections) = (State::blank(), Vec::<(String, Page)>::new());
    for recorded in timeline.game() {
        let heading = match (&state, timeline.state()) {
            (State::Ants(game), _) => format!("Round {}", game.round()),
            (_, State::Ants(_)) => "Round 1".to_owned(),
            _ => "The battle".to_owned(),
        };
        let section = sections.pop_if(|(last, _)| *last == heading);
        let (heading, mut page) = section.unwrap_or((heading, Page::new(WIDTH)));
        command(&mut page, &mut state, &recorded, tell);
        sections.push((heading, page));
    }
    sections.iter().fold(
        format!("# {}\n", paper::as_markdown(&title(timeline))),
        |markdown, (heading, page)| {
            markdown + &format!("\n## {heading}\n\n{}", paper::fenced(&terminal::plain(page)))
        },
    )
}

pub fn commands(timeline: &Timeline) -> String {
    format!("# {}\n{}\n", title(timeline), script::game(timeline).join("\n"))
}

fn title(timeline: &Timeline) -> String {
    format!("{SIGNATURE}: {}", timeline.state().title())
}
