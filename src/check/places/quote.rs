//! Turns the lines of a student's files into places.

use crate::check::pattern::pattern;
use crate::check::report::Report;
use crate::check::report::leads::{Leads, Place};
use crate::check::run::java::{Candidate, Source};

/// The first line is 1.
pub fn place(file: &Source, line: usize) -> Place {
    let name = file.path.file_name().unwrap_or_default().to_string_lossy();
    let source = pattern!("\r\n?|\n").split(&file.text).nth(line.wrapping_sub(1)).unwrap_or_default();
    Place { at: format!("{name}:{line}"), source: source.trim().replace('\t', " ") }
}

/// Gives each call of a stack its file's real name, and makes the student's innermost call a place.
pub fn quote_stacks(report: &mut Report, candidate: &Candidate) {
    for Leads { places, stack, .. } in report.findings.iter_mut().map(|finding| &mut finding.leads) {
        let mut innermost = None;
        for frame in stack {
            let Some((name, line)) = frame.at.split_once(".java:") else { continue };
            let file = candidate.files.iter().find(|file| file.proper_name() == name);
            let (Some(file), Ok(line)) = (file, line.parse()) else { continue };
            let call = place(file, line);
            frame.at.clone_from(&call.at);
            if file.is_own {
                innermost.get_or_insert(call);
            }
        }
        places.extend(innermost.filter(|call| !places.contains(call)));
        places.truncate(Leads::MOST_PLACES);
    }
}
