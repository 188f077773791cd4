//! Writes the Java that plays a finding's case on an ants program. `cases/ants.java.txt` has its helpers.

use std::collections::HashMap;

use super::engine_game::EngineGame;
use super::lives_pattern;
use super::program::AntsProgram;
use super::trace::{Program, StatePart, Trace};
use crate::check::cases::literal;
use crate::check::expected::Method::{self, *};
use crate::check::report::Report;
use crate::check::report::leads::{AntsCase, DebugCase, Playback};
use crate::game::ants::{AntKind, ZombieKind};
use crate::render::words::{distinct, runs};
use crate::teach::misreading::{Ending, Reading, Request, Snapshot};

struct Writer<'a> {
    program: &'a mut AntsProgram,
    right: &'a Reading,
    /// The program's own name for each of the course's methods that it has.
    names: HashMap<String, String>,
}

/// `class` is the one that was driven.
pub fn add(class: &str, program: &mut AntsProgram, right: &Reading, report: &mut Report) {
    let names = program.act(&Request::Start).ok().and_then(|_| program.method_names());
    // A program that crashes at its start is taken to have the usual names.
    let names = names
        .unwrap_or_else(|| Method::ALL.map(|method| (method.name().into(), method.name().into())).into());
    let mut writer = Writer { program, right, names };
    for leads in report.findings.iter_mut().map(|finding| &mut finding.leads) {
        let Some(steps) = leads.ants_case.as_ref().and_then(|case| writer.steps(case)) else { continue };
        let playback = Playback::Ants { members: writer.members(class, &steps) };
        leads.debug_case = Some(DebugCase { class: class.to_owned(), playback });
    }
}

