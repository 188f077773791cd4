//! The Java source in a hand-in, and the files that come with it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, iter};

use regex_lite::Regex;

use super::outline::{Class, Outline};
use crate::check::pattern::pattern;
use crate::check::problem;
use crate::check::run::folder;
use crate::text::decode;
use crate::text::error::Result;

/// The first line of a file that `--cases` has written.
pub const CASE_HEADING: &str = "// A case from `skirmish check --cases`.";

pub struct Source {
    /// Where it was found.
    pub path: PathBuf,
    /// Whether it is the student's, and not the course's.
    pub is_own: bool,
    pub text: String,
    pub outline: Outline,
    /// The names that its code uses.
    words: HashSet<String>,
    /// If it is one of the files that the pack names as given.
    pub given: Option<GivenCopy>,
}

#[derive(Clone, Copy)]
pub struct GivenCopy {
    /// Whether the course put it in a package. If not, it belongs in that of the class to drive.
    pub has_package: bool,
    /// Whether the student had changed it. The text is the course's again.
    pub was_changed: bool,
}

impl Source {
    fn read(path: PathBuf, is_own: bool) -> Result<Self> {
        let bytes = fs::read(&path).map_err(|error| problem::unreadable(&path, &error))?;
        // The copy is saved as UTF-8, since javac refuses a byte order mark or a wrong encoding.
        Ok(Self::new(path, is_own, decode(&bytes).into_owned()))
    }

    pub(super) fn new(path: PathBuf, is_own: bool, text: String) -> Self {
        let outline = Outline::of(&text, &split_name(&path).0);
        let words = outline.tokens.split(' ').map(str::to_owned).collect();
        Self { path, is_own, text, outline, words, given: None }
    }

    /// Whether it is a given file with which that one must compile.
    pub fn is_given_for(&self, driven: &Self) -> bool {
        self.given.is_some_and(|given| given.has_package || self.outline.package == driven.outline.package)
    }

    /// The name that javac wants for the file, without `.java`. An upload may have changed the real one.
    pub fn proper_name(&self) -> String {
        let name = split_name(&self.path).0;
        let public = self.outer_classes().find(|class| class.is_public);
        let named = self.outer_classes().find(|class| class.name == name);
        public.or(named).or(self.outer_classes().next()).map_or(name, |class| class.name.clone())
    }

    /// With the file's package, as `proj4.Game`.
    pub fn qualified(&self, name: &str) -> String {
        self.outline.package.as_ref().map_or(name.to_owned(), |package| format!("{package}.{name}"))
    }

    pub fn outer_classes(&self) -> impl Iterator<Item = &Class> {
        self.outline.classes.iter().filter(|class| !class.is_inner())
    }

    /// What follows the class's name in the file's, such as the `-1` of a second upload.
    pub fn suffix(&self) -> String {
        split_name(&self.path).1
    }

    pub fn uses(&self, other: &Self) -> bool {
        other.outer_classes().any(|class| self.words.contains(&class.name))
    }

    /// How often its code and its literals have these words. A literal is tried with quotes round it.
    pub fn mentions(&self, words: &Regex) -> usize {
        let in_literal = |literal: &String| words.find_iter(&format!("\"{literal}\"")).count();
        words.find_iter(&self.outline.tokens).count()
            + self.outline.literals.iter().map(in_literal).sum::<usize>()
    }

    /// How many folders its path has in common with another's.
    pub fn nearness(&self, other: &Self) -> usize {
        iter::zip(&self.path, &other.path).take_while(|(own, others)| own == others).count()
    }

    /// No library of tests is at hand, and the game does not need them.
    fn is_test(&self) -> bool {
        pattern!(r"\bimport (?:static )?(?:org \. )?(?:junit|testng)\b").is_match(&self.outline.tokens)
            && !self.outline.classes.iter().flat_map(|class| &class.methods).any(|name| name == "nextFight")
    }
}

/// The start of a file's name that could be a class's, and the rest.
fn split_name(path: &Path) -> (String, String) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let end = stem.find(|mark: char| !mark.is_alphanumeric() && mark != '_').unwrap_or(stem.len());
    let name = if end > 0 && stem.starts_with(char::is_alphabetic) { &stem[..end] } else { "Program" };
    (name.to_owned(), stem[end..].to_owned())
}

/// In each list the student's files come first, and the shallowest of those.
#[derive(Default)]
pub struct Sources {
    pub files: Vec<Source>,
    /// Class files, for what the course gave out without its source.
    pub compiled: Vec<PathBuf>,
    /// Every other file, after the folder of the hand-in or of the course that it is in.
    pub data: Vec<(PathBuf, PathBuf)>,
}

impl Sources {
    pub fn find(hand_in: &Path, given: &[PathBuf]) -> Result<Self> {
        let mut sources = Self::default();
        for (index, root) in iter::once(hand_in).chain(given.iter().map(PathBuf::as_path)).enumerate() {
            for path in folder::files(root)? {
                match path.extension().and_then(|ending| ending.to_str()) {
                    Some("java") if path.ends_with("module-info.java") => {}
                    Some("java") => sources.files.push(Source::read(path, index == 0)?),
                    Some("class") => sources.compiled.push(path),
                    _ => sources.data.push((root.to_owned(), path)),
                }
            }
        }
        if !sources.files.iter().any(|file| file.is_own) {
            return Err(problem::new("it has no .java files").advise(
                "is it the right folder? Unpack a .rar or .7z file first. If it is not Java, add \
                    the command that starts it, as in `-- python3 game.py`",
            ));
        }
        sources.files.retain(|file| !file.is_test() && !file.text.contains(CASE_HEADING));
        Ok(sources)
    }
}
