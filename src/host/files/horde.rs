//! Reads a horde file, typed by hand or saved from a sheet.

use super::{rows, title};
use crate::game::ants::{Horde, Rules};
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Note, Result};

/// What a sheet may put between and round its cells, besides what any horde may have.
pub const SHEET_MARKS: [char; 2] = [';', '"'];

pub fn read(mut lines: Lines, rules: &Rules) -> Result<(Horde, Option<Note>)> {
    let mut read = None;
    while lines.advance()? {
        lines.must_be_text()?;
        // A space in the place of each mark keeps the columns of errors true.
        let cells = lines.text().replace(SHEET_MARKS, " ");
        let written = before_comment(&cells);
        if !lines.has_content()
            || rows::is_sheet_remark(lines.text())
            || written.chars().all(Horde::is_separator)
        {
            continue;
        }
        let belongs = |letter| rules.zombie_lettered(letter).is_some();
        let horde = Horde::parse(written, rules)
            .map_err(|error| lines.locate(title::advise(error, lines.text(), read.is_none(), belongs)))?;
        if read.is_some() {
            let error = Error::new(ErrorCode::BadHorde, "this is a second line of zombies");
            let advice =
                "a file has one horde, on one line. Begin a title with `#`, and use one file for each round";
            return Err(lines.locate(error.advise(advice)));
        }
        read = Some((horde, Horde::surprise(written).map(|Note(note)| Note(lines.locate(note)))));
    }
    read.ok_or_else(|| lines.locate(Horde::empty()))
}

fn before_comment(line: &str) -> &str {
    let comment = line.match_indices('#').find(|&(at, _)| line[..at].ends_with(Horde::is_separator));
    comment.map_or(line, |(at, _)| &line[..at])
}