impl Writer<'_> {
    fn members(&self, class: &str, steps: &[String]) -> String {
        let class = class.rsplit('.').next().unwrap_or(class).replace('$', ".");
        let show =
            |(label, method)| Some(format!("System.out.println(\"{label}\" + {});", self.call(method, "")?));
        let shown = [
            ("\\nRound ", GetRoundNumber),
            ("Food ", GetFood),
            ("Colony\\n", GetColonyDesc),
            ("Horde\\n", GetHordeDesc),
        ];
        let main =
            [&["begin();".to_owned(), format!("game = new {class}();")], steps, &["end();".to_owned()]]
                .concat();
        let mut fight = Vec::from_iter(self.call(NextFight, "").map(|call| call + ";"));
        fight.extend(self.call(IsInvasionOver, "").map(|call| format!("isInvasionOver = {call};")));
        fight.extend(self.call(IsGameOver, "").map(|call| format!("isGameOver = isInvasionOver && {call};")));
        fight.extend(
            self.call(GetEndingMessage, "")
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

    /// Gives nothing if the program has no such method.
    fn call(&self, method: Method, argument: &str) -> Option<String> {
        Some(format!("game.{}({argument})", self.names.get(method.name())?))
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
        let checks =
            expected.as_ref().map_or(Some(Vec::new()), |expected| self.checks(requests, expected))?;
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
            Request::Recruit(ant) => self.call(RecruitAnt, &literal(&self.program.shop_name(*ant))),
            Request::Invade(horde) => {
                // As in the driver, a method that names data or a string is handed the horde itself.
                let name = self.names.get(ReadHordeFile.name())?;
                let takes_text = !name.contains("File")
                    && ["Data", "String", "Text", "Line"].iter().any(|end| name.ends_with(end));
                let horde =
                    if takes_text { literal(horde) } else { format!("hordeFile({})", literal(horde)) };
                self.call(ReadHordeFile, &horde)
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
            format!("for (Object type : each({})) {{", self.call(GetAntTypes, "")?),
            format!("    Object cost = {};", self.call(GetAntCost, "String.valueOf(type)")?),
            format!(
                "    if (String.valueOf(type).toLowerCase(java.util.Locale.ROOT).contains({name})) price = cost;"
            ),
            "}".to_owned(),
            format!("expect(\"The price\", price, \"{price}\");"),
        ])
    }

    /// For each part of the last answer that is wrong. Gives nothing if none is, or if one cannot be asked for.
    fn checks(&mut self, requests: &[Request], expected: &Snapshot) -> Option<Vec<String>> {
        let [colony_sample, horde_sample] = self.samples();
        let trace = Trace::replay(self.program, requests);
        let seen = trace.snapshots.get(requests.len() - 1)?;
        let (program, ours) = (&mut *self.program, EngineGame::play(self.right, &trace));
        let colony_pattern = lives_pattern::find(&mut program.ants, &[&colony_sample, &program.said.colony]);
        let horde_pattern = lives_pattern::find(&mut program.zombies, &[&horde_sample, &program.said.horde]);
        let said = &self.program.said;

        let check = |part: StatePart| {
            // What is expected allows for the program's other faults, which may be mended first.
            let right = ours.snapshots.get(requests.len() - 1).filter(|right| part.differs(right, seen));
            let allowed = |answer: &dyn Fn(&Snapshot) -> String| {
                distinct([expected].into_iter().chain(right).map(answer))
            };
            let expect = |what: &str, answer: &str, allowed: Vec<String>| {
                let allowed: Vec<String> = allowed.iter().map(|one| literal(one)).collect();
                format!("expect(\"{what}\", {answer}, {});", allowed.join(", "))
            };
            let other = |what: &str, answer: &str, wrong: &str| {
                format!("expectOther(\"{what}\", {answer}, {});", literal(wrong))
            };
            let queue =
                |what, method, pattern: &Option<String>, text, lives: &dyn Fn(&Snapshot) -> Vec<i32>| {
                    let (call, listed) =
                        (self.call(method, "")?, |snapshot: &Snapshot| format!("{:?}", lives(snapshot)));
                    let mut checks = Vec::from_iter(pattern.as_ref().map(|pattern| {
                        expect(
                            &format!("The lives in the {what}"),
                            &format!("numbers({call}, {})", literal(pattern)),
                            allowed(&listed),
                        )
                    }));
                    // Then it is a kind that is wrong.
                    if pattern.is_none() || allowed(&listed).contains(&listed(seen)) {
                        checks.push(other(&format!("The {what}"), &call, text));
                    }
                    Some(checks)
                };
            Some(match part {
                StatePart::Refusal => {
                    let allowed = if expected.refused { ["false", "0"] } else { ["true", "1"] };
                    vec![expect("The answer", "answer", allowed.map(String::from).into())]
                }
                StatePart::Food => {
                    vec![expect("The food", &self.call(GetFood, "")?, allowed(&|one| one.food.to_string()))]
                }
                StatePart::Round => {
                    vec![expect(
                        "The round",
                        &self.call(GetRoundNumber, "")?,
                        allowed(&|one| one.round.to_string()),
                    )]
                }
                StatePart::Colony => queue("colony", GetColonyDesc, &colony_pattern, &said.colony, &|one| {
                    one.colony.iter().filter_map(|ant| ant.life).collect()
                })?,
                StatePart::Horde => queue("horde", GetHordeDesc, &horde_pattern, &said.horde, &|one| {
                    one.horde.iter().filter_map(|zombie| zombie.life).collect()
                })?,
                StatePart::Invasion => {
                    vec![expect(
                        "isInvasionOver()",
                        "isInvasionOver",
                        vec![expected.invasion_over.to_string()],
                    )]
                }
                StatePart::Ending => {
                    let is_over = if requests.len() == 1 {
                        self.call(IsGameOver, "")?
                    } else {
                        "isGameOver".to_owned()
                    };
                    let mut checks =
                        vec![expect("isGameOver()", &is_over, vec![expected.ending.is_some().to_string()])];
                    if let Some(Ending::Won { .. }) = expected.ending {
                        let food = self.call(GetFood, "")?;
                        let has_score =
                            format!(r#"numbers(ending, "(\\d+(,\\d{{3}})*)").contains("" + {food})"#);
                        checks.push(expect("The ending has the score", &has_score, vec![true.to_string()]));
                    }
                    let wrong = said.ending.as_ref().filter(|_| expected.ending.is_some());
                    checks.extend(wrong.map(|wrong| other("The ending", "ending", &wrong.raw)));
                    checks
                }
            })
        };
        let checks = StatePart::differing(expected, seen).map(check).collect::<Option<Vec<_>>>()?.concat();
        (!checks.is_empty()).then_some(checks)
    }

    /// A colony and a horde in the program's words, since those of a case may be empty.
    fn samples(&mut self) -> [String; 2] {
        let rules = &self.right.rules;
        let recruit = rules.ants().min_by_key(|&ant| rules[ant].cost).map(Request::Recruit);
        let invade = Request::Invade(rules[ZombieKind::Standard].letter.into());
        for request in [Request::Start].into_iter().chain(recruit).chain([invade]) {
            if self.program.act(&request).is_err() {
                break;
            }
        }
        [self.program.said.colony.clone(), self.program.said.horde.clone()]
    }
}
