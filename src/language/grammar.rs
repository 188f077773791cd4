//! What follows each verb.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, opt, peek, value, verify};
use nom::multi::many_till;
use nom::sequence::{preceded, terminated};

use super::clauses::{Clause, clause, clauses};
use super::failure::{Expected, Input, Parsed};
use super::new::seed_number;
use super::tokens::{
    Syntax, ant, comma, end, keyword, missing, name, number, one_of, optional, skip, string, unquoted_rest,
    with_word, zombie,
};
use super::{
    Command, FileToWrite, Level, Move, Order, PuzzleNumber, Questions, Shown, Travel, Tutorial, claim,
};
use crate::text::Word;
use crate::text::limits;

type Grammar<'a> = Parsed<'a, Command<'a>>;

fn count<'a>() -> impl Syntax<'a, u32> {
    optional(number("a count", 1..=u32::MAX.into())).map(|count| count.unwrap_or(1))
}

pub fn horde(input: Input<'_>) -> Grammar<'_> {
    let (rest, round) = opt(number("a round", 1..=limits::ROUNDS as u64)).parse(input)?;
    if skip(rest).is_empty() {
        return missing(skip(rest), Expected::Horde);
    }
    unquoted_rest.map(|horde| Move::Horde { round, horde }).map(Command::Move).parse(rest)
}

/// Between two orders a comma, `and` or nothing will do.
pub fn recruit(input: Input<'_>) -> Grammar<'_> {
    let and = verify(name(Expected::Ant), |word: &Word| word.text.eq_ignore_ascii_case("and"));
    let next = preceded((opt(comma), opt(terminated(and, not(end)))), order);
    let orders = (order, many_till(next, end));
    orders
        .map(|(first, (others, ()))| Move::Recruit([vec![first], others].concat()))
        .map(Command::Move)
        .parse(input)
}

fn order(input: Input<'_>) -> Parsed<'_, Order<'_>> {
    // Before a name, `a` is not the start of `army`.
    let is_article = |word: &Word| ["a", "an"].iter().any(|article| word.text.eq_ignore_ascii_case(article));
    let article = value(1, (verify(name(Expected::Ant), is_article), peek(ant)));
    let count = opt(alt((number("a number of ants", 1..=limits::ANTS as u64), article)));
    (count, ant).map(|(count, ant)| Order { count: count.unwrap_or(1), ant }).parse(input)
}

pub fn dismiss(input: Input<'_>) -> Grammar<'_> {
    ant.map(Move::Dismiss).map(Command::Move).parse(input)
}

pub fn run(input: Input<'_>) -> Grammar<'_> {
    let until = preceded(keyword("until"), with_word(claim::claim))
        .map(|(claim, written)| Move::RunUntil(claim, written));
    alt((value(Move::Step(u32::MAX), end), until)).map(Command::Move).parse(input)
}

pub fn fight(input: Input<'_>) -> Grammar<'_> {
    count().map(Move::Fight).map(Command::Move).parse(input)
}

pub fn step(input: Input<'_>) -> Grammar<'_> {
    count().map(Move::Step).map(Command::Move).parse(input)
}

pub fn travel(input: Input<'_>, direction: Travel) -> Grammar<'_> {
    count().map(|count| Move::Travel(direction, count)).map(Command::Move).parse(input)
}

pub fn seed(input: Input<'_>) -> Grammar<'_> {
    let set = alt((value(None, keyword("random")), seed_number().map(Some))).map(Move::Seed);
    alt((value(Command::ShowSeed, end), set.map(Command::Move))).parse(input)
}

pub fn dice(input: Input<'_>) -> Grammar<'_> {
    with_word(number("a roll", 0..=u32::MAX.into()))
        .map(|(roll, written)| Move::Dice(roll, written))
        .map(Command::Move)
        .parse(input)
}

pub fn show(input: Input<'_>) -> Grammar<'_> {
    let kind = alt((terminated(ant, end), terminated(zombie, end))).map(Command::ShowKind);
    alt((optional(one_of(Shown::NAMED)).map(Command::Show), kind)).parse(input)
}

pub fn load(input: Input<'_>) -> Grammar<'_> {
    string(Expected::File).map(Move::Load).map(Command::Move).parse(input)
}

pub fn source(input: Input<'_>) -> Grammar<'_> {
    string(Expected::File).map(Command::Source).parse(input)
}

fn target(input: Input<'_>) -> Parsed<'_, FileToWrite<'_>> {
    let target = (string(Expected::File), optional(keyword("force")));
    target.map(|(name, force)| FileToWrite { name, force: force.is_some() }).parse(input)
}

pub fn save(input: Input<'_>) -> Grammar<'_> {
    target.map(Command::Save).parse(input)
}

pub fn export(input: Input<'_>) -> Grammar<'_> {
    target.map(Command::Export).parse(input)
}

pub fn place(input: Input<'_>) -> Grammar<'_> {
    let unit = alt((value(None, keyword("none")), name(Expected::Unit).map(Some)));
    let squares = (claim::square, many_till(preceded(opt(comma), claim::square), end));
    let place = (unit, opt(keyword("at")), squares);
    place
        .map(|(unit, _, (first, (more, ())))| Move::Place(unit, [vec![first], more].concat()))
        .map(Command::Move)
        .parse(input)
}

pub fn puzzle(input: Input<'_>) -> Grammar<'_> {
    let which = || {
        let given = number("a puzzle's number", 1..=u32::MAX.into()).map(PuzzleNumber::Given);
        optional(alt((value(PuzzleNumber::Daily, keyword("daily")), given)))
    };
    let level = one_of(Level::ALL.map(|level| (level.name(), level)));
    alt((
        value(Command::PuzzleList, keyword("list")),
        (level, which()).map(|(level, number)| Command::Puzzle(Some(level), number)),
        which().map(|number| Command::Puzzle(None, number)),
    ))
    .parse(input)
}

pub fn transcript(input: Input<'_>) -> Grammar<'_> {
    optional(target).map(Command::Transcript).parse(input)
}

pub fn expect(input: Input<'_>) -> Grammar<'_> {
    alt((
        preceded(keyword("error"), claim::failing).map(Command::ExpectError),
        value(Command::ExpectBest, (keyword("best"), end)),
        with_word(claim::claim).map(|(claim, written)| Command::Expect(claim, written)),
    ))
    .parse(input)
}

pub fn echo(input: Input<'_>) -> Grammar<'_> {
    unquoted_rest.map(|text| Command::Echo(text.text)).parse(input)
}

pub fn help(input: Input<'_>) -> Grammar<'_> {
    optional(terminated(string(Expected::Command), kind_noun)).map(Command::Help).parse(input)
}

pub fn why(input: Input<'_>) -> Grammar<'_> {
    optional(number("a fight or turn", 1..=u32::MAX.into())).map(Command::Why).parse(input)
}

pub fn explain(input: Input<'_>) -> Grammar<'_> {
    one_of([("on", true), ("off", false)]).map(Command::Explain).parse(input)
}

pub fn rules(input: Input<'_>) -> Grammar<'_> {
    optional(terminated(string(Expected::Topic), kind_noun)).map(Command::Rules).parse(input)
}

/// What may follow a topic, as in `fire ant`.
fn kind_noun(input: Input<'_>) -> Parsed<'_, Option<()>> {
    opt(one_of(["ant", "ants", "zombie", "zombies"].map(|noun| (noun, ())))).parse(input)
}

pub fn tutorial(input: Input<'_>) -> Grammar<'_> {
    use Tutorial::{Continue, Named, Number};
    let action = one_of(Tutorial::NAMED);
    let lesson =
        alt((number("a lesson", 1..=u32::MAX.into()).map(Number), string(Expected::Lesson).map(Named)));
    alt((value(Continue, end), action, lesson)).map(Command::Tutorial).parse(input)
}

pub fn quiz(input: Input<'_>) -> Grammar<'_> {
    let drill = |rest| clauses(rest, (Questions::default(), None), question_clause());
    let drill = drill.map(|(questions, _)| Command::Drill(questions));
    alt((value(Command::Quiz, end), value(Command::StopQuiz, keyword("stop")), drill)).parse(input)
}

pub fn worksheet<'a>(input: Input<'a>) -> Grammar<'a> {
    let (rest, name) = string(Expected::File).parse(input)?;
    let force = clause(keyword("force"), |request: &mut Request<'a>| &mut request.1);
    let (rest, (questions, force)) =
        clauses(rest, (Questions::default(), None), alt((force, question_clause())))?;
    Ok((rest, Command::Worksheet(FileToWrite { name, force: force.is_some() }, questions)))
}

/// Questions, and whether `force` stood among their clauses.
type Request<'a> = (Questions<'a>, Option<()>);

fn question_clause<'a>() -> impl Syntax<'a, Clause<'a, Request<'a>>> {
    alt((
        clause(number("a number of questions", 1..=limits::QUESTIONS), |request: &mut Request| {
            &mut request.0.count
        }),
        clause(preceded(keyword("seed"), seed_number()), |request: &mut Request| &mut request.0.seed),
        clause(terminated(name(Expected::Topic), kind_noun), |request: &mut Request<'a>| {
            &mut request.0.topic
        }),
    ))
}

pub fn answer(input: Input<'_>) -> Grammar<'_> {
    preceded(peek(string(Expected::Answer)), unquoted_rest).map(Command::Answer).parse(input)
}

pub fn solve(input: Input<'_>) -> Grammar<'_> {
    let budget = optional(number("a number of seconds", 1..=limits::SECONDS));
    budget.map(|seconds| Command::Solve { seconds }).parse(input)
}

pub fn odds(input: Input<'_>) -> Grammar<'_> {
    optional(number("the number of battles", 1..=limits::BATTLES)).map(Command::Odds).parse(input)
}

pub fn watch(input: Input<'_>) -> Grammar<'_> {
    let on = optional(number("a port", 1..=u16::MAX.into())).map(|port| Command::Watch { port });
    alt((value(Command::WatchOff, keyword("off")), on)).parse(input)
}
