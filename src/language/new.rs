//! The grammar of `new`, whose clauses come in any order.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, value, verify};
use nom::multi::many0;
use nom::sequence::preceded;

use super::clauses::{clause, clauses};
use super::failure::{Expected, Input, Parsed};
use super::tokens::{Syntax, invalid, keyword, number, string};
use super::{Command, GivenGrid, Hordes, Move, NewAnts, NewOrcs, PackName};
use crate::text::Word;
use crate::text::error::{Error, ErrorCode};
use crate::text::limits;

pub fn new(input: Input<'_>) -> Parsed<'_, Command<'_>> {
    let elves = NewOrcs { pack: Some(PackName::Elves), ..NewOrcs::default() };
    alt((
        preceded(keyword("ants"), new_ants).map(Move::NewAnts),
        preceded(keyword("orcs"), |rest| new_orcs(rest, NewOrcs::default())).map(Move::NewOrcs),
        preceded(keyword("elves"), move |rest| new_orcs(rest, elves)).map(Move::NewOrcs),
    ))
    .map(Command::Move)
    .parse(input)
}

fn new_ants<'a>(input: Input<'a>) -> Parsed<'a, NewAnts<'a>> {
    let food = preceded(keyword("food"), number("the starting food", 0..=limits::FOOD.into()));
    let hordes = alt((
        value(Hordes::Classic, keyword("classic")),
        preceded(keyword("hordes"), round_hordes).map(Hordes::Given),
        preceded(keyword("from"), string(Expected::File)).map(Hordes::Folder),
    ));
    let any = alt((
        clause(food, |new: &mut NewAnts| &mut new.food),
        clause(hordes, |new: &mut NewAnts<'a>| &mut new.hordes),
        clause(pack, |new: &mut NewAnts<'a>| &mut new.pack),
    ));
    clauses(input, NewAnts::default(), any)
}

fn new_orcs<'a>(input: Input<'a>, start: NewOrcs<'a>) -> Parsed<'a, NewOrcs<'a>> {
    let any = alt((
        clause(preceded(keyword("seed"), seed_number()), |new: &mut NewOrcs| &mut new.seed),
        clause(grid, |new: &mut NewOrcs<'a>| &mut new.grid),
        clause(pack, |new: &mut NewOrcs<'a>| &mut new.pack),
    ));
    clauses(input, start, any)
}

fn grid(input: Input<'_>) -> Parsed<'_, GivenGrid<'_>> {
    // Only an ending makes it a file's name, so that a misspelt word is still told so.
    let has_ending = |name: &Word| {
        name.text
            .rsplit_once('.')
            .is_some_and(|(_, ending)| ending.len() > 2 && ending.chars().all(char::is_alphabetic))
    };
    let file = verify(string(Expected::File), has_ending);
    alt((preceded(keyword("grid"), string(Expected::Grid)).map(GivenGrid::Rows), file.map(GivenGrid::File)))
        .parse(input)
}

fn pack(input: Input<'_>) -> Parsed<'_, PackName<'_>> {
    let written = string(Expected::File)
        .map(|text| if text.text.starts_with('{') { PackName::Inline(text) } else { PackName::File(text) });
    preceded(keyword("pack"), alt((value(PackName::Current, keyword("current")), written))).parse(input)
}

fn round_hordes(input: Input<'_>) -> Parsed<'_, Vec<Word<'_>>> {
    let (rest, (first, mut others)) =
        (round_horde, many0(preceded(not(alt((keyword("food"), keyword("pack")))), round_horde)))
            .parse(input)?;
    others.insert(0, first);
    Ok((rest, others))
}

fn round_horde(input: Input<'_>) -> Parsed<'_, Word<'_>> {
    let (rest, written) = string(Expected::Horde).parse(input)?;
    let Some(at) = written.text.trim_end_matches(',').find(',') else { return Ok((rest, written)) };
    let error = Error::new(ErrorCode::BadHorde, "it is not clear if this comma separates zombies or rounds");
    invalid(written, error.advise("put a space between rounds, and nothing between zombies").at(at..at + 1))
}

pub fn seed_number<'a>() -> impl Syntax<'a, u64> {
    number("a seed", 0..=limits::SEED)
}
