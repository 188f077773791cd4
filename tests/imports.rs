//! No file of the program depends, however indirectly, on one that depends on it: by an import, or by
//! calling a method that another file has added to a type.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

type Module = Vec<String>;

/// What one file brings in with `use`, as paths from the crate's root.
#[derive(Default)]
struct Uses {
    paths: Vec<Module>,
    /// A `mod.rs` with no items of its own only hands names on.
    is_index: bool,
    code: String,
    /// The methods that it adds to types of other files.
    added: Vec<(String, String)>,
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
        let code: Vec<&str> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let code = format!("\n{}", code.join("\n"));
        let code = code.replace("\npub use ", "\nuse ").replace("\npub(crate) use ", "\nuse ");
        let trees = code.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let paths =
            trees.flat_map(|tree| expand(&tree.replace(" as ", "@").replace(char::is_whitespace, "")));
        let paths = paths.map(|path| absolute(&module, &path)).collect();
        all.insert(
            module,
            Uses {
                paths,
                is_index: !code.contains("fn ") && !code.contains("struct "),
                added: added_methods(&code),
                code,
            },
        );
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

fn first_name(text: &str) -> &str {
    text.split(|mark: char| !mark.is_alphanumeric() && mark != '_').next().unwrap()
}

fn defines(code: &str, name: &str) -> bool {
    ["struct ", "enum "].iter().any(|kind| code.split(kind).skip(1).any(|rest| first_name(rest) == name))
}

/// The types that a file gives methods to, apart from its own, with the names of those methods.
fn added_methods(code: &str) -> Vec<(String, String)> {
    let mut methods = Vec::new();
    for block in code.split("\nimpl").skip(1) {
        let (head, body) = block.split("\n}").next().unwrap().split_once(" {").unwrap();
        // What follows `impl` or `impl<…>`.
        let owner = first_name(head.strip_prefix(' ').unwrap_or_else(|| head.split_once("> ").unwrap().1));
        if !head.contains(" for ") && !defines(code, owner) {
            let public = body.lines().filter(|line| line.starts_with("    pub"));
            methods.extend(public.filter_map(|line| {
                Some((owner.to_owned(), first_name(line.split_once("fn ")?.1).to_owned()))
            }));
        }
    }
    methods
}

/// The file that defines the type which this one knows by that name.
fn type_home(all: &BTreeMap<Module, Uses>, module: &Module, name: &str) -> Option<Module> {
    let imported = all[module].paths.iter().find(|path| path.last().is_some_and(|last| last == name));
    imported.map(|path| home(all, path)).or_else(|| defines(&all[module].code, name).then(|| module.clone()))
}

/// The files whose added methods this one calls. It must know the type, and use the method's name.
fn called_files(all: &BTreeMap<Module, Uses>, module: &Module) -> Vec<Module> {
    let code = &all[module].code;
    let calls = |other: &Module, (owner, method): (&str, &str)| {
        let ways = [".".to_owned(), "Self::".to_owned(), format!("{owner}::")];
        ways.iter().any(|way| code.contains(&format!("{way}{method}(")))
            && !code.contains(&format!("fn {method}("))
            && type_home(all, module, owner) == type_home(all, other, owner)
    };
    let is_called = |(other, uses): &(&Module, &Uses)| {
        uses.added.iter().any(|(owner, method)| calls(other, (owner, method)))
    };
    all.iter().filter(is_called).map(|(other, _)| other.clone()).collect()
}

/// The shortest circle through each place that lies on one.
fn cycles(edges: &BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    let circle = |start: &Module| {
        let (mut seen, mut open) = (BTreeSet::new(), VecDeque::from([(start, start.join("::"))]));
        while let Some((module, way)) = open.pop_front() {
            for next in edges.get(module).into_iter().flatten().filter(|&next| next != module) {
                let way = format!("{way} → {}", next.join("::"));
                if next == start {
                    return Some(way);
                }
                if seen.insert(next) {
                    open.push_back((next, way));
                }
            }
        }
        None
    };
    edges.keys().filter_map(circle).collect()
}

#[test]
fn there_is_no_cycle_between_files_or_between_modules() {
    let mut all = BTreeMap::new();
    read(Path::new("src"), Vec::new(), &mut all);
    let (mut files, mut modules) = (BTreeMap::new(), BTreeMap::<Module, BTreeSet<Module>>::new());
    for (module, uses) in all.iter().filter(|(_, uses)| !uses.is_index) {
        let imported = uses.paths.iter().map(|path| home(&all, path));
        let homes: BTreeSet<Module> = imported.chain(called_files(&all, module)).collect();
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
    assert!(
        files[&path("game::timeline::reader")].contains(&path("game::timeline::travel")),
        "methods are followed"
    );
    let circles = [cycles(&files), cycles(&modules)].concat();
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
