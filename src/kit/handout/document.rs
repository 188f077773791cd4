//! The whole handout: the game's own part, and then the marks and how to test.

use pulldown_cmark::{Options, Parser};

use super::markdown::{paragraphs, table};
use super::pictures::Pictures;
use super::{ants, grid};
use crate::kit::template::fill;
use crate::kit::term::{Start, Term};
use crate::render::paper::{as_html, as_markdown};
use crate::render::words::count;
use crate::viewer::FIGURES;

/// `has_page` tells whether students get `play.html`.
pub fn markdown(term: &Term, has_page: bool) -> String {
    let text = write(term, has_page, Pictures::LeftOut);
    paragraphs(text.split("\n\n").map(|part| part.trim_start_matches('\n').to_owned())) + "\n"
}

pub fn html(term: &Term, has_page: bool) -> String {
    let (text, mut body) = (write(term, has_page, Pictures::Drawn), String::new());
    pulldown_cmark::html::push_html(&mut body, Parser::new_ext(&text, Options::ENABLE_TABLES));
    let slots = [
        ("title", &*as_html(term.rules().title())),
        ("style", include_str!("page.css")),
        ("figures", &FIGURES.concat()),
        ("body", &body),
    ];
    fill(include_str!("page.html"), &slots)
}

fn write(term: &Term, has_page: bool, pictures: Pictures) -> String {
    let (game, main, prompt, topic) = match &term.start {
        Start::Campaign(campaign) => {
            (ants::write(term, campaign, pictures), "Window", "pack.toml", "healing")
        }
        Start::Grid(layout) => {
            (grid::write(term, *layout, pictures), "Battle", "pack.toml data.txt", "order")
        }
    };
    let page = if has_page { " Or open `play.html` in a browser." } else { "" };
    let slots = [
        ("title", &*as_markdown(term.rules().title())),
        ("game", game.trim_end()),
        ("marks", &marks(term)),
        ("main", main),
        ("prompt", prompt),
        ("page", page),
        ("topic", topic),
    ];
    fill(include_str!("document.md"), &slots)
}

fn marks(term: &Term) -> String {
    let (marking, report) = (term.marking(), term.full_marks());
    let mut sentences = vec![format!(
        "There are {} in all. A *feature* is one part of the game. You get its points only if all of it is \
         correct.",
        count(report.score().out_of, "point")
    )];
    sentences.push(match marking.requires_rulings {
        true => "The rulings count as rules: you must follow them.".into(),
        false => "If your program does not follow a ruling, we tell you. You lose no points for that.".into(),
    });
    sentences.push("A program that does not compile gets 0 points.".into());
    let given: Vec<String> = marking.given.iter().map(|file| format!("`{}`", file.name)).collect();
    let given = if given.is_empty() {
        String::new()
    } else {
        format!("Do not change {}. We mark your program with our own copies.", given.join(" or "))
    };
    let rows = report.features().map(|feature| {
        let meaning = if term.rules().is_battle() { "" } else { ants::meaning_of(feature.name) };
        [feature.number.to_string(), as_markdown(feature.name) + meaning, feature.weight.to_string()]
    });
    paragraphs([sentences.join(" "), given, table(["No.", "Feature", "Points"], rows)])
}
