//! Finds the classes in a hand-in that may play the game, and the files that go with each.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;
use std::{iter, ptr};

use super::outline::Class;
use super::sources::{Source, Sources};
use crate::check::assignment::Coursework;
use crate::check::expected::Method;
use crate::check::pattern::pattern;
use crate::check::problem;
use crate::game::pack::Rulebook;
use crate::text::error::Result;

/// A grid program may have a horde, a `fight` and an `isGameOver` too, but not this many of those methods.
const SURELY_ANTS: usize = 3;

/// One program: the class to drive, and one copy of every other class.
pub struct Candidate<'a> {
    pub sources: &'a Sources,
    pub game: Coursework,
    /// With its package, as `proj4.Game`.
    pub class: String,
    /// The file of the class to drive comes first.
    pub files: Vec<&'a Source>,
    /// The methods of that class that do nothing, or only give a fixed answer.
    pub stubs: Vec<String>,
}

impl<'a> Candidate<'a> {
    /// At least one, the likeliest first. `main` is the name of the class, if the marker has chosen it.
    /// A program that could be of either game is taken for the ants', unless the grid's is `wanted`.
    pub fn all(sources: &'a Sources, main: Option<&str>, wanted: Option<&Rulebook>) -> Result<Vec<Self>> {
        let wants_grid = wanted.is_some_and(Rulebook::is_battle);
        let is_chosen = |&(file, class): &(&Source, &Class)| {
            main.is_none_or(|main| main == class.name || main == file.qualified(&class.name))
        };
        let classes = sources.files.iter().flat_map(|file| iter::repeat(file).zip(&file.outline.classes));
        let classes: Vec<(&Source, &Class)> = classes.filter(is_chosen).collect();
        if let Some(main) = main.filter(|_| classes.is_empty()) {
            return Err(problem::new(format!("it has no class `{main}`"))
                .advise("`--main` takes the name of a class, such as `Game` or `proj4.Game`"));
        }
        let (ants, methods) = Self::of_ants(sources, &classes);
        // A program that has just been begun may read the grid's file, and say nothing of orcs yet.
        let reads_grid =
            ants.is_empty() && sources.files.iter().any(|file| file.mentions(pattern!(r"data\.txt")) > 0);
        let grid = Self::of_grid(sources, &classes, (wants_grid || reads_grid) && methods < SURELY_ANTS);
        let is_grid = !grid.is_empty() && (wants_grid || ants.is_empty() || methods < SURELY_ANTS);
        let mut candidates = if is_grid { grid } else { ants };
        if candidates.is_empty() && !wants_grid {
            candidates.extend(Self::just_begun(sources, &classes, wanted.is_some()));
        }
        // Where the student and the course both have a class, the student's counts.
        let own = candidates.iter().filter(|candidate| candidate.files[0].is_own);
        let own: HashSet<String> = own.map(|candidate| candidate.class.clone()).collect();
        candidates
            .retain(|one| one.files[0].is_own || own.is_empty() || (is_grid && !own.contains(&one.class)));
        if candidates.is_empty() {
            let advice = match wanted {
                None => "add `--game ants` or `--game orcs` to the command",
                Some(Rulebook::Ants(_)) => "an ants program needs a class called `Game`",
                Some(Rulebook::Orcs(_)) => {
                    "a grid program needs a `main`. If that is in the course's \
                     files, add them with `--with DIR`"
                }
            };
            return Err(problem::new("we cannot tell which game it plays").advise(advice));
        }
        Ok(candidates)
    }

