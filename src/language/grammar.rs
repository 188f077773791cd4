//! What follows each verb.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, opt, peek, value};
use nom::multi::{many_till, many0};
use nom::sequence::preceded;

use super::miss::{Parsed, Want};
use super::tokens::{
    Syntax, ant, end, invalid, keyword, list, number, one_of, optional, remainder, skip, string, wanted,
};
use super::{Command, Hordes, Move, Order, Seed, Subject, Target, Tutorial, claim};
use crate::error::{Error, ErrorCode};
use crate::limits;

type Grammar<'a> = Parsed<'a, Command<'a>>;

pub fn new(input: &str) -> Grammar<'_> {
    alt((preceded(keyword("ants"), new_ants), preceded(keyword("orcs"), new_orcs))).parse(input)
}

/// One of the two clauses that `new` takes.
enum Clause<A, B> {
    First(A),
    Second(B),
}

/// Two optional clauses, in either order.
fn clauses<'a, A, B>(
    input: &'a str,
    first: impl Syntax<'a, A>,
    second: impl Syntax<'a, B>,
) -> Parsed<'a, (Option<A>, Option<B>)> {
    let (rest, (given, ())) =
        many_till(alt((first.map(Clause::First), second.map(Clause::Second))), end).parse(input)?;
    let mut both = (None, None);
    for clause in given {
        let earlier = match clause {
            Clause::First(first) => both.0.replace(first).is_some(),
            Clause::Second(second) => both.1.replace(second).is_some(),
        };
        if earlier {
            let error =
                Error::new(ErrorCode::Syntax, "two of these say the same thing, or contradict each other");
            return invalid(
                skip(input),
                error.advise("keep one; `help new` has the forms").at(0..skip(input).len()),
            );
        }
    }
    Ok((rest, both))
}

fn new_ants(input: &str) -> Grammar<'_> {
    let food = preceded(keyword("food"), number("the starting food", 0..=limits::FOOD.into()));
    let hordes = alt((
        value(Hordes::Classic, keyword("classic")),
        preceded(keyword("hordes"), round_hordes).map(Hordes::Given),
        preceded(keyword("from"), string(Want::File)).map(Hordes::Folder),
    ));
    let (rest, (food, hordes)) = clauses(input, food, hordes)?;
    Ok((rest, Command::NewAnts { food, hordes: hordes.unwrap_or(Hordes::Usual) }))
}

fn round_hordes(input: &str) -> Parsed<'_, Vec<&str>> {
    let (rest, (first, mut others)) =
        (round_horde, many0(preceded(not(keyword("food")), round_horde))).parse(input)?;
    others.insert(0, first);
    Ok((rest, others))
}

fn round_horde(input: &str) -> Parsed<'_, &str> {
    let (rest, written) = string(Want::Horde).parse(input)?;
    let Some(at) = written.trim_end_matches(',').find(',') else { return Ok((rest, written)) };
    let error = Error::new(ErrorCode::BadHorde, "this comma could part two zombies or two rounds");
    invalid(
        input,
        error.advise("put a space between rounds, and nothing between zombies").blame(&written[at..=at]),
    )
}

fn new_orcs(input: &str) -> Grammar<'_> {
    let grid = preceded(keyword("grid"), string(Want::Grid));
    let (rest, (seed, grid)) = clauses(input, preceded(keyword("seed"), seed_number()), grid)?;
    Ok((rest, Command::NewOrcs { seed, grid }))
}

fn seed_number<'a>() -> impl Syntax<'a, u64> {
    number("a seed", 0..=limits::SEED)
}

fn count<'a>() -> impl Syntax<'a, u32> {
    optional(number("a count", 1..=u32::MAX.into())).map(|count| count.unwrap_or(1))
}

pub fn horde(input: &str) -> Grammar<'_> {
    let (rest, round) = opt(number("a round", 1..=limits::ROUNDS as u64)).parse(input)?;
    if skip(rest).is_empty() {
        return wanted(skip(rest), Want::Horde);
    }
    remainder.map(|horde| Command::Horde { round, horde }).parse(rest)
}

