//! From a download to a gradebook, with no program run in between.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;

use super::download::Class;
use super::gradebook::{Filling, Gradebook, Mark};
use super::hand_marks::HandMarks;
use super::label::Student;
use crate::check::report::Score;
use crate::check::run::folder;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each hand-in's name with its source, as `path=text`, or with its error.
fn unpacked(path: &Path) -> Vec<String> {
    let line = |root: &Path| {
        let files =
            folder::files(root).unwrap().into_iter().filter(|file| file.extension().unwrap() != "zip");
        let inside = |file: &PathBuf| file.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
        Vec::from_iter(files.map(|file| format!("{}={}", inside(&file), fs::read_to_string(&file).unwrap())))
            .join(" ")
    };
    let submissions = Class::find(&[path.to_owned()]).submissions.into_iter();
    let lines = submissions.map(|submission| match submission.unpack(false) {
        Ok(unpacked) => format!("{}: {}", submission.name, line(&unpacked.path)),
        Err(error) => format!("{}: {}", submission.name, error.message()),
    });
    lines.collect()
}

/// The same must come of the zip, of its folder, and of that folder zipped again.
#[track_caller]
fn assert_unpacks(files: &[(&str, &[u8])], expected: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let inside: Vec<String> = files.iter().map(|(name, _)| format!("all/{name}")).collect();
    let again: Vec<(&str, &[u8])> =
        inside.iter().zip(files).map(|(name, file)| (name.as_str(), file.1)).collect();
    again.iter().for_each(|(name, content)| folder::write(&folder.path().join(name), content).unwrap());
    fs::write(folder.path().join("all.zip"), zipped(files)).unwrap();
    fs::write(folder.path().join("again.ZIP"), zipped(&again)).unwrap();
    for name in ["all.zip", "all", "again.ZIP"] {
        assert_eq!(unpacked(&folder.path().join(name)), expected, "{name}");
    }
}

#[test]
fn of_two_tries_the_later_counts_in_each_system() {
    let (old, new) =
        (zipped(&[("p/Game.java", b"old"), ("p/Ant.java", b"old")]), zipped(&[("q\\Game.java", b"new")]));
    assert_unpacks(
        &[
            ("kimsam_102_9002_p.zip", &old),
            ("kimsam_LATE_102_10040_p-1.zip", &new),
            ("leeann_101_90_p.zip", &old),
            ("leeann_101_91_Game-1.java", b"new"),
            ("leeann_101_92_horde-2.data", b"S"),
        ],
        &[
            "kimsam_102: p/q/Game.java=new",
            "leeann_101: Game.java=new horde-2.data=S horde.data=S p/p/Ant.java=old",
        ],
    );
    assert_unpacks(
        &[
            ("index.html", b""),
            ("1-7 - Ann Lee - Sep 30, 2026 905 PM/Game.java", b"old"),
            ("1-7 - Ann Lee - Oct 1, 2026 905 AM/final.zip", &new),
            ("2-7 - Ann Lee - 1 août 2026 21h05/Game.java", b"old"),
            ("2-7 - Ann Lee - 2 août 2026 21h05/Game.java", b"new"),
        ],
        &[
            "1-7 - Ann Lee: final/q/Game.java=new",
            "2-7 - Ann Lee: it has several uploads. We cannot read their dates, so we do not know which is \
             the newest",
        ],
    );
    assert_unpacks(
        &[
            ("P4_alee_attempt_2026-09-12-23-59-00.txt", b"receipt"),
            ("P4_alee_attempt_2026-09-12-23-59-00_Game.java", b"old"),
            ("P4_alee_attempt_2026-09-13-00-01-00_Game.java", b"new"),
        ],
        &["P4_alee: Game.java=new"],
    );
    assert_unpacks(
        &[("Zoë Roy_4_assignsubmission_file/a.zip", &zipped(&[("b.zip", &new)]))],
        &["Zoë Roy_4_assignsubmission_file: a/b/q/Game.java=new"],
    );
}

#[test]
fn a_bad_zip_costs_only_its_own_student() {
    let deep = (0..3).fold(zipped(&[("Game.java", b"")]), |inner, _| zipped(&[("in.zip", &inner)]));
    let mut huge = zipped(&[("Game.java", b"class")]);
    let list = huge.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    let size = list + 24;
    huge[size..size + 4].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    let astray = zipped(&[
        ("../Out.java", b""),
        ("a/../../Out.java", b""),
        ("/Game.java", b"in"),
        ("__MACOSX/._A.java", b""),
    ]);
    assert_unpacks(
        &[
            ("a_11_1_p.zip", &deep),
            ("b_12_2_p.zip", &huge),
            ("c_13_3_p.zip", b"not a zip"),
            ("d_14_4_p.zip", &astray),
        ],
        &[
            "a_11: it has zips inside zips, more than 3 deep",
            "b_12: it unpacks to more than 256 MB",
            "c_13: cannot unpack `p.zip`: it is damaged, or is not a zip file",
            "d_14: p/Game.java=in",
        ],
    );
}