    /// Also gives the most of the course's methods that any of them has.
    fn of_ants(sources: &'a Sources, classes: &[(&'a Source, &Class)]) -> (Vec<Self>, usize) {
        let mut found = Vec::new();
        for &(file, class) in classes.iter().filter(|(_, class)| !class.is_abstract) {
            let methods = methods_of(sources, class);
            let fights = |name: &&str| pattern!("(?i)fight$").is_match(name) && !name.starts_with("test");
            let has_horde = methods.contains(&"nextFight") || file.mentions(pattern!("(?i)horde")) > 0;
            if methods.iter().any(fights) && has_horde {
                found.push((known_methods(sources, class), file, class));
            }
        }
        let most = found.iter().map(|&(known, ..)| known).max().unwrap_or(0);
        // A window or a helper has only a few of them.
        found.retain(|&(known, ..)| 2 * known >= most);
        found.sort_by_key(|&(known, _, class)| (Reverse(known), class.name != "Game"));
        let candidate = |(_, file, class)| Self::new(sources, file, class);
        (found.into_iter().map(candidate).collect(), most)
    }

    /// A pack may rename the orcs, so under one any `main` will do.
    fn of_grid(sources: &'a Sources, classes: &[(&'a Source, &Class)], takes_any_main: bool) -> Vec<Self> {
        let mains = classes.iter().filter(|(_, class)| class.methods.iter().any(|name| name == "main"));
        let mut found: Vec<Self> = mains.map(|&(file, class)| Self::new(sources, file, class)).collect();
        // This skips an IDE's Hello World, which uses no class that mentions orcs.
        let reaches_orcs = |candidate: &Self| candidate.needed().into_iter().any(has_orcs);
        if found.iter().any(reaches_orcs) {
            found.retain(reaches_orcs);
        } else if !takes_any_main && !sources.files.iter().any(has_orcs) {
            found.clear();
        }
        for candidate in &mut found {
            // A `D` alone proves nothing: it is also the key for the elves' debug mode.
            let with_orcs = || candidate.files.iter().filter(|file| has_orcs(file));
            let mentions = |words| with_orcs().map(|file| file.mentions(words)).sum::<usize>();
            let elves = mentions(pattern!(r#""E"|\b(?i:elf|elves)|Elf|Elves"#));
            let dwarves = mentions(pattern!(r#""D"|(?i:dwar[fv])"#));
            candidate.game = if elves > dwarves { Coursework::Elves } else { Coursework::Orcs };
        }
        let reads_a_file = |file: &Source| file.mentions(pattern!(r"\.txt|\bFile")) > 0;
        found.sort_by_cached_key(|candidate| {
            let is_usual = pattern!("(Simulator|Driver|Main)$").is_match(&candidate.class);
            (!candidate.needed().into_iter().any(reads_a_file), !is_usual)
        });
        found
    }

    /// An ants program with no fight in it yet. Unless that game `is_wanted`, its methods must tell.
    fn just_begun(sources: &'a Sources, classes: &[(&'a Source, &Class)], is_wanted: bool) -> Option<Self> {
        let own = classes.iter().filter(|(file, class)| file.is_own && !class.is_abstract);
        let known = |class| known_methods(sources, class);
        let &(file, class) = own.min_by_key(|(_, class)| (Reverse(known(class)), class.name != "Game"))?;
        let has_signs = (known(class) > 0 || class.methods.is_empty()) && !sources.files.iter().any(has_orcs);
        let is_meant = known(class) >= SURELY_ANTS || (class.name == "Game" && (is_wanted || has_signs));
        is_meant.then(|| Self::new(sources, file, class))
    }

    /// Of several copies of a class, keeps the student's own that is nearest to the class to drive.
    fn new(sources: &'a Sources, driven: &'a Source, class: &Class) -> Self {
        let mut files: Vec<&Source> = sources.files.iter().collect();
        files.retain(|file| file.is_own || file.given.is_none() || file.is_given_for(driven));
        files.sort_by_cached_key(|&file| {
            let upload = (file.suffix() != driven.suffix(), Reverse(file.suffix()));
            let whose = (!file.is_given_for(driven), !file.is_own);
            (!ptr::eq(file, driven), whose, Reverse(file.nearness(driven)), upload)
        });
        let (mut taken, mut given) = (HashSet::new(), HashSet::new());
        files.retain(|file| {
            let names = file.outer_classes().map(|class| class.name.clone()).chain([file.proper_name()]);
            let names: HashSet<String> = names.map(|name| file.qualified(&name)).collect();
            // No class of the student's can stand in for a given file.
            let is_needed = file.is_given_for(driven) && given.insert(file.proper_name());
            let is_new = is_needed || taken.is_disjoint(&names);
            if is_new {
                taken.extend(names);
            }
            is_new
        });
        // Of two methods with one name, we do not know which will be called.
        let is_alone = |stub: &&String| class.methods.iter().filter(|name| name == stub).count() == 1;
        let stubs = class.stubs.iter().filter(is_alone).cloned().collect();
        Self { sources, game: Coursework::Ants, class: driven.qualified(&class.name), files, stubs }
    }

    /// False only if the program cannot open any file.
    pub fn may_read_a_file(&self) -> bool {
        let reads = |file: &Source| file.mentions(pattern!(r"\.txt|File|Path|Resource")) > 0;
        !self.sources.compiled.is_empty() || self.needed().into_iter().any(reads)
    }

    /// Whether it has the source of this `.class` file.
    pub fn has_source_of(&self, compiled: &Path) -> bool {
        let name = compiled.file_stem().unwrap_or_default().to_string_lossy();
        let mut classes = self.files.iter().flat_map(|file| file.outer_classes());
        classes.any(|class| name.split('$').next() == Some(&class.name))
    }

    /// The given files, with which it must compile.
    pub fn given(&self) -> impl Iterator<Item = &'a Source> {
        self.files.iter().copied().filter(|file| file.is_given_for(self.files[0]))
    }

    /// The names of the given files that the student had changed.
    pub fn changed(&self) -> Vec<String> {
        let changed = self.given().filter(|file| file.given.is_some_and(|given| given.was_changed));
        changed.map(|file| file.proper_name() + ".java").collect()
    }

    /// The file of the class to drive, and each whose classes are named in one that is needed.
    pub fn needed(&self) -> Vec<&'a Source> {
        let (mut needed, mut rest) = (vec![self.files[0]], self.files[1..].to_vec());
        let mut next = 0;
        while let Some(&user) = needed.get(next) {
            needed.extend(rest.extract_if(.., |file| user.uses(file)));
            next += 1;
        }
        needed
    }
}

fn has_orcs(file: &Source) -> bool {
    file.mentions(pattern!(r#""O"|\b[Oo]rc|\bORC"#)) > 0
}

/// How many of the course's methods it has.
fn known_methods(sources: &Sources, class: &Class) -> usize {
    let methods = methods_of(sources, class);
    Method::ALL.iter().filter(|method| methods.contains(&method.name())).count()
}

/// Its own, and those that it inherits.
fn methods_of<'a>(sources: &'a Sources, class: &'a Class) -> Vec<&'a str> {
    /// A class that does not compile may be its own ancestor.
    const MOST_ANCESTORS: usize = 8;
    let parent = |class: &&'a Class| {
        let name = class.parent.as_ref()?;
        sources.files.iter().flat_map(|file| &file.outline.classes).find(|other| other.name == *name)
    };
    let family = iter::successors(Some(class), parent).take(MOST_ANCESTORS);
    family.flat_map(|class| &class.methods).map(String::as_str).collect()
}
