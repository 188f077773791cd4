//! Reads the classes and methods of a Java file, without compiling it. The file may have mistakes.

use crate::check::pattern::pattern;

#[derive(Debug, Default)]
pub struct Outline {
    pub package: Option<String>,
    pub classes: Vec<Class>,
    /// Whether its methods stand outside any class, as Java 25 allows. It is then one class.
    pub is_compact: bool,
    /// The words and signs with spaces between them. Comments are left out, and each literal is `"`.
    pub tokens: String,
    /// What stands between the quotes of each literal, with `\\` read as one backslash.
    pub literals: Vec<String>,
}

/// A class, an interface, an enum or a record.
#[derive(Debug, Default)]
pub struct Class {
    /// Without its package. An inner class is `Outer$Inner`.
    pub name: String,
    pub is_public: bool,
    pub is_abstract: bool,
    pub parent: Option<String>,
    /// Those that have a body.
    pub methods: Vec<String>,
    /// Those of them that do nothing, or only give a fixed answer.
    pub stubs: Vec<String>,
}

impl Class {
    pub fn is_inner(&self) -> bool {
        self.name.contains('$')
    }
}

impl Outline {
    /// A compact file's class has no name in the source, so it gets `file_name`.
    pub fn of(text: &str, file_name: &str) -> Self {
        let token = pattern!(
            r#""""(?s:\\.|.)*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|//.*|/\*(?s:.)*?\*/|[\w$\x{80}-\x{10FFFF}]+|->|\S"#
        );
        let (mut outline, mut tokens) = (Self::default(), Vec::new());
        for token in token.find_iter(text).map(|token| token.as_str()) {
            if token.starts_with(['"', '\'']) {
                outline.literals.push(token.trim_matches(['"', '\'']).replace(r"\\", r"\"));
                tokens.push(if token.starts_with(r#"""""#) { r#"""""# } else { "\"" });
            } else if !token.starts_with("//") && !token.starts_with("/*") {
                tokens.push(token);
            }
        }
        outline.tokens = tokens.join(" ");
        let package = pattern!(r"^package ([^ ;/\\.]+(?: \. [^ ;/\\.]+)*) ;").captures(&outline.tokens);
        outline.package = package.map(|package| package[1].replace(' ', ""));

        let loose_methods = outline.read_classes(&tokens);
        // One `}` too many also leaves methods outside their class.
        let has_new_main = pattern!(r"(?:^|[;}] |[;}] public )void main \(").is_match(&outline.tokens);
        outline.is_compact = outline.package.is_none()
            && loose_methods.iter().any(|method| method == "main")
            && (has_new_main || outline.classes.is_empty());
        if outline.is_compact {
            outline.classes =
                vec![Class { name: file_name.into(), methods: loose_methods, ..Class::default() }];
        }
        outline
    }

    /// Gives the methods that are in no class.
    fn read_classes(&mut self, tokens: &[&str]) -> Vec<String> {
        // For each open brace, the class whose body it begins.
        let mut open: Vec<Option<usize>> = Vec::new();
        let (mut loose_methods, mut start) = (Vec::new(), 0);
        for (end, &token) in tokens.iter().enumerate() {
            match token {
                "{" => {
                    let (heading, mut opened) = (&tokens[start..end], None);
                    let owner = open.last().copied().flatten();
                    if owner.is_none() && !open.is_empty() {
                        // Nothing that a method declares can be driven.
                    } else if let Some(mut class) = class_of(heading) {
                        if let Some(owner) = owner {
                            class.name = format!("{}${}", self.classes[owner].name, class.name);
                        }
                        opened = Some(self.classes.len());
                        self.classes.push(class);
                    } else if let Some(method) = method_of(heading) {
                        if let Some(owner) = owner.filter(|_| is_stub(&tokens[end + 1..])) {
                            self.classes[owner].stubs.push(method.clone());
                        }
                        owner
                            .map_or(&mut loose_methods, |owner| &mut self.classes[owner].methods)
                            .push(method);
                    }
                    open.push(opened);
                }
                "}" => drop(open.pop()),
                ";" => {}
                _ => continue,
            }
            start = end + 1;
        }
        loose_methods
    }
}

/// `heading` is what stands before a `{`.
fn class_of(heading: &[&str]) -> Option<Class> {
    let is_keyword = |word: &str| ["class", "interface", "enum", "record"].contains(&word);
    let place = heading.array_windows().position(|[word, name]| is_keyword(word) && is_name(name))?;
    let (modifiers, rest) = heading.split_at(place);
    Some(Class {
        name: rest[1].into(),
        is_public: modifiers.contains(&"public"),
        is_abstract: modifiers.contains(&"abstract") || rest[0] == "interface",
        parent: rest.iter().skip_while(|&&word| word != "extends").nth(1).map(|&parent| parent.into()),
        ..Class::default()
    })
}

fn method_of(heading: &[&str]) -> Option<String> {
    let ends_a_type = |word: &str| word != "new" && (is_name(word) || word == "]" || word == ">");
    let mut threes = heading.array_windows();
    threes
        .find(|&&[before, name, after]| ends_a_type(before) && is_name(name) && after == "(")
        .map(|[_, name, _]| (*name).into())
}

/// `body` begins after a method's `{`.
fn is_stub(body: &[&str]) -> bool {
    const LONGEST: usize = 12;
    let stub = pattern!(
        r#"^(?:return (?:(?:true|false|null|"|(?:- )?\d+|new String \[ (?:0 \]|\] \{ \})) )?; |throw new \w+ \( (?:" )?\) ; )?\}"#
    );
    stub.is_match(&body[..body.len().min(LONGEST)].join(" "))
}

fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classes(text: &str) -> Vec<String> {
        let line = |class: &Class| format!("{}: {}", class.name, class.methods.join(" "));
        Outline::of(text, "File").classes.iter().map(line).collect()
    }

    #[test]
    fn classes_and_methods_are_found_by_their_source() {
        let text = r#"/* class No { */ package práctica . uno; class Ant { char open = '{'; String s = "class X {"; }
            public class Año<T> extends Base { @Override public String[] types() { class Local {} return null; }
                Object o = new Object() { void hidden() {} }; static class Inner { void main() {} } }"#;
        assert_eq!(classes(text), ["Ant: ", "Año: types", "Año$Inner: main"]);
        let outline = Outline::of(text, "File");
        assert_eq!(outline.package.as_deref(), Some("práctica.uno"));
        assert_eq!(
            (outline.classes[1].is_public, outline.classes[1].parent.as_deref()),
            (true, Some("Base"))
        );
    }

    #[test]
    fn a_stub_does_nothing_or_gives_a_fixed_answer() {
        let text = r#"class A { void a() { /* to do */ } int b() { return -1; } String[] c() { return new String[] {}; }
            String d() { throw new Error("later"); } int e() { return food; } String f() { return "x" + food; }
            String[] g() { return new String[] {"Fire Ant"}; } void h() { {} turn(); } }"#;
        assert_eq!(Outline::of(text, "A").classes[0].stubs, ["a", "b", "c", "d"]);
    }

    #[test]
    fn a_compact_file_is_one_class_and_a_stray_brace_makes_none() {
        assert_eq!(classes("record Unit(int life) {} void main() {} void turn() {}"), ["File: main turn"]);
        assert_eq!(
            classes("class A { void turn() {} } public static void main(String[] a) {} }"),
            ["A: turn"]
        );
    }
}
