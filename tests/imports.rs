//! No file of the program imports, however indirectly, one that imports it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Module = Vec<String>;

/// What one file brings in with `use`, as paths from the crate's root.
#[derive(Default)]
struct Uses {
    paths: Vec<Module>,
    /// A `mod.rs` with no items of its own only hands names on.
    is_index: bool,
}

fn read(path: &Path, module: Module, all: &mut BTreeMap<Module, Uses>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            let name = entry.file_stem().unwrap().to_str().unwrap().to_owned();
            match name.as_str() {
                "tests" | "main" => {}
                "mod" | "lib" => read(&entry, module.clone(), all),
                _ => read(&entry, [module.clone(), vec![name]].concat(), all),
            }
        }
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        let text = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = code.replace("\npub use ", "\nuse ").replace("\npub(crate) use ", "\nuse ");
        let trees = code.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let paths =
            trees.flat_map(|tree| expand(&tree.replace(" as ", "@").replace(char::is_whitespace, "")));
        let paths = paths.map(|path| absolute(&module, &path)).collect();
        all.insert(module, Uses { paths, is_index: !code.contains("fn ") && !code.contains("struct ") });
    }
}

/// `a::{b, c}` is `a::b` and `a::c`.
fn expand(tree: &str) -> Vec<String> {
    let Some((start, inside)) = tree.split_once('{') else {
        return vec![tree.split('@').next().unwrap().to_owned()];
    };
    let mut depth = 0;
    let parts = inside[..inside.len() - 1].split(|mark| {
        depth += i32::from(mark == '{') - i32::from(mark == '}');
        mark == ',' && depth == 0
    });
    parts.filter(|part| !part.is_empty()).flat_map(expand).map(|rest| format!("{start}{rest}")).collect()
}

fn absolute(module: &Module, path: &str) -> Module {
    path.split("::").fold(module.clone(), |mut path, part| {
        match part {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            name => path.push(name.to_owned()),
        }
        path
    })
}

/// The file that defines what a path names, behind any re-exports.
fn home(all: &BTreeMap<Module, Uses>, path: &[String]) -> Module {
    let known = (0..=path.len()).rfind(|&length| all.contains_key(&path[..length])).unwrap();
    let (module, name) = (&path[..known], path.get(known));
    let handed_on = |other: &&Module| {
        *other != path && (other.last() == name || other.last().is_some_and(|last| last == "*"))
    };
    match all[module].paths.iter().find(handed_on) {
        Some(source) if name.is_some() => home(all, source),
        _ => module.to_vec(),
    }
}

fn cycles(edges: &BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    let reaches_itself = |start: &&Module| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = open.pop() {
            open.extend(
                edges.get(module).into_iter().flatten().filter(|next| *next != module && seen.insert(*next)),
            );
        }
        seen.contains(start)
    };
    edges.keys().filter(reaches_itself).map(|module| module.join("::")).collect()
}

#[test]
fn there_is_no_cycle_between_files_or_between_modules() {
    let mut all = BTreeMap::new();
    read(Path::new("src"), Vec::new(), &mut all);
    let (mut files, mut modules) = (BTreeMap::new(), BTreeMap::<Module, BTreeSet<Module>>::new());
    for (module, uses) in all.iter().filter(|(_, uses)| !uses.is_index) {
        let homes: BTreeSet<Module> = uses.paths.iter().map(|path| home(&all, path)).collect();
        modules
            .entry(module[..1].to_vec())
            .or_default()
            .extend(homes.iter().filter_map(|home| Some(home.get(..1)?.to_vec())));
        files.insert(module.clone(), homes);
    }
    let path = |text: &str| absolute(&Vec::new(), text);
    assert!(
        files[&path("game::ants::fight")].contains(&path("game::ants::event")),
        "re-exports are followed"
    );
    assert_eq!((cycles(&files), cycles(&modules)), (Vec::new(), Vec::new()));
}
