//! The Java files and the data that a student starts from. Those that are given are the same for every pack.

use super::template::fill;
use super::term::{Start, Term};
use crate::check::assignment::Assignment;
use crate::check::expected::Method;
use crate::game::orcs::{self, Side};
use crate::game::pack::Rulebook;
use crate::host::files::campaign;
use crate::render::{Page, say, terminal};
use crate::text::tidy::capitalised;

/// The files that a hand-in may not change, unless the pack says otherwise.
pub fn given(rules: &Rulebook) -> &'static [&'static str] {
    match rules {
        Rulebook::Ants(_) => &["GameInterface.java", "Window.java"],
        Rulebook::Orcs(_) => &["GridReader.java", "GridPrinter.java"],
    }
}

/// Each with its name.
pub fn files(term: &Term) -> Vec<(String, String)> {
    let (sources, data) = match &term.start {
        Start::Campaign(campaign) => {
            let sources = [
                ("GameInterface.java", interface()),
                ("Window.java", include_str!("starter/Window.java").to_owned()),
                ("Game.java", game(&term.assignment)),
            ];
            let hordes = campaign.hordes.iter().map(|horde| format!("{}\n", horde.text()));
            (sources, (1..).map(campaign::file_name).zip(hordes).collect())
        }
        Start::Grid(layout) => {
            let sources = [
                ("GridReader.java", include_str!("starter/GridReader.java").to_owned()),
                ("GridPrinter.java", include_str!("starter/GridPrinter.java").to_owned()),
                ("Battle.java", battle(term.rules().orcs())),
            ];
            (sources, vec![("data.txt".to_owned(), layout.lines(term.rules().orcs()))])
        }
    };
    sources.into_iter().map(|(name, text)| (name.to_owned(), in_ascii(&text))).chain(data).collect()
}

/// What `getAntTypes` calls a kind.
pub fn ant_type(name: &str) -> String {
    format!("{} Ant", capitalised(name))
}

fn heading(method: Method) -> String {
    let throws = if method == Method::ReadHordeFile { " throws IOException" } else { "" };
    method.signature() + throws
}

fn interface() -> String {
    let methods = Method::ALL.map(|method| format!("    {};\n", heading(method)));
    fill(include_str!("starter/GameInterface.java.in"), &[("methods", &methods.join("\n"))])
}

fn game(assignment: &Assignment) -> String {
    let rules = assignment.rules.ants();
    let types = rules.ants().map(|kind| format!("        \"{}\",\n", ant_type(&rules[kind].name)));
    let method = |method: Method| {
        let body = match (method, method.heading().0) {
            (Method::GetAntTypes, _) => "return ANT_TYPES.clone();",
            (_, "void") => "// TODO",
            (_, "int") => "return 0; // TODO",
            (_, "boolean") => "return false; // TODO",
            _ => "return \"\"; // TODO",
        };
        let comment = comment(&method.duty(assignment));
        format!("{comment}    @Override\n    public {} {{\n        {body}\n    }}\n", heading(method))
    };
    let slots = [("types", &*types.collect::<String>()), ("methods", &Method::ALL.map(method).join("\n"))];
    fill(include_str!("starter/Game.java.in"), &slots)
}

fn comment(text: &str) -> String {
    const WIDTH: usize = 92;
    let mut page = Page::new(WIDTH);
    say!(page, "{}", text.replace('`', "\""));
    let lines: String =
        terminal::plain(&page).lines().map(|line| format!("     * {}\n", line.trim())).collect();
    format!("    /**\n{lines}     */\n")
}

fn battle(rules: &orcs::Rules) -> String {
    let side = |side: Side| {
        let (army, heading) = (&rules[side], side.heading());
        format!(" * The letter '{}' is for the {}, which march {heading}.", army.letter, army.plural)
    };
    let [first, second] = Side::BOTH.map(|side| capitalised(&rules[side].name));
    let slots = [("sides", &*Side::BOTH.map(side).join("\n")), ("first", &first), ("second", &second)];
    fill(include_str!("starter/Battle.java.in"), &slots)
}

/// Before Java 18 the compiler reads source in the computer's own encoding, and a pack's names may be in any script.
fn in_ascii(source: &str) -> String {
    let unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    source.encode_utf16().map(unit).collect()
}
