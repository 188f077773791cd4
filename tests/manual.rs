//! The manual's examples, tables and links are true.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Folder, last, mentions};

fn page(name: &str) -> String {
    fs::read_to_string(name).unwrap()
}

fn files_in(folder: &str) -> impl Iterator<Item = String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path().to_str().unwrap().to_owned())
}

fn pages() -> impl Iterator<Item = String> {
    files_in("docs").filter(|name| name.ends_with(".md")).chain(["README.md".to_owned()])
}

#[test]
fn every_block_of_the_manual_does_what_it_says() {
    let mut tried = BTreeSet::new();
    for text in pages().map(|name| page(&name)) {
        for (kind, block) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
            let folder = Folder::new();
            folder.write("block", block);
            match kind {
                "skirmish" => drop(folder.replies(block)),
                "horde" | "grid" | "pack" => drop(folder.replies("load block")),
                "save" => {
                    folder.replies("load block; save again");
                    assert_eq!(folder.read("again"), block);
                }
                "lesson" => drop(folder.replies("tutorial block")),
                "reply" => {
                    let shown: Value = serde_json::from_str(block).unwrap();
                    assert_eq!(folder.run(&["--json"], shown["command"].as_str().unwrap()).out, block);
                }
                "transcript" => {
                    let commands: Vec<&str> =
                        block.lines().filter_map(|line| line.strip_prefix("> ")).collect();
                    mentions(&folder.script(&commands.join("\n")).out, &[block]);
                }
                _ => continue,
            }
            tried.insert(kind.to_owned());
        }
    }
    assert_eq!(tried.len(), 8);
}

#[test]
fn the_manuals_commands_and_example_files_pass_as_tests() {
    let folder = Folder::new();
    let manual: String = pages().map(|name| page(&name)).collect();
    let blocks: Vec<&str> =
        manual.split("```").filter_map(|block| block.strip_prefix("skirmish\n")).collect();
    for (number, block) in blocks.iter().enumerate() {
        folder.write(&format!("{number}.skirmish"), block);
    }
    let examples = fs::canonicalize("docs/examples").unwrap();
    let ran = folder.run(&["test", "--json", "--seeds", "1..2", ".", examples.to_str().unwrap()], "");
    assert_eq!(ran.status, 0, "{ran:?}");
    assert!(ran.json().len() > blocks.len());
}

#[test]
fn the_examples_of_help_run() {
    for verb in last("help")["commands"].as_array().unwrap() {
        for example in verb["examples"].as_array().unwrap().iter().map(|example| example.as_str().unwrap()) {
            assert!(example.contains(verb["name"].as_str().unwrap()));
            Folder::new().replies(example);
        }
    }
}

#[test]
fn every_flag_that_the_manual_names_exists() {
    let calls = [&["--help"][..], &["check", "-h"], &["kit", "-h"], &["mark", "-h"], &["test", "-h"]];
    let help = calls.map(|call| Folder::new().run(call, "").out).concat();
    let manual: String = pages().map(|name| page(&name)).collect();
    for flag in manual
        .split('`')
        .filter(|code| code.starts_with("--"))
        .filter_map(|code| code.split(' ').next())
        .filter(|&flag| flag != "--")
    {
        mentions(&help, &[&format!(" {flag} ")]);
    }
}

#[test]
fn the_tables_of_kinds_have_the_engines_numbers() {
    let rules = page("docs/rules.md");
    for (table, columns) in [
        ("ants", &["kind", "cost", "life", "attack"][..]),
        ("zombies", &["kind", "letter", "life", "reward", "attack"]),
    ] {
        for kind in last(&format!("show {table}"))["kinds"].as_array().unwrap() {
            let cells: Vec<String> =
                columns.iter().map(|column| kind[column].to_string().replace('"', "")).collect();
            mentions(&rules, &[&format!("| {} |", cells.join(" | "))]);
        }
    }
}

#[test]
fn the_table_of_events_has_every_type_with_its_fields() {
    let manual = page("docs/json.md");
    let saves = [include_str!("saves/ants-v1.json"), include_str!("saves/orcs-v1.json")];
    let commands = saves
        .into_iter()
        .flat_map(str::lines)
        .filter_map(|line| Some(serde_json::from_str::<Value>(line).ok()?["command"].as_str()?.to_owned()));
    let script = commands.chain(["new orcs; new ants; done".to_owned()]).collect::<Vec<_>>().join("\n");
    let mut seen = BTreeSet::new();
    for reply in Folder::new().replies(script) {
        for event in reply["events"].as_array().unwrap() {
            let opening = format!("| `{}` |", event["type"].as_str().unwrap());
            let row =
                manual.lines().rfind(|line| line.starts_with(&opening)).unwrap_or_else(|| panic!("{event}"));
            let fields = event.as_object().unwrap().keys().filter(|&field| field != "type");
            fields.for_each(|field| mentions(row.split('|').nth(2).unwrap(), &[&format!("`{field}`")]));
            seen.insert(opening);
        }
    }
    let table = manual.split("## Events").nth(1).unwrap();
    assert_eq!(table.lines().filter(|line| line.starts_with("| `")).count(), seen.len());
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let anchor = |line: &str| {
        line.trim_start_matches('#').trim().to_lowercase().replace(['.', '`'], "").replace(' ', "-")
    };
    for name in pages() {
        for link in page(&name).split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let path =
                if file.is_empty() { name.clone().into() } else { Path::new(&name).with_file_name(file) };
            assert!(path.exists(), "{name}: {link}");
            let has_heading =
                |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            assert!(heading.is_empty() || fs::read_to_string(path).is_ok_and(has_heading), "{name}: {link}");
        }
    }
}
