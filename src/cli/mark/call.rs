//! One call of `skirmish mark`, from its arguments to its exit status.

use std::process::ExitCode;
use std::time::Duration;

use rayon::prelude::*;

use super::arguments::Arguments;
use super::marker::{FirstSlip, GameResult, MarkedGame, Marker};
use crate::cli::sheet::Sheet;
use crate::cli::streams::Streams;
use crate::host::counting_bar;
use crate::render::say;
use crate::render::table::Table;
use crate::render::words::count;
use crate::text::error::Result;
use crate::text::quotes;

const COLUMNS: [&str; 5] = ["Hand-in", "Verdict", "Score", "Best", "First mistake, or problem"];
/// Scripts read these titles, and rows are added to a teacher's older files.
const CSV_COLUMNS: [&str; 5] = ["Hand-in", "Verdict", "Score", "Best", "First slip, or fault"];

pub fn run(arguments: &Arguments, json: bool, streams: Streams) -> Result<ExitCode> {
    let csv =
        arguments.csv.as_ref().map(|name| Sheet::open(name, &CSV_COLUMNS, arguments.force)).transpose()?;
    let game = arguments
        .pack
        .as_ref()
        .map_or(arguments.game.clone(), |pack| format!("new ants pack {}", quotes::around(pack)));
    let marker = Marker::new(&game, Duration::from_secs(arguments.seconds))?;
    let bar = counting_bar("Marking", arguments.files.len());
    let marks: Vec<MarkedGame> =
        arguments.files.par_iter().map(|file| marker.mark(file)).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();

    let won = marks.iter().filter(|marked| marked.verdict == GameResult::Won);
    let shown = if json {
        Streams::show_json(&marks)
    } else {
        let (mut page, at_best) =
            (Streams::page(), won.clone().filter(|marked| marked.score >= marked.best).count());
        table(COLUMNS, &marks).write(&mut page);
        page.gap();
        let best = if marker.best.exact { "possible" } else { "found" };
        say!(
            page,
            "We marked {}: {} won, and {at_best} got the best score {best}.",
            count(marks.len(), "hand-in"),
            won.clone().count()
        );
        streams.show(&page)
    };
    csv.map_or(Ok(()), |file| file.write(&table(CSV_COLUMNS, &marks)))?;
    Ok(streams.end(shown, u8::from(won.count() < marks.len())))
}

fn table(titles: [&str; 5], marks: &[MarkedGame]) -> Table {
    let mut table = Table::new(titles);
    for MarkedGame { file, verdict, score, best, exact, slip, reason } in marks {
        let verdict = match verdict {
            GameResult::Won => "won",
            GameResult::Lost => "lost",
            GameResult::Unfinished => "unfinished",
            GameResult::OtherGame => "other game",
            GameResult::Unreadable => "unreadable",
        };
        let best = match best {
            Some(best) if *exact => best.to_string(),
            Some(best) => format!("{best} or more"),
            None => if *exact { "no win" } else { "unknown" }.to_owned(),
        };
        let slip = slip.as_ref().map(|FirstSlip { round, recruit, ant }| match ant {
            Some(ant) => format!("round {round}, recruit {recruit}: {ant}"),
            None => format!("round {round}: stopped recruiting too early"),
        });
        let score = score.map(|score| score.to_string()).unwrap_or_default();
        table.push([
            file.clone(),
            verdict.to_owned(),
            score,
            best,
            slip.or(reason.clone()).unwrap_or_default(),
        ]);
    }
    table
}
