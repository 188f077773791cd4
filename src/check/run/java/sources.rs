//! Finds the Java source in a hand-in, and tells what it is a program of.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, iter};

use regex_lite::Regex;

use crate::check::assignment::Coursework;
use crate::check::pattern::pattern;
use crate::check::problem;
use crate::check::run::folder;
use crate::text::decode;
use crate::text::error::Result;

pub struct Source {
    /// Where it was found.
    pub path: PathBuf,
    /// With its package, as `proj4.Game`.
    pub class: String,
    pub text: String,
    /// The text without its comments.
    code: String,
}

impl Source {
    fn read(path: PathBuf) -> Result<Self> {
        let bytes = fs::read(&path).map_err(|error| problem::unreadable(&path, &error))?;
        // The copy is saved as UTF-8, since javac refuses a byte order mark or a wrong encoding.
        let text = decode(&bytes).into_owned();
        let literal_or_comment = pattern!(r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|//.*|/\*(?s:.)*?\*/"#);
        let code = literal_or_comment.replace_all(&text, "$1").into_owned();

        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let class = match pattern!(r"^\s*package\s+(\w+(?:\.\w+)*)\s*;").captures(&code) {
            Some(package) => format!("{}.{name}", &package[1]),
            None => name.into_owned(),
        };
        Ok(Self { path, class, text, code })
    }

    fn has(&self, pattern: &Regex) -> bool {
        pattern.is_match(&self.code)
    }

    /// How many folders its path has in common with another's.
    fn nearness(&self, other: &Self) -> usize {
        iter::zip(&self.path, &other.path).take_while(|(own, others)| own == others).count()
    }
}

/// One program: a copy of each class, and the class to drive.
pub struct Sources {
    pub game: Coursework,
    /// The class to drive comes first.
    pub files: Vec<Source>,
    /// Class files, for what the course gave out without its source.
    pub compiled: Vec<PathBuf>,
    /// The student's other files of the class to drive: backups, or other people's hand-ins.
    pub copies: Vec<PathBuf>,
}

impl Sources {
    /// Where the student and the course both have a class, the student's counts.
    /// A program that could be of either game is taken for the ants', unless the grid's is wanted.
    pub fn find(hand_in: &Path, given: &[PathBuf], wants_grid: bool) -> Result<Self> {
        let (mut files, mut compiled) = (Vec::new(), Vec::new());
        // The student's files come first, and this counts them.
        let mut own = None;
        for root in iter::once(hand_in).chain(given.iter().map(PathBuf::as_path)) {
            for path in folder::files(root)? {
                match path.extension().and_then(|ending| ending.to_str()) {
                    Some("java") if !path.ends_with("module-info.java") => files.push(Source::read(path)?),
                    Some("class") => compiled.push(path),
                    _ => {}
                }
            }
            own = own.or(Some(files.len()));
        }
        let own = own.filter(|&own| own > 0).ok_or_else(|| {
            problem::new("it holds no Java source")
                .advise("unpack any archive first; for another language, add `-- COMMAND`")
        })?;
        let (ants, grid) = (ants_class(&files), grid_class(&files));
        let (game, driven) = if wants_grid { grid.or(ants) } else { ants.or(grid) }.ok_or_else(|| {
            problem::new("it is a program of neither game").advise(
                "an ants program has a method `nextFight`; a grid program has orcs, and a `main`, \
                    which `--with DIR` can add",
            )
        })?;
        let is_copy = |&index: &usize| {
            index != driven && files[index].path.file_name() == files[driven].path.file_name()
        };
        let copies = (0..own).filter(is_copy).map(|index| files[index].path.clone()).collect();
        Ok(Self { game, files: one_of_each(files, driven, own), compiled, copies })
    }

    /// The names under which a grid program may look for its grid.
    pub fn text_files(&self) -> Vec<PathBuf> {
        let name = pattern!(r#""(?:\./)?((?:\w[\w-]*/)*\w[\w-]*\.txt)""#);
        let named = self.files.iter().flat_map(|file| name.captures_iter(&file.code));
        named.map(|name| PathBuf::from(&name[1])).collect()
    }
}

/// The files are in order of depth, so the first that fits is not a backup in a subfolder.
fn ants_class(files: &[Source]) -> Option<(Coursework, usize)> {
    let fights = pattern!(r"\bvoid\s+(?i:\w*fight)\s*\(\s*\)[^;{]*\{");
    let plays = |file: &Source| file.has(fights) && file.has(pattern!("(?i)horde"));
    let candidates = (0..files.len()).filter(|&index| plays(&files[index]));
    let is_game = |index: usize| files[index].path.ends_with("Game.java");
    Some((Coursework::Ants, candidates.min_by_key(|&index| !is_game(index))?))
}

fn grid_class(files: &[Source]) -> Option<(Coursework, usize)> {
    let with_orcs: Vec<&Source> =
        files.iter().filter(|file| file.has(pattern!(r#"'O'|"O"|\b[Oo]rc|\bORC"#))).collect();
    let rank = |file: &Source| {
        let nearness =
            with_orcs.iter().map(|other| usize::from(file.path.parent() == other.path.parent())).max();
        let is_usual = pattern!("(Simulator|Driver|Main)$").is_match(&file.class);
        (Reverse(nearness), !is_usual)
    };
    let mains = (0..files.len()).filter(|&index| files[index].has(pattern!(r"\bvoid\s+main\s*\(")));
    let driven = mains.min_by_key(|&index| rank(&files[index])).filter(|_| !with_orcs.is_empty())?;

    // A `D` alone proves nothing: it is also the key for the elves' debug mode.
    let mentions =
        |words: &Regex| with_orcs.iter().map(|file| words.find_iter(&file.code).count()).sum::<usize>();
    let elves = mentions(pattern!(r#"'E'|"E"|\b(?i:elf|elves)|Elf|Elves"#));
    let dwarves = mentions(pattern!(r#"'D'|"D"|(?i:dwar[fv])"#));
    Some((if elves > dwarves { Coursework::Elves } else { Coursework::Orcs }, driven))
}

/// Of several copies of a class, keeps the student's own that is nearest to the class to drive.
fn one_of_each(files: Vec<Source>, driven: usize, own: usize) -> Vec<Source> {
    let rank = |index: usize| (index != driven, index >= own, Reverse(files[index].nearness(&files[driven])));
    let ranks: Vec<_> = (0..files.len()).map(rank).collect();
    let mut ranked: Vec<_> = iter::zip(ranks, files).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut seen = HashSet::new();
    ranked.into_iter().map(|(_, file)| file).filter(|file| seen.insert(file.class.clone())).collect()
}
