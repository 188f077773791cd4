//! `worksheet`: writes a drill for paper, and its key beside it. A drill at the prompt is drawn in the same way.

use super::rules;
use crate::host::files::{Destination, Finder, Replacing, ending};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session};
use crate::language::{FileToWrite, Questions};
use crate::render::words::count;
use crate::render::{Literal, Part, paper, say};
use crate::teach::quiz::drill::{Drill, Misses};
use crate::teach::quiz::question::Question;
use crate::teach::quiz::worksheet::Worksheet;
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

const USUAL_SHEET: u32 = 10;

pub fn worksheet<'a>(
    session: &Session,
    FileToWrite { name: written, force }: FileToWrite,
    wanted: Questions,
    finder: &Finder,
) -> Result<Plan<'a>> {
    let name = written.text;
    let print = match ending(name).as_str() {
        "md" => paper::markdown,
        "html" | "htm" => paper::html,
        _ => {
            let error =
                Error::new(ErrorCode::Unwritable, "this file name has the wrong ending for a worksheet");
            return Err(written.blame(error.advise("end it in `.html` for printing, or `.md`")));
        }
    };
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(0));
    let names = [name.to_owned(), format!("{stem}-key{ending}")];
    let place = |own: &str| Destination::new(finder, own).map_err(|error| written.blame(error));
    let (sheet, key) = (place(&names[0])?, place(&names[1])?);

    let seed = wanted.seed.or(session.seed).unwrap_or_else(|| session.draw_seed());
    let mut drill = new_drill(session, wanted.topic, seed)?;
    let questions =
        (0..wanted.count.unwrap_or(USUAL_SHEET)).map(|_| draw_question(session, &mut drill, &Misses::new()));
    let questions = questions.collect::<Result<_>>()?;
    let worksheet = Worksheet { rules: drill.rules, seed, questions };
    let replacing = Replacing::new(force, &session.known_files);
    let sheet = sheet.prepare(print(&worksheet.sheet()), replacing).map_err(|error| written.blame(error))?;
    let key = key.prepare(print(&worksheet.key()), replacing).map_err(|error| written.blame(error))?;
    Ok(Box::new(move |session, reply| {
        sheet.write(&mut session.known_files)?;
        key.write(&mut session.known_files)?;
        reply.add(Field::File(names[0].clone()));
        reply.add(Field::Files(names.to_vec()));
        reply.add(Field::Seed(seed));
        if session.output.narrates {
            let ([sheet, key], questions) =
                (names.each_ref().map(|name| Literal(name)), count(worksheet.questions.len(), "question"));
            reply.page.part(Part::Notice, |page| {
                say!(page, "Wrote {questions} to {sheet}, and the answers to {key}. The seed is {seed}.")
            });
        }
        Ok(())
    }))
}

pub fn new_drill(session: &Session, topic: Option<Word>, seed: u64) -> Result<Drill> {
    let topic = topic.map(|word| rules::topic(session, word)).transpose()?;
    Ok(Drill::new(&session.state().rules(), topic, seed))
}

pub fn draw_question(session: &Session, drill: &mut Drill, misses: &Misses) -> Result<Question> {
    let question = drill.question(misses, || !session.host.is_interrupted());
    if session.host.is_interrupted() {
        return Err(Error::new(ErrorCode::Interrupted, "stopped before the questions were found"));
    }
    question.ok_or_else(|| {
        Error::new(ErrorCode::NotFound, "these rules have no short question about that topic")
            .advise("`rules topics` lists the others")
    })
}
