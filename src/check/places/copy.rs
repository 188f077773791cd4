//! Compiles the copy of a program that has a switch at each site. It takes the place of the first in the sandbox.

use std::sync::Arc;

use super::sites::{self, Site};
use super::tokens::Tokens;
use crate::check::pattern::pattern;
use crate::check::run::deadline::Deadline;
use crate::check::run::java::{self, Candidate, Source};
use crate::check::run::sandbox::Sandbox;

/// As many as `Edits.java` has room for.
const MOST_SITES: usize = 1 << 15;
/// The compiler looks at the flow of a method only once all its types are right.
const ATTEMPTS: usize = 3;

/// Gives each site with its file, in the order of their numbers.
///
/// We know no types, so a switch may not compile, as in `char empty = 0`. Then that line does without.
pub fn compile<'a>(
    candidate: &Candidate<'a>,
    sandbox: &Arc<Sandbox>,
    deadline: &Deadline,
) -> Option<Vec<(&'a Source, Site)>> {
    let own = candidate.needed().into_iter().filter(|file| file.is_own && java::is_compiled(file, sandbox));
    let files: Vec<(&Source, Tokens)> = own.map(|file| (file, Tokens::of(&file.text))).collect();
    let sites_in = |(file, tokens): &(&'a Source, Tokens)| {
        sites::find(tokens).into_iter().map(|site| (*file, site)).collect::<Vec<_>>()
    };
    let mut sites: Vec<(&Source, Site)> = files.iter().flat_map(sites_in).take(MOST_SITES).collect();
    for _ in 0..ATTEMPTS {
        if sites.is_empty() {
            break;
        }
        let write = |(file, tokens): &(&'a Source, Tokens)| {
            let own = sites.iter().enumerate().filter(|(_, (owner, _))| owner.path == file.path);
            let own = own.map(|(number, (_, site))| (number, site)).collect();
            (*file, sites::with_switches(&file.text, tokens, own))
        };
        let texts: Vec<_> = files.iter().map(write).collect();
        let Some(errors) = java::compile_again(&texts, sandbox, deadline).ok()? else { return Some(sites) };
        let needs_constants = pattern!("error: .*(?:constant|illegal.* reference)").is_match(&errors);
        let count = sites.len();
        sites.retain(|(file, site)| {
            let error = format!("{}.java:{}: error", file.proper_name(), site.line);
            !(errors.contains(&error) || (site.is_final && needs_constants))
        });
        if sites.len() == count {
            break;
        }
    }
    None
}
