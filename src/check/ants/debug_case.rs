//! Writes the Java that plays a finding's case on an ants program. `cases/ants.java.txt` has its helpers.

use super::case_checks::{self, Calls, expect};
use super::program::AntsProgram;
use super::trace::Program;
use crate::check::cases::literal;
use crate::check::expected::Method::{self, *};
use crate::check::report::Report;
use crate::check::report::leads::{AntsCase, DebugCase, Playback};
use crate::game::ants::AntKind;
use crate::render::words::runs;
use crate::teach::misreading::{Reading, Request};

struct Writer<'a> {
    program: &'a mut AntsProgram,
    right: &'a Reading,
    calls: Calls,
}

/// `class` is the one that was driven.
pub fn add(class: &str, program: &mut AntsProgram, right: &Reading, report: &mut Report) {
    let names = program.act(&Request::Start).ok().and_then(|_| program.method_names());
    // A program that crashes at its start is taken to have the usual names.
    let names = names
        .unwrap_or_else(|| Method::ALL.map(|method| (method.name().into(), method.name().into())).into());
    let mut writer = Writer { program, right, calls: Calls(names) };
    for leads in report.findings.iter_mut().map(|finding| &mut finding.leads) {
        let Some(steps) = leads.ants_case.as_ref().and_then(|case| writer.steps(case)) else { continue };
        let playback = Playback::Ants { members: writer.members(class, &steps) };
        leads.debug_case = Some(DebugCase { class: class.to_owned(), playback });
    }
}

impl Writer<'_> {
    fn members(&self, class: &str, steps: &[String]) -> String {
        let class = class.rsplit('.').next().unwrap_or(class).replace('$', ".");
        let show = |(label, method)| {
            Some(format!("System.out.println(\"{label}\" + {});", self.calls.of(method, "")?))
        };
        let shown = [
            ("\\nRound ", GetRoundNumber),
            ("Food ", GetFood),
            ("Colony\\n", GetColonyDesc),
            ("Horde\\n", GetHordeDesc),
        ];
        let main =
            [&["begin();".to_owned(), format!("game = new {class}();")], steps, &["end();".to_owned()]]
                .concat();
        let mut fight = Vec::from_iter(self.calls.of(NextFight, "").map(|call| call + ";"));
        fight.extend(self.calls.of(IsInvasionOver, "").map(|call| format!("isInvasionOver = {call};")));
        fight.extend(
            self.calls.of(IsGameOver, "").map(|call| format!("isGameOver = isInvasionOver && {call};")),
        );
        fight.extend(
            self.calls
                .of(GetEndingMessage, "")
                .map(|call| format!("ending = isGameOver ? \"\" + {call} : \"\";")),
        );
        let method = |heading: &str, lines: &[String]| {
            let body: String = lines.iter().map(|line| format!("        {line}\n")).collect();
            format!("\n    {heading} throws Exception {{\n{body}    }}\n")
        };
        [
            format!("    static {class} game;\n    static boolean isInvasionOver, isGameOver;\n    static String ending;\n"),
            method("public static void main(String[] arguments)", &main),
            method("private static void fight()", &fight),
            method("private static void show()", &Vec::from_iter(shown.into_iter().filter_map(show))),
        ]
        .concat()
    }

    fn steps(&mut self, case: &AntsCase) -> Option<Vec<String>> {
        let (requests, expected) = match case {
            AntsCase::Shop { ant, price } => return self.shop(*ant, *price),
            AntsCase::Game { requests, expected } => (requests, expected),
        };
        let (last, earlier) = requests.split_last()?;
        let mut steps = Vec::new();
        for (count, request) in runs(earlier.iter()) {
            let step = self.step(request).map_or("show();".to_owned(), |step| format!("{step}; show();"));
            steps.push(if count > 1 {
                format!("for (int i = 0; i < {count}; i++) {{ {step} }}")
            } else {
                step
            });
        }
        steps.push("// The next step goes wrong. Put a breakpoint on it, and step into it.".to_owned());
        let checks = match expected {
            Some(expected) => case_checks::write(self.program, self.right, &self.calls, requests, expected)?,
            None => Vec::new(),
        };
        let keeps_answer = checks.iter().any(|check| check.contains(", answer, "));
        let step = self
            .step(last)
            .map(|step| if keeps_answer { format!("Object answer = {step};") } else { step + ";" });
        steps.extend(step.into_iter().chain(["show();".to_owned()]).chain(checks));
        Some(steps)
    }

    fn step(&self, request: &Request) -> Option<String> {
        match request {
            Request::Start => None,
            Request::Recruit(ant) => self.calls.of(RecruitAnt, &literal(&self.program.shop_name(*ant))),
            Request::Invade(horde) => {
                // As in the driver, a method that names data or a string is handed the horde itself.
                let name = self.calls.0.get(ReadHordeFile.name())?;
                let takes_text = !name.contains("File")
                    && ["Data", "String", "Text", "Line"].iter().any(|end| name.ends_with(end));
                let horde =
                    if takes_text { literal(horde) } else { format!("hordeFile({})", literal(horde)) };
                self.calls.of(ReadHordeFile, &horde)
            }
            Request::Fight => Some("fight()".to_owned()),
        }
    }

    fn shop(&self, ant: AntKind, price: Option<i32>) -> Option<Vec<String>> {
        let name = self.program.shop_name(ant).to_lowercase();
        let name = literal(name.strip_suffix(" ant").unwrap_or(&name));
        let price = price.map_or("not listed".to_owned(), |price| price.to_string());
        Some(vec![
            "Object price = \"not listed\";".to_owned(),
            format!("for (Object type : each({})) {{", self.calls.of(GetAntTypes, "")?),
            format!("    Object cost = {};", self.calls.of(GetAntCost, "String.valueOf(type)")?),
            format!(
                "    if (String.valueOf(type).toLowerCase(java.util.Locale.ROOT).contains({name})) price = cost;"
            ),
            "}".to_owned(),
            expect("The price", "price", &[price]),
        ])
    }
}
