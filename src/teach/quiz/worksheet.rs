//! A drill for paper: a sheet of questions, and a key with the working.

use super::question::Question;
use super::view;
use crate::game::pack::Rulebook;
use crate::render::paper::Block::{self, Blank, Figure, Heading, Numbered, Sentences, Title};
use crate::render::{Page, WIDTH, format, kinds, say, terminal};
use crate::teach::Topic;

pub struct Worksheet {
    pub rules: Rulebook,
    pub seed: u64,
    pub questions: Vec<Question>,
}

impl Worksheet {
    pub fn sheet(&self) -> Vec<Vec<Block>> {
        let conventions = match self.rules {
            Rulebook::Ants(_) => {
                "In each list, the first ant or zombie is at the front. A dead ant or zombie has 0 life."
            }
            Rulebook::Orcs(_) => "A square is written (row/column). A unit that is removed has 0 life.",
        };
        let mut head = vec![self.title(""), Blank("Name"), Sentences(vec![conventions.to_owned()])];
        if let Rulebook::Ants(rules) = &self.rules {
            head.push(Figure(drawn(WIDTH, |page| {
                kinds::ants(page, rules, None);
                page.gap();
                kinds::zombie_table(page, rules, rules.zombies());
            })));
        }
        let questions = self.numbered(|question| {
            let picture = Some(drawn(WIDTH, |page| view::picture(page, question)))
                .filter(|picture| !picture.is_empty());
            let text = sentences(|page| {
                view::sentences(page, question);
                say!(page, "{}", question.text);
            });
            picture.map(Figure).into_iter().chain([text, Blank("Answer")]).collect()
        });
        [head].into_iter().chain(questions).collect()
    }

    pub fn key(&self) -> Vec<Vec<Block>> {
        let answers = self.numbered(|question| {
            let answer =
                sentences(|page| say!(page, "{} Answer: {}.", question.text, question.key.solution()));
            let working = question.explanation.iter().map(|point| format::plain(&point.text));
            let state = |topic: &Topic| {
                Some(format!(
                    "The rule ({}): {}",
                    topic.name(&self.rules),
                    topic.statement(&self.rules)?.replace('`', "")
                ))
            };
            let rules = question.topics.iter().filter_map(state);
            let wrong_answers = question.wrong_answers.iter().take(2).map(|(answer, why)| {
                format!("A student who answers “{}” may think that {why}.", question.key.text(*answer))
            });
            vec![answer, Numbered(working.collect()), Sentences(rules.chain(wrong_answers).collect())]
        });
        [vec![self.title(", answers")]].into_iter().chain(answers).collect()
    }

    fn title(&self, part: &str) -> Block {
        Title(format!("Skirmish worksheet{part}: {} (seed {})", self.rules.title(), self.seed))
    }

    fn numbered(&self, blocks: impl Fn(&Question) -> Vec<Block>) -> impl Iterator<Item = Vec<Block>> {
        let headed = move |(number, question)| {
            [Heading(format!("Question {number}"))].into_iter().chain(blocks(question)).collect()
        };
        (1_usize..).zip(&self.questions).map(headed)
    }
}

fn sentences(view: impl FnOnce(&mut Page)) -> Block {
    Sentences(drawn(usize::MAX, view).lines().map(String::from).collect())
}

fn drawn(width: usize, view: impl FnOnce(&mut Page)) -> String {
    let mut page = Page::new(width);
    view(&mut page);
    terminal::plain(&page)
}
