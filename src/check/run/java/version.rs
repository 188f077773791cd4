//! Tells a program that is wrong from one that the marker's JDK cannot compile.

use regex_lite::Regex;

use super::sources::Source;
use crate::check::pattern::pattern;
use crate::check::problem;
use crate::text::error::Error;

/// For each release of Java, what it added to the language, as a pattern of an outline's tokens.
const SYNTAX: [(u32, &str); 7] = [
    (10, r"[;{}(] (?:final )?var \w+ [=:]"),
    (14, r"\b(?:case [^:;{}]+|default) ->"),
    (15, r#"""""#),
    (16, r"\brecord \w+ [(<]|\binstanceof (?:\w+ \. )*\w+ \w+ "),
    (17, r"\bsealed (?:\w+ )?(?:class|interface) "),
    (21, r"\bcase (?:null|\w+ \w+ (?:->|:|when)|\w+ \( \w+ \w+)|\binstanceof \w+ \( "),
    (25, r"\bimport module \w"),
];

/// The same for its library, as a pattern of what an older compiler says.
const LIBRARY: [(u32, &str); 9] = [
    (9, r"method (?:of|ofEntries|entry)\(.*\n.*location: interface (?:List|Set|Map)\b"),
    (10, r"method copyOf\(.*\n.*location: interface (?:List|Set|Map)\b|method orElseThrow in class Optional"),
    (11, r"method (?:isBlank|strip\w*|repeat|lines)\(.*\n.*location: .*\bString\b"),
    (11, r"method (?:of|readString|writeString)\(.*\n.*location: \w+ (?:Path|Files)\b"),
    (15, r"method formatted\(.*\n.*location: .*\bString\b"),
    (16, r"method toList\(\)\n.*location: .*\bStream\b"),
    (
        17,
        r"method (?:Random\.)?next(?:Int|Double)(?:\(int,int\)| in class Random.*\n.*\n.*\n.*\n.*found: +int,int)",
    ),
    (
        21,
        r"method (?:(?:get|add|remove)(?:First|Last)|reversed)\(.*\n.*location: .*\b(?:List|ArrayList)\b|method clamp\(.*\n.*class Math|Duration cannot be converted to long|sleep\(Duration\)",
    ),
    (25, r"symbol: +variable IO\b"),
];

const COMPACT_FILES: u32 = 25;
/// A class file's version is this much more than its release.
const CLASS_FILE_OFFSET: u32 = 44;

/// Why the fault is this JDK's, if it is. `output` is that of a `javac -version` that failed on `files`.
pub fn obstacle(output: &str, files: &[&Source]) -> Option<Error> {
    let output = output.replace('\r', "");
    let version = pattern!(r"(?m)^javac ((?:1\.)?(\d+)\S*)").captures(&output)?;
    if pattern!(r"package javafx\b.* does not exist").is_match(&output) {
        let error = problem::new(format!("it needs JavaFX, which this JDK ({}) does not have", &version[1]));
        return Some(error.advise("set JAVA_HOME to a JDK that has it"));
    }
    let has = version[2].parse().ok()?;
    let needs = release_needed(&output, files).filter(|&needs| needs > has)?;
    let error =
        problem::new(format!("it needs Java {needs} or later, but this JDK is version {}", &version[1]));
    Some(error.advise("install a newer JDK, and set JAVA_HOME to it"))
}

fn release_needed(output: &str, files: &[&Source]) -> Option<u32> {
    let is_in = |pattern: &str, text: &str| Regex::new(pattern).expect("the pattern is valid").is_match(text);
    let faulty = || files.iter().filter(|file| output.contains(&format!("{}.java:", file.proper_name())));
    let syntax =
        SYNTAX.iter().filter(|(_, pattern)| faulty().any(|file| is_in(pattern, &file.outline.tokens)));
    let library = LIBRARY.iter().filter(|(_, pattern)| is_in(pattern, output));
    let compact = faulty().any(|file| file.outline.is_compact).then_some(COMPACT_FILES);
    let class_file = pattern!(r"class file has wrong version (\d+)")
        .captures(output)
        .and_then(|version| version[1].parse::<u32>().ok()?.checked_sub(CLASS_FILE_OFFSET));
    syntax.chain(library).map(|&(release, _)| release).chain(compact).chain(class_file).max()
}
