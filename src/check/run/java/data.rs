//! Puts the student's own data files and libraries wherever the program may look for them.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::candidate::Candidate;
use crate::check::pattern::pattern;
use crate::check::run::archive::{Archive, UnpackLimit};
use crate::check::run::folder;
use crate::text::decode;

/// For all the copies together, since a file may go to several places. The smallest files go first.
const MOST_BYTES: u64 = 4 * folder::MOST_BYTES;

impl Candidate<'_> {
    pub(super) fn copy_data(&self, work: &Path) -> io::Result<()> {
        let mut copies = Vec::from_iter(self.data_places());
        copies.sort_by_cached_key(|(_, file)| folder::size(file));
        let mut bytes = 0;
        for (place, file) in copies {
            bytes += folder::size(file);
            if bytes > MOST_BYTES {
                break;
            }
            // It fails only where another file has the name of one of its folders.
            let _ = folder::write(&work.join(place), fs::read(file)?);
        }
        Ok(())
    }

    /// Unpacks the classes of its `.jar` files, except those whose source is at hand. A jar that cannot be
    /// read is left out, since the game may not need it.
    pub(super) fn copy_libraries(&self, classes: &Path) {
        let has_ending = |file: &Path, wanted: &str| file.extension().is_some_and(|ending| ending == wanted);
        let jars = self.sources.data.iter().filter(|(_, file)| has_ending(file, "jar"));
        let mut limit = UnpackLimit::default();
        for mut jar in jars.filter_map(|(_, file)| Archive::open(file).ok()) {
            let mut wanted = jar
                .files()
                .into_iter()
                .filter(|(_, place)| has_ending(place, "class") && !self.has_source_of(place));
            let _ = wanted.try_for_each(|(index, place)| jar.unpack(index, &classes.join(place), &mut limit));
        }
    }

    /// The names under which a grid program may look for its grid. Its other files keep their text.
    pub fn text_files(&self) -> Vec<PathBuf> {
        let is_text = |place: &PathBuf| place.extension().is_some_and(|ending| ending == "txt");
        let own = self.data_places();
        let named = self.named_paths().map(|(place, _)| place).filter(|place| !own.contains_key(place));
        let grids = own.iter().filter(|(place, file)| is_text(place) && is_grid(file));
        named.filter(is_text).chain(grids.map(|(place, _)| place.clone())).collect()
    }

    /// For each place in the working folder, the file that goes there.
    ///
    /// The student may have run the program from any folder above its source. An upload may also have
    /// lost the folders, so a file goes under any path in the source that ends with its name.
    fn data_places(&self) -> BTreeMap<PathBuf, &Path> {
        let (mut places, data) = (BTreeMap::new(), &self.sources.data);
        for folder in self.files[0].path.ancestors() {
            for (_, file) in data.iter().filter(|(root, _)| folder.starts_with(root)) {
                if let Ok(place) = file.strip_prefix(folder) {
                    places.entry(place.to_owned()).or_insert(file.as_path());
                }
            }
        }
        let named: Vec<(PathBuf, &str)> = self.named_paths().collect();
        for (root, file) in data {
            let name = file.file_name().unwrap_or_default();
            let named = named.iter().filter(|(_, last)| name.eq_ignore_ascii_case(last));
            let inside = file.strip_prefix(root).ok().filter(|inside| inside.file_name().is_some());
            for place in named.map(|(place, _)| place.as_path()).chain(inside).chain([Path::new(name)]) {
                places.entry(place.to_owned()).or_insert(file);
            }
        }
        places
    }

    /// The literals that look like a file within the working folder, each with the last part of its path.
    fn named_paths(&self) -> impl Iterator<Item = (PathBuf, &str)> {
        let literals = self.files.iter().flat_map(|file| &file.outline.literals);
        literals.filter_map(|literal| {
            let last = pattern!(r"(?:^|[/\\])([^/\\]{1,60}\.\w{1,5})$").captures(literal)?.get(1)?.as_str();
            let place: PathBuf =
                Path::new(literal).components().filter(|part| *part != Component::CurDir).collect();
            let is_inside = place.components().all(|part| matches!(part, Component::Normal(_)));
            (is_inside && literal.len() < 200).then_some((place, last))
        })
    }
}

/// By its name, or because it has orcs and no words.
fn is_grid(file: &Path) -> bool {
    let has_only_units = |text: &str| text.contains('O') && !pattern!("[a-z]{3}").is_match(text);
    file.file_name().is_some_and(|name| name.eq_ignore_ascii_case("data.txt"))
        || fs::read(file).is_ok_and(|bytes| has_only_units(&decode(&bytes)))
}