#[test]
fn a_students_own_file_does_not_make_a_class_of_a_hand_in() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sam.zip");
    fs::write(&path, zipped(&[("Game.java", b"a"), ("test_10_2_small.txt", b"b")])).unwrap();
    assert_eq!(unpacked(&path), ["sam: Game.java=a test_10_2_small.txt=b"]);

    let hordes = [("Game.java", &b"a"[..]), ("horde_10_1_a.data", b"Z"), ("horde_10_2_b.data", b"S")];
    fs::write(&path, zipped(&hordes)).unwrap();
    assert_eq!(unpacked(&path), ["sam: Game.java=a horde_10_1_a.data=Z horde_10_2_b.data=S"]);
}

#[test]
fn an_id_of_one_digit_counts_only_within_a_download() {
    assert_unpacks(&[("a_1_1_A.java", b"a"), ("b_2_2_B.java", b"b")], &["a_1: A.java=a", "b_2: B.java=b"]);
    let folder = tempfile::tempdir().unwrap();
    let paths = ["lab_4_20231_lee.zip", "lab_4_20232_kim.zip"].map(|name| folder.path().join(name));
    paths.iter().for_each(|path| fs::write(path, zipped(&[("Game.java", b"")])).unwrap());
    assert_eq!(Class::find(&paths).submissions.len(), 2);
}

/// Each hand-in of a download with these names earns 22 of 23.
fn filled(export: impl AsRef<[u8]>, column: &str, names: &[&str]) -> (String, Filling) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.zip");
    fs::write(&path, zipped(&Vec::from_iter(names.iter().map(|name| (*name, &b""[..]))))).unwrap();
    let score = Ok(Score { earned: 22, out_of: 23 });
    let submissions = Class::find(&[path]).submissions.into_iter();
    let marks = submissions.map(|submission| Mark {
        program: submission.program,
        student: submission.student,
        score: score.clone(),
    });
    let mut gradebook = Gradebook::read("export.csv", export.as_ref(), column).unwrap();
    let filling = gradebook.fill(&Vec::from_iter(marks), &mut HandMarks::default());
    (gradebook.text(), filling)
}

fn left(filling: &Filling) -> Vec<String> {
    filling
        .left
        .iter()
        .map(|(name, reason)| format!("{name}: {}", reason.split(' ').next().unwrap()))
        .collect()
}

#[test]
fn canvas_is_matched_by_its_id_and_scaled() {
    let export = "Student,ID,Section,Project 40 (7),Project 4 (8)\n    Points Possible,,,5.00,46.00\n\
                  \"Lee, Ann\",101,A,1,\n\"Kim, Sam\",102,A,2,40\n\"Ng, Bo\",103,A,3,EX\n\"Roy, Zoë\",104,A,4,9\n";
    let names = ["leeann_101_1_a.java", "kimsam_102_2_a.java", "ngbo_103_3_a.java", "royzoë_1040_4_a.java"];
    let (text, filling) = filled(export, "project 4", &names);
    assert_eq!(text, export.replace("A,1,", "A,1,44").replace("2,40", "2,44"));
    assert_eq!(left(&filling), ["ngbo_103: The", "royzoë_1040: No"]);
    assert_eq!(filling.changed, [("kimsam_102".into(), "40 becomes 44.".into())]);
    assert_eq!((filling.filled, filling.without_hand_in), (2, vec!["Roy, Zoë".into()]));
}

#[test]
fn moodles_number_must_come_with_the_right_name() {
    let export = "\u{feff}Identifier;Full name;Grade;Maximum Grade;Grade can be changed\r\n\
                  Participant 1;Ann Lee;;10,00;Yes\r\nParticipant 2;Ann Lee;;10,00;Yes\r\nParticipant 3;Bo \
                  O'Neil;;10,00;Yes\r\n";
    let names = [
        "Ann Lee_2_assignsubmission_file/a",
        "Team A_1_assignsubmission_file/a",
        "Bo ONeil_3_assignsubmission_file/a",
    ];
    let (text, filling) = filled(export, "Grade", &names);
    assert_eq!(text, export.replace("2;Ann Lee;", "2;Ann Lee;9,57").replace("Neil;", "Neil;9,57"));
    assert_eq!(left(&filling), ["Team A_1_assignsubmission_file: No"]);
}

#[test]
fn students_of_one_name_are_left_to_a_person() {
    let export = "Username,Last Name,First Name,P4 Points Grade <Numeric MaxPoints:23>,End-of-Line Indicator\n\
                  #a,Lee,Ann,,#\n#b,Lee,Ann,,#\n#c,Kim,Sam,,#\n#d,Roy,Zoë,,#\n";
    let names = ["1-7 - Ann Lee", "2-7 - Sam Kim", "3-7 - Sam Kim", "4-7 - Zoe\u{308} Roy"];
    let names = names.map(|name| format!("{name} - Oct 1, 2026 905 AM/a"));
    let (text, filling) = filled(export, "P4", &names.each_ref().map(String::as_str));
    assert_eq!(text, export.replace("Zoë,", "Zoë,22"));
    assert_eq!(
        left(&filling),
        ["1-7 - Ann Lee: Several", "2-7 - Sam Kim: Another", "3-7 - Sam Kim: Another"]
    );
}

