//! Grids and hordes as sheets save them, and as programs print them.

use crate::support::{Folder, last, mentions};

const GRID: &str = "O...O/./...DD////////";

/// Each of the grid's ten rows, with `cell` giving the text of a square.
fn written(start: &str, between: &str, end: &str, cell: fn(char) -> String) -> String {
    let row = |row: &str| format!("{row:.<10}").chars().map(cell).collect::<Vec<_>>().join(between);
    GRID.split('/').take(10).map(|text| format!("{start}{}{end}", row(text))).collect()
}

fn bare(mark: char) -> String {
    mark.to_string().replace('.', "")
}

fn spaced(mark: char) -> String {
    mark.to_string().replace('.', " ")
}

#[test]
fn a_grid_loads_from_a_sheet_or_a_programs_output_without_a_remark() {
    let folder = Folder::new();
    let clean = folder.state(&format!("new orcs grid {GRID}"));
    let rule = " - - - - - - - - - -\n";
    let numbered = |rows: String, gap: &str| -> String {
        rows.lines().enumerate().map(|(number, row)| format!("{number}{gap}{row}\n")).collect()
    };
    let shown = last(&format!("new orcs grid {GRID}; show"))["text"].as_str().unwrap().to_owned();
    for content in [
        written("", ",", "\r\n", bare),
        written("", ";", "\r\n", spaced),
        written("", "\t", "\n", bare),
        written("", ", ", "\n", |mark| mark.to_string()),
        written("\"", "\",\"", "\"\n", spaced),
        format!("sep=;\n\"# mine; week 3\";;\n{}", written("", ";", "\n", bare)),
        format!(",A,B,C,D,E,F,G,H,I,J\n{}", numbered(written("", ",", "\n", bare), ",")),
        "O,,,,O\n\n,,,D,D\n,,,,\n".to_owned(),
        format!("Hit enter:{rule}{}", written("|", "|", &format!("|\n{rule}"), spaced)),
        numbered(written("| ", " | ", " |\n", spaced), " "),
        written("", "|", "\n", spaced),
        format!("> show\n{shown}"),
        shown.replace("10", "").replace("15", ""),
    ] {
        let replies = folder.write("grid.csv", &content).replies("load grid.csv; show");
        assert_eq!((&replies[1]["state"], replies[0].get("notes")), (&clean, None), "{content}");
    }
}

#[test]
fn a_grid_that_may_not_be_as_meant_gets_a_note() {
    let wounded = last("new orcs grid OD; dice 1; step; show grid")["text"].as_str().unwrap().to_owned();
    for (content, claim, note) in [
        ("O . . . O\n. . . D D\n", "at 0/8 orc", "twice as wide"),
        ("O\t\t\n\t\tD\n", "at 1/2 dwarf", "end of a spreadsheet cell"),
        (&wounded, "at 0/1 dwarf 15", "full life"),
    ] {
        let ran = Folder::new().write("grid.txt", content).script(&format!("load grid.txt; expect {claim}"));
        assert_eq!(ran.status, 0, "{}", ran.err);
        mentions(&ran.err, &["note:", "grid.txt:", note]);
    }
}

#[test]
fn a_horde_loads_from_a_sheet() {
    for content in [
        "S,Z,I1\n,,\n",
        ";;\nS;Z;I1;\r\n",
        "\"S\",\"Z\",\"I1\"",
        "sep=;\n\"SZI1\";# round 1",
        "S\tZ\tI1\n\t\t",
    ] {
        assert_eq!(Folder::new().write("h.csv", content).state("load h.csv")["coming"], "SZI1", "{content}");
    }
}

#[test]
fn what_is_refused_gets_the_error_of_its_own_format() {
    let twice = written("|", "|", "|\n", spaced).repeat(2);
    for (content, code, line, cause) in [
        ("Lesson 3 grid\nO.D", "bad_grid", 1, "begin it with `#`"),
        ("Lesson 3: the grid\nO.D\n.D", "bad_grid", 1, "begin it with `#`"),
        ("Lesson 3 horde\nSZI1", "bad_horde", 1, "begin it with `#`"),
        ("{week 3}\nO.D", "bad_grid", 1, "`#`"),
        ("My grid,,,\nO,,,D\n,,,", "bad_grid", 1, "begin it with `#`"),
        ("O,,X\n,,D", "bad_grid", 1, "`X` is not the letter of a unit"),
        ("O,,\n,0,D", "bad_grid", 2, "digit 0"),
        ("O,,,,,,,,,,D", "bad_grid", 1, "tenth column"),
        ("O . . . . . . . . D", "bad_grid", 1, "leave out the spaces"),
        (&twice, "bad_grid", 11, "second grid"),
        ("S,Z\nG,A", "bad_horde", 2, "second line"),
        ("S;X;Z", "bad_horde", 1, "the letter `X`"),
    ] {
        let ran = Folder::new().write("bad.csv", content).run(&["--json"], "load bad.csv");
        let error = &ran.json()[0]["error"];
        assert_eq!((error["code"].as_str(), error["line"].as_u64()), (Some(code), Some(line)), "{}", ran.err);
        mentions(&ran.err, &[cause]);
    }
}