pub fn recruit(input: &str) -> Grammar<'_> {
    list(order).map(Command::Recruit).parse(input)
}

fn order(input: &str) -> Parsed<'_, Order<'_>> {
    let count = opt(number("a number of ants", 1..=limits::ANTS as u64));
    (count, ant).map(|(count, ant)| Order { count: count.unwrap_or(1), ant }).parse(input)
}

pub fn step(input: &str) -> Grammar<'_> {
    count().map(Command::Step).parse(input)
}

pub fn travel(input: &str, direction: Move) -> Grammar<'_> {
    count().map(|count| Command::Move(direction, count)).parse(input)
}

pub fn seed(input: &str) -> Grammar<'_> {
    let choice =
        alt((value(Seed::Show, end), value(Seed::Random, keyword("random")), seed_number().map(Seed::Set)));
    choice.map(Command::Seed).parse(input)
}

pub fn dice(input: &str) -> Grammar<'_> {
    number("a roll", 0..=u32::MAX.into()).map(Command::Dice).parse(input)
}

pub fn show(input: &str) -> Grammar<'_> {
    optional(one_of(Subject::NAMED)).map(Command::Show).parse(input)
}

pub fn load(input: &str) -> Grammar<'_> {
    string(Want::File).map(Command::Load).parse(input)
}

pub fn source(input: &str) -> Grammar<'_> {
    string(Want::File).map(Command::Source).parse(input)
}

fn target(input: &str) -> Parsed<'_, Target<'_>> {
    let target = (string(Want::File), optional(keyword("force")));
    target.map(|(name, force)| Target { name, force: force.is_some() }).parse(input)
}

pub fn save(input: &str) -> Grammar<'_> {
    target.map(Command::Save).parse(input)
}

pub fn transcript(input: &str) -> Grammar<'_> {
    optional(target).map(Command::Transcript).parse(input)
}

pub fn expect(input: &str) -> Grammar<'_> {
    alt((
        preceded(keyword("error"), claim::failing).map(Command::ExpectError),
        claim::claim.map(|claim| Command::Expect(claim, skip(input))),
    ))
    .parse(input)
}

pub fn echo(input: &str) -> Grammar<'_> {
    remainder.map(Command::Echo).parse(input)
}

pub fn help(input: &str) -> Grammar<'_> {
    optional(string(Want::Command)).map(Command::Help).parse(input)
}

pub fn why(input: &str) -> Grammar<'_> {
    optional(number("a fight or turn", 1..=u32::MAX.into())).map(Command::Why).parse(input)
}

pub fn explain(input: &str) -> Grammar<'_> {
    one_of([("on", true), ("off", false)]).map(Command::Explain).parse(input)
}

pub fn rules(input: &str) -> Grammar<'_> {
    let noun = opt(one_of(["ant", "ants", "zombie", "zombies"].map(|noun| (noun, ()))));
    optional((string(Want::Topic), noun).map(|(topic, _)| topic)).map(Command::Rules).parse(input)
}

pub fn tutorial(input: &str) -> Grammar<'_> {
    use Tutorial::{Continue, Named, Number};
    let action = one_of(Tutorial::NAMED);
    let lesson = alt((number("a lesson", 1..=u32::MAX.into()).map(Number), string(Want::Lesson).map(Named)));
    alt((value(Continue, end), action, lesson)).map(Command::Tutorial).parse(input)
}

pub fn answer(input: &str) -> Grammar<'_> {
    preceded(peek(string(Want::Answer)), remainder).map(Command::Answer).parse(input)
}

pub fn solve(input: &str) -> Grammar<'_> {
    let budget = optional(number("a number of seconds", 1..=limits::SOLVE_SECONDS));
    budget.map(|seconds| Command::Solve { seconds }).parse(input)
}

pub fn odds(input: &str) -> Grammar<'_> {
    optional(number("the number of battles", 1..=limits::BATTLES)).map(Command::Odds).parse(input)
}

pub fn watch(input: &str) -> Grammar<'_> {
    let on = optional(number("a port", 1..=u16::MAX.into())).map(|port| Command::Watch { port });
    alt((value(Command::WatchOff, keyword("off")), on)).parse(input)
}