#[test]
fn the_end_of_a_username_is_not_taken_for_another_student() {
    let export = "\u{feff}Username\tP_4 [Total Pts: 1,150 Score] |77\nlee\t\nkim_sam\tNeeds Grading\n";
    let export = Vec::from_iter(export.encode_utf16().flat_map(u16::to_le_bytes));
    let names =
        ["P_4_ann_lee_attempt_2026-09-12-23-59-00.txt", "P_4_kim_sam_attempt_2026-09-12-23-59-00.txt"];
    let expected =
        "\u{feff}\"Username\",\"P_4 [Total Pts: 1,150 Score] |77\"\n\"lee\",\"\"\n\"kim_sam\",\"1100\"\n";
    assert_eq!(filled(&export, "P_4", &names).0, expected);
    assert_eq!(filled(&export, "P_4", &names[1..]).0, expected);
    assert_eq!(left(&filled(&export, "P_4", &names[..1]).1), ["P_4_ann_lee: No"]);
}

#[test]
fn a_maximum_that_cannot_be_read_gives_no_mark() {
    let export = "ID,Student,P4\n,Points\u{a0}Possible,ten\n101.0,Ann Lee,\n";
    let fill = |export: &str| filled(export, "P4", &["leeann_101_1_a.java"]).0;
    assert_eq!(fill(export), export);
    assert!(fill(&export.replace("ten", "46")).ends_with("Lee,44\n"));
    assert!(fill(&export.replace("ten", "")).ends_with("Lee,22\n"));
}

#[test]
fn a_maximum_under_another_name_is_refused() {
    let read = |rows: &str| Gradebook::read("x", format!("Student,ID,P4\n{rows}").as_bytes(), "P4");
    let refusal = read("Puntos posibles,,46\nAnn Lee,101,\n").err().unwrap();
    assert!(refusal.message().ends_with("the number in row 2 is the column's maximum"), "{refusal:?}");
    assert!(read(",,Manual Posting\nAnn Lee,101,5\nAverage,,5\n").is_ok());
}

#[test]
fn a_column_in_doubt_is_refused() {
    let export = b"Student,ID,Lab 1 (5),Lab 2 (6),Final Score\nPoints Possible,,1,1,(read only)\n";
    let refusal =
        |bytes: &[u8], column| Gradebook::read("x", bytes, column).err().unwrap().message().to_owned();
    assert_eq!(
        refusal(export, "Lab"),
        "cannot use `x`: `Lab` matches several columns: `Lab 1 (5)`, `Lab 2 (6)`"
    );
    assert_eq!(refusal(export, "ID"), "cannot use `x`: it has no column `ID`");
    assert!(refusal(export, "Final").contains("calculates") && refusal(b"", "Lab").contains("first row"));
}

#[test]
fn a_maximum_is_read_in_any_capitals_and_is_needed_in_every_row() {
    let export = "USERNAME,P4 [TOTAL PTS: 46 SCORE]\nalee,\n";
    assert!(filled(export, "P4", &["P4_alee_attempt_2026-09-12-23-59-00.txt"]).0.ends_with("alee,44\n"));
    let export = "Full name,Grade,Maximum Grade\nAnn Lee,,\nBo Ng,B+,46\n";
    let names = ["Ann Lee_1_assignsubmission_file/a", "Bo Ng_2_assignsubmission_file/a"];
    let (text, filling) = filled(export, "Grade", &names);
    assert_eq!((text, &*filling.changed[0].1), (export.replace("B+", "44"), "B+ becomes 44."));
}

#[test]
fn a_mark_changed_in_the_courses_system_stays_whatever_the_check_gives() {
    let (mut hand_marks, mut told) = (HandMarks::default(), Vec::new());
    let mut run = |exported: &str, earned| {
        let export = format!("Username,P4\nalee,{exported}\n");
        let mut gradebook = Gradebook::read("export.csv", export.as_bytes(), "P4").unwrap();
        hand_marks.note_export(gradebook.marks());
        let (student, score) = (Student::Named("alee".into()), Ok(Score { earned, out_of: 23 }));
        let filling = gradebook.fill(&[Mark { program: "alee".into(), student, score }], &mut hand_marks);
        told.extend(filling.left.into_iter().chain(filling.by_hand).map(|(_, words)| words));
        gradebook.marks()["alee"].clone()
    };
    assert_eq!([run("5", 20), run("5", 20)], ["20", "20"], "a mark from before the first check is replaced");
    assert_eq!([run("5", 21), run("20.00", 21)], ["21", "21"], "an imported mark is not the teacher's");
    assert_eq!([run("23", 21), run("23", 22), run("23", 22)], ["23", "23", "23"]);
    assert_eq!([run("22", 22), run("22", 19)], ["22", "19"], "the teacher has taken the check's mark");
    assert_eq!(
        told,
        [
            "23 (our last check gave 21)",
            "You gave 23, and the check now gives 22. Your mark stays.",
            "23 (our last check gave 22)",
            "23 (our last check gave 22)"
        ]
    );
}
