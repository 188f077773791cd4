//! The copies of `hordes/` and `grids/` inside the program, so that it works from any folder.

macro_rules! embed {
    ($($folder:literal / $name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../", $folder, "/", $name)))),*]
    };
}

pub const PREFIX: &str = "builtin:";

pub const FILES: &[(&str, &str)] = embed![
    "hordes" / "horde_1.data",
    "hordes" / "horde_2.data",
    "hordes" / "horde_3.data",
    "hordes" / "horde_4.data",
    "hordes" / "horde_5.data",
    "grids" / "ceasefire.txt",
    "grids" / "contested.txt",
    "grids" / "data.txt",
    "grids" / "duel.txt",
    "grids" / "elves.txt",
    "grids" / "full.txt",
];

/// The name of each grid, and the comment that it opens with.
pub fn grids() -> impl Iterator<Item = (&'static str, &'static str)> {
    let about = |text: &'static str| text.lines().next().unwrap_or_default().trim_start_matches("# ");
    FILES.iter().filter(|(name, _)| name.ends_with(".txt")).map(move |&(name, text)| (name, about(text)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_folders_are_built_in_whole() {
        let entries = ["hordes", "grids"].into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
        let mut on_disk: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
        let mut built_in: Vec<_> = super::FILES.iter().map(|&(name, _)| name).collect();
        on_disk.sort();
        built_in.sort();
        assert_eq!(on_disk, built_in);
    }
}
