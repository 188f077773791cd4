//! Runs one command file, in sessions that touch nothing.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use serde::Serialize;

use crate::game::timeline::State;
use crate::host::{Host, Rehearsal, System};
use crate::interpreter::{Halt, Nobody, Output, Runner, Session};
use crate::text::error::{Error, ErrorCode};

#[derive(Serialize)]
pub struct FileResult {
    pub file: String,
    pub ok: bool,
    pub error: Option<Error>,
    /// The first of the given seeds under which it fails.
    pub seed: Option<u64>,
    /// Whether the fault is that it could not be run at all.
    #[serde(skip)]
    pub is_unreadable: bool,
    #[serde(skip)]
    pub took: Duration,
}

enum RunError {
    Failed(Error),
    Unreadable(Error),
}

pub fn try_file(path: &Path, seeds: Option<&RangeInclusive<u64>>, time: Duration) -> FileResult {
    let began = Instant::now();
    let under = |seed| Some((run(path, seed, time).err()?, seed));
    let first_fault = match seeds {
        Some(seeds) => seeds.clone().into_par_iter().find_map_first(|seed| under(Some(seed))),
        None => under(None),
    };
    let (error, seed, is_unreadable) = match first_fault {
        None => (None, None, false),
        Some((RunError::Failed(error), seed)) => (Some(error), seed, false),
        Some((RunError::Unreadable(error), _)) => (Some(error), None, true),
    };
    let file = path.to_string_lossy().into_owned();
    FileResult { file, ok: error.is_none(), error, seed, is_unreadable, took: began.elapsed() }
}

fn run(path: &Path, seed: Option<u64>, time: Duration) -> Result<(), RunError> {
    let host = Arc::new(Rehearsal::over(Arc::new(System::default())).with_time_limit(time));
    let (mut session, _) = Session::open(host.clone(), Output::SILENT, seed);
    let found = session.finder(None).argument(path).map_err(RunError::Unreadable)?;
    let lines = found.commands(&session.state().rules()).map_err(RunError::Unreadable)?;

    let mut nobody = Nobody;
    let mut runner = Runner::new(&mut session, &mut nobody);
    let ending = runner.script(lines, found.path());
    match (runner.first_failure, ending) {
        // What was cut short may have failed for that reason alone.
        (_, Err(_)) if host.is_interrupted() => {
            let error = Error::new(ErrorCode::Limit, format!("it took longer than {} s", time.as_secs()));
            Err(RunError::Failed(error.advise("`--seconds N` gives it more time")))
        }
        (Some(error), Err(Halt::Unreadable)) => Err(RunError::Unreadable(error)),
        (Some(error), _) if seed.is_none() => Err(RunError::Failed(with_dice(error, session.state()))),
        (Some(error), _) => Err(RunError::Failed(error)),
        (None, _) => Ok(()),
    }
}

/// A battle that named no seed has drawn one, and nobody could find the failure again without it.
fn with_dice(error: Error, state: &State) -> Error {
    let State::Orcs(battle) = state else { return error };
    let earlier = error.help().map(|help| format!("; {help}")).unwrap_or_default();
    error.advise(format!("the battle's seed was {}{earlier}", battle.seed()))
}
