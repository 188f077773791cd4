//! Puts the course's own source in the place of a hand-in's copies of it.

use std::collections::BTreeSet;

use super::outline::Outline;
use super::sources::{GivenCopy, Source, Sources};
use crate::check::pattern::pattern;
use crate::check::run::given::GivenFile;
use crate::text::decode;

/// A student may move the files into a package of their own, as an IDE asks them to.
pub fn put_in_given(sources: &mut Sources, given: &[GivenFile]) {
    let own = sources.files.iter().filter(|file| file.is_own);
    let packages: BTreeSet<Option<String>> = own.map(|file| file.outline.package.clone()).collect();
    for file in given.iter().filter(|file| file.is_java()) {
        let original = Source::new(file.name.clone().into(), false, decode(&file.bytes).into_owned());
        let has_package = original.outline.package.is_some();
        let mut lacking =
            if has_package { [original.outline.package.clone()].into() } else { packages.clone() };
        for copy in sources.files.iter_mut().filter(|copy| copy.proper_name() == original.proper_name()) {
            let package = copy.outline.package.clone();
            let is_changed = code(&copy.outline) != code(&original.outline);
            if is_changed {
                *copy = Source::new(copy.path.clone(), copy.is_own, in_package(&original.text, &package));
            }
            copy.given = Some(GivenCopy { has_package, was_changed: is_changed && copy.is_own });
            lacking.retain(|other| !has_package && *other != package);
        }
        for package in lacking {
            let mut added = Source::new(original.path.clone(), false, in_package(&original.text, &package));
            added.given = Some(GivenCopy { has_package, was_changed: false });
            sources.files.push(added);
        }
    }
}

/// All but what an IDE changes by itself: the layout, the comments, the package and the imports.
fn code(outline: &Outline) -> (String, &[String]) {
    let tokens = pattern!(r"^(?:(?:package|import) [^;]*; )*").replace(&outline.tokens, "");
    (tokens.into_owned(), &outline.literals)
}

/// Every line keeps its number.
fn in_package(text: &str, package: &Option<String>) -> String {
    let heading = package.as_ref().map(|package| format!("package {package}; ")).unwrap_or_default();
    heading + &pattern!(r"(?m)^[ \t]*package[ \t][^;\n]*;").replace(text, "")
}
